import type { StoreCart } from '../cart/store-cart';

interface CartActions {
	receiveCartContents?: ( cart: StoreCart ) => void;
}

/** The product buttons and the Mini-Cart answer this by reading the cart, unless they are doing so already. */
const requestSync = (): boolean =>
	window.dispatchEvent(
		new CustomEvent( 'wc-blocks_store_sync_required', {
			detail: { type: 'from_@wordpress/data' },
		} )
	);

const CART_REQUEST = /store(\/|%2F)v1(\/|%2F)(cart|batch)(?!.*webmcp=)/;

/** Whether the page has the store behind those blocks, and the browser's timings will show its read. */
const willReadCart = (): boolean =>
	Boolean( document.querySelector( '[id^="@woocommerce/stores/woocommerce/cart-js-module"]' ) ) &&
	( performance.getEntriesByType( 'resource' ) as PerformanceResourceTiming[] ).some(
		( { initiatorType } ) => initiatorType === 'fetch'
	);

function announce( store: StoreCart ): void {
	const actions: CartActions | undefined = Reflect.get( window, 'wp' )?.data?.dispatch(
		'wc/store/cart'
	);
	// The contents alone, so that an address being typed into the Checkout block stays.
	actions?.receiveCartContents?.( store );
	requestSync();
	const event = store.webmcp.outcome?.added ? 'added_to' : 'removed_from';
	document.body.dispatchEvent(
		new CustomEvent( `wc-blocks_${ event }_cart`, {
			bubbles: true,
			detail: { preserveCartData: Boolean( actions?.receiveCartContents ) },
		} )
	);
}

/**
 * A product button writes its own count plus one, so a block that is behind would undo the agent's add.
 * WooCommerce announces no end of its refresh, so the browser's record of finished requests is watched.
 */
export function createBlocksRefresh(): ( store: StoreCart ) => Promise< void > {
	let lastWrite = 0;
	const waiting: ( () => void )[] = [];
	new PerformanceObserver( ( entries ) => {
		for ( const { name, startTime } of entries.getEntries() ) {
			if ( ! CART_REQUEST.test( name ) ) {
				continue;
			}
			if ( startTime < lastWrite ) {
				// A reply to a request from before the write has just put the old cart back.
				setTimeout( requestSync, 50 );
			} else {
				// The store takes a moment more to read the reply.
				waiting.splice( 0 ).forEach( ( resolve ) => setTimeout( resolve, 10 ) );
			}
		}
	} ).observe( { type: 'resource' } );

	return async ( store ) => {
		lastWrite = performance.now();
		announce( store );
		if ( willReadCart() ) {
			await new Promise< void >( ( resolve ) => waiting.push( resolve ) );
		}
	};
}
