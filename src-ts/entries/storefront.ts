import { reportCalls } from '../adapters/activity';
import { onToolActivated, registerTools, waitForToolsUntil } from '../adapters/model-context';
import { createNavigator, type Navigator } from '../adapters/navigator';
import { openAddress } from '../adapters/open-page';
import { holdQuantityChanges } from '../adapters/page-cart/cart-request';
import { createPages } from '../adapters/pages';
import { fetchPatiently } from '../adapters/retry-after';
import { tabMemory } from '../adapters/tab-memory';
import { toTool } from '../core/extension';
import type { OpenMemory } from '../core/memory';
import type { Ports } from '../core/ports';
import type { StorefrontConfig } from '../core/storefront';
import type { Tool } from '../core/tool';
import { createToolbox, type Toolbox } from '../core/toolbox';
import { STOREFRONT_TOOLS } from '../tools';
import { actionsLoader, type TabMessage } from './shared/actions';
import { loadAbilities, runExtensions } from './shared/extensions';
import { continueRun } from './shared/run-record';
import { hasCart, readPorts } from './shared/site-ports';
import { forgetVisitor, noteVisitor } from './shared/visitor';

// This script's own element.
const loader = document.querySelector< HTMLScriptElement >(
	'script[data-config*=webmcp_lab_storefront]'
);

const ignore = (): void => {};

async function start( config: StorefrontConfig ): Promise< unknown > {
	const openMemory: OpenMemory = ( name ) => tabMemory( config.restRoot, name );
	// The message after a logout is null.
	const tabs = new BroadcastChannel( `webmcp-lab:${ config.restRoot }` );
	const tellOtherTabs = ( message: TabMessage | null ): void => tabs.postMessage( message );
	const pages = createPages( config );
	Object.assign( pages.addresses, openAddress() );
	pages.quotes = openMemory( 'quotes' );
	const load = async (): Promise< Partial< Ports > > => ( await loadActions() ).ports;
	const navigation: Navigator = createNavigator(
		config.destinations,
		() => toolbox.whenIdle(),
		async () => ( await load() ).cart
	);
	const names = ( [ 'cart', 'contact' ] as const ).filter( ( port ) =>
		port === 'cart' ? hasCart( config ) : config.contactUrl
	);
	const toolbox: Toolbox = createToolbox(
		{ ...readPorts( config, pages ), navigation },
		{ builtIn: STOREFRONT_TOOLS, later: { names, load } }
	);
	const fetchHolder = holdQuantityChanges( load );
	const loadActions = actionsLoader(
		{ config, pages, openMemory, navigation, toolbox, fetchHolder, tellOtherTabs },
		loader?.nonce
	);

	reportCalls( config, toolbox, pages, openMemory );
	navigation.onRouted( continueRun( toolbox, openMemory ) );
	if ( noteVisitor( openMemory, config.visitor ) ) {
		tellOtherTabs( null );
	}
	if ( document.querySelector( 'body.woocommerce-order-received' ) ) {
		openMemory( 'cart-notice' ).write( undefined );
		tellOtherTabs( 'over' );
	}
	if (
		[ 'cart-notice', 'carried-draft', 'heard' ].some( ( name ) => openMemory( name ).read() )
	) {
		load().catch( ignore );
	}
	// An agent is here, and the cart's code can arrive while it searches.
	onToolActivated( () => load().catch( ignore ) );
	tabs.onmessage = ( { data }: MessageEvent< TabMessage | null > ) => {
		if ( ! data ) {
			forgetVisitor( openMemory );
		}
		// This tab's next page is then ready before the agent's next write.
		openMemory( 'heard' ).write( Boolean( data ) );
		loadActions().then( ( { hear } ) => hear( data ?? 'over' ), ignore );
	};

	const offer = ( tools: Tool[] ): Promise< unknown > =>
		registerTools(
			toolbox.offer( tools.filter( ( { name } ) => ! config.disabledTools.includes( name ) ) )
		);
	const registered = offer( STOREFRONT_TOOLS );
	runExtensions( {
		addTool: ( tool ) => void offer( [ toTool( tool, toolbox ) ] ),
		setRouter: navigation.setRouter,
	} );
	return Promise.all( [ registered, loadAbilities( config, loader?.nonce ) ] );
}

/** Null once storefront mode is off, even for a page that a cache has kept since. */
async function fetchConfig(): Promise< StorefrontConfig | null > {
	const config = await ( await fetchPatiently( loader?.dataset.config ?? '' ) ).json();
	// An optimiser may have moved the loader into the head.
	if ( ! document.body ) {
		await new Promise( ( resolve ) => addEventListener( 'DOMContentLoaded', resolve ) );
	}
	return config;
}

waitForToolsUntil( fetchConfig().then( ( config ) => config && start( config ), ignore ) );
