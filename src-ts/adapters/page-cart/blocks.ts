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

/** WooCommerce announces no end of a refresh, so the requests that it begins are watched. */
function repliesTo( action: () => void ): Promise< unknown > {
	const { fetch } = window;
	const replies: Promise< unknown >[] = [];
	window.fetch = ( ...request ) => {
		const reply = fetch( ...request );
		replies.push( reply.then( ( response ) => response.clone().text() ) );
		return reply;
	};
	try {
		action();
	} finally {
		window.fetch = fetch;
	}
	return Promise.allSettled( replies );
}

/** A product button writes its own count plus one, so a block that is behind would undo the agent's add. */
export function createBlocksRefresh(): ( store: StoreCart ) => Promise< unknown > {
	let lastWrite = 0;
	// A reply to a request from before the write has just put the old cart back.
	new PerformanceObserver( ( entries ) => {
		const isOutdated = ( { name, startTime }: PerformanceEntry ): boolean =>
			startTime < lastWrite &&
			/store(\/|%2F)v1(\/|%2F)(cart|batch)(?!.*webmcp=)/.test( name );
		if ( entries.getEntries().some( isOutdated ) ) {
			setTimeout( requestSync, 50 );
		}
	} ).observe( { type: 'resource' } );

	return ( store ) =>
		repliesTo( () => {
			lastWrite = performance.now();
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
					detail: {
						preserveCartData: Boolean( actions?.receiveCartContents ),
					},
				} )
			);
		} );
}
