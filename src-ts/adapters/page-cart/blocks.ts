import type { StoreCart } from '../cart/store-cart';
import { TIMEOUT_MS } from '../rest';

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
 * The blocks read the cart as soon as they are told of a change, so that read is answered with the write's own cart.
 *
 * @return Whether they did read it.
 */
function announceWithCart( store: StoreCart ): boolean {
	const usual = window.fetch;
	let isRead = false;
	window.fetch = async ( address, request ) => {
		if ( request?.body || ! /store\/v1\/cart$/.test( String( address ) ) ) {
			return usual( address, request );
		}
		isRead = true;
		// A real body would be read a task later, after the tool's result.
		return Object.assign( new Response(), { json: async () => structuredClone( store ) } );
	};
	try {
		announce( store );
	} finally {
		window.fetch = usual;
	}
	return isRead;
}

/**
 * A product button writes its own count plus one, so a block that is behind would undo the agent's add.
 * WooCommerce announces no end of its refresh, so the browser's record of finished requests is watched.
 */
export function createBlocksRefresh(): ( store: StoreCart ) => Promise< void > {
	let lastWrite = 0;
	let lastOwnWrite = -Infinity;
	const waiting: ( () => void )[] = [];
	new PerformanceObserver( ( entries ) => {
		for ( const { name, startTime } of entries.getEntries() ) {
			if ( ! CART_REQUEST.test( name ) ) {
				continue;
			}
			lastOwnWrite = /batch|item/.test( name ) ? performance.now() : lastOwnWrite;
			if ( startTime < lastWrite ) {
				// A reply to a request from before the write has just put the old cart back.
				setTimeout( requestSync, 50 );
			} else {
				// The store takes a moment more to read the reply.
				waiting.splice( 0 ).forEach( ( resolve ) => setTimeout( resolve, 10 ) );
			}
		}
	} ).observe( { type: 'resource', buffered: true } );

	return async ( store ) => {
		lastWrite = performance.now();
		// After the shopper's own change, only the server knows which of the two carts is newer.
		const isNewest = lastWrite - lastOwnWrite > TIMEOUT_MS;
		const isGiven = isNewest && announceWithCart( store );
		if ( ! isNewest ) {
			announce( store );
		}
		if ( ! isGiven && willReadCart() ) {
			await new Promise< void >( ( resolve ) => waiting.push( resolve ) );
		}
	};
}
