import { createCartApi } from '../adapters/cart/cart-api';
import { createContactForm } from '../adapters/contact/contact-form';
import { registerTools } from '../adapters/model-context';
import { createNavigator } from '../adapters/navigator';
import { createPageRefresh } from '../adapters/page-cart/refresh';
import { createRest } from '../adapters/rest';
import { tabMemory } from '../adapters/tab-memory';
import { toTool, type Extension } from '../core/extension';
import type { OpenMemory } from '../core/memory';
import type { StorefrontConfig } from '../core/storefront';
import type { Tool } from '../core/tool';
import { createToolbox, type Toolbox } from '../core/toolbox';
import { showCartChanges } from '../storefront/cart-notice';
import { draftNotice } from '../storefront/draft-notice';
import { showPreviews } from '../storefront/preview';
import { createTray } from '../storefront/tray';
import { STOREFRONT_TOOLS } from '../tools';
import { el } from '../view/elements';
import { continueRun } from './shared/run-record';
import { sitePorts } from './shared/site-ports';

// This script, or on a page that a cache has kept from an earlier release, the loader.
const loader = document.querySelector< HTMLScriptElement >(
	'script[data-config*=webmcp_lab_storefront]'
);

function start( config: StorefrontConfig ): void {
	const { restRoot, text } = config;
	const openMemory: OpenMemory = ( name ) => tabMemory( restRoot, name );
	const tray = createTray( text, openMemory );
	const navigation = createNavigator( config.destinations, () => toolbox.whenIdle() );
	const refreshPage = createPageRefresh( restRoot, () =>
		navigation.go( location.href.replace( /#.*/, '' ) )
	);
	const ports = sitePorts( config, refreshPage );
	const toolbox: Toolbox = createToolbox( {
		...ports,
		navigation,
		...( config.contactUrl && {
			contact: createContactForm(
				config.contactUrl,
				openMemory( 'carried-draft' ),
				navigation,
				draftNotice( tray )
			),
		} ),
	} );
	navigation.onRouted( continueRun( toolbox, openMemory ) );
	if ( ports.cart ) {
		// With a memory of its own, the shopper's Undo reaches the agent as an outside change.
		const shoppersCart = createCartApi(
			createRest( restRoot, config.restQuery ),
			openMemory( 'undo-cart' ),
			refreshPage
		);
		showCartChanges( tray, ports.cart, shoppersCart );
		showPreviews( tray, toolbox, [ ports.cart, shoppersCart ] );
	}

	const offer = ( tools: Tool[] ): void => {
		registerTools(
			toolbox.offer( tools.filter( ( { name } ) => ! config.disabledTools.includes( name ) ) )
		);
	};
	offer( STOREFRONT_TOOLS );

	const extend = ( extension: Extension ): void => {
		try {
			extension( {
				addTool: ( tool ) => offer( [ toTool( tool, toolbox ) ] ),
				setRouter: navigation.setRouter,
			} );
		} catch ( error ) {
			reportError( error );
		}
	};
	const waiting = window.webmcpLab;
	window.webmcpLab = { push: extend };
	if ( Array.isArray( waiting ) ) {
		waiting.forEach( extend );
	}
	if ( config.abilities.length ) {
		const bundle = el( 'script', {
			src: config.abilitiesUrl,
			nonce: loader?.nonce,
		} );
		bundle.dataset.config = JSON.stringify( config );
		document.head.append( bundle );
	}
}

// The reply is null once storefront mode is off, even for a page that a cache has kept since.
fetch( loader?.dataset.config ?? '' )
	.then( ( response ) => response.json() )
	.then(
		( config: StorefrontConfig | null ) => config && start( config ),
		() => {}
	);
