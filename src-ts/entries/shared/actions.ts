import type { StoreCart } from '../../adapters/cart/store-cart';
import { loadScript } from '../../adapters/load-script';
import type { Navigator } from '../../adapters/navigator';
import type { FetchHolder } from '../../adapters/page-cart/cart-request';
import type { Pages } from '../../adapters/pages';
import type { OpenMemory } from '../../core/memory';
import type { Ports } from '../../core/ports';
import type { StorefrontConfig } from '../../core/storefront';
import type { Toolbox } from '../../core/toolbox';

/**
 * What a tab tells the others: that a write is coming, the cart after it, or that its cards are over, as after
 * an order or a logout.
 */
export type TabMessage = 'writing' | StoreCart | 'over';

/** What the storefront bundle hands to the bundle that acts on the page. */
export interface ActionsContext {
	config: StorefrontConfig;
	pages: Pages;
	openMemory: OpenMemory;
	navigation: Navigator;
	toolbox: Toolbox;
	fetchHolder: FetchHolder;
	tellOtherTabs: ( message: TabMessage ) => void;
}

export interface Actions {
	ports: Partial< Pick< Ports, 'cart' | 'contact' > >;
	hear: ( message: TabMessage ) => void;
}

/** The second bundle leaves its entry point on its own element, and so needs no global name. */
export interface ActionsScript extends HTMLScriptElement {
	start: ( context: ActionsContext ) => Actions;
}

/** Returns a function that loads the second bundle once, and tries again after a failure. */
export function actionsLoader( context: ActionsContext, nonce?: string ): () => Promise< Actions > {
	let loading: Promise< Actions > | undefined;
	return () =>
		( loading ??= loadScript( context.config.actionsUrl, nonce )
			.then( ( script ) => ( script as ActionsScript ).start( context ) )
			.catch( ( error ) => {
				loading = undefined;
				throw error;
			} ) );
}
