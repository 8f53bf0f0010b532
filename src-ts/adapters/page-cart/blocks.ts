import type { StoreCart } from '../cart/store-cart';
import { Backlog } from './backlog';
import { DATA_STORE, watchBlockFields, wpData } from './block-fields';
import { guardBlockRequests } from './block-requests';
import { CART_REQUEST, type FetchHolder } from './cart-request';
import type { CartDisplay } from './display';
import { waitWhile } from './waiting';

const AFTER_RESULT_MS = 20;

const LAZY_MINI_CART = '.wc-block-mini-cart:not([data-wp-interactive])';
const BUTTONS_STORE = '[id^="@woocommerce/stores/woocommerce/cart-js-module"]';

/** The product buttons and the Mini-Cart answer this by reading the cart, unless they are doing so already. */
const requestSync = (): boolean =>
	window.dispatchEvent(
		new CustomEvent( 'wc-blocks_store_sync_required', {
			detail: { type: 'from_@wordpress/data' },
		} )
	);

/** The blocks' own replies to requests from before this script ran may hold an older cart. */
function resyncAfterEarlierRequests( isBehind: () => boolean ): void {
	const start = performance.now();
	new PerformanceObserver( ( entries ) => {
		const isEarlier = ( { name, startTime }: PerformanceEntry ): boolean =>
			startTime < start && CART_REQUEST.test( name );
		if ( isBehind() && entries.getEntries().some( isEarlier ) ) {
			setTimeout( requestSync, 50 );
		}
	} ).observe( { type: 'resource' } );
}

/** The Cart, Checkout and Mini-Cart blocks, and the product buttons. */
export function createBlocksDisplay( holder: FetchHolder, onChange: () => void ): CartDisplay {
	const backlog = new Backlog();
	const fields = watchBlockFields();
	const requests = guardBlockRequests( holder, backlog, fields, onChange );
	resyncAfterEarlierRequests( () => backlog.end() > 0 );

	/** @return False if the blocks are busy with a read of their own. */
	function announce( store: StoreCart, isFromOtherTab: boolean ): boolean {
		// The contents alone, so that an address being typed into the Checkout block stays.
		const receive = wpData()?.dispatch( DATA_STORE )?.receiveCartContents;
		const event = store.webmcp.outcome?.added ? 'added_to' : 'removed_from';
		const isRead = requests.answerWith( store, () => {
			receive?.( store );
			requestSync();
			// Analytics listen to this too. Only an older Mini-Cart has no other way to hear.
			if ( isFromOtherTab && ( receive || ! document.querySelector( LAZY_MINI_CART ) ) ) {
				return;
			}
			document.body.dispatchEvent(
				new CustomEvent( `wc-blocks_${ event }_cart`, {
					bubbles: true,
					detail: { preserveCartData: Boolean( receive ) },
				} )
			);
		} );
		return isRead || Boolean( receive ) || ! document.querySelector( BUTTONS_STORE );
	}

	const isChanging = (): boolean => fields.isTouched() || requests.isChanging();

	async function catchUp( place: number, tell: () => boolean ): Promise< void > {
		const isDue = (): boolean => backlog.shown < place && backlog.end() === place;
		await waitWhile( () => isDue() && ( isChanging() || fields.isSending() ), Infinity );
		fields.watch();
		if ( isDue() && tell() ) {
			backlog.showUpTo( place );
		}
	}

	return {
		expectWrite: () => void ( backlog.isExpecting = true ),
		isBusy: () =>
			fields.isTouched() ||
			( ! requests.isChanging() &&
				wpData()?.select( DATA_STORE )?.hasPendingItemsOperations?.() ),
		async show( store, isFromOtherTab ) {
			const { seen, outcome } = store.webmcp;
			backlog.add( { seen, changes: outcome?.changes ?? [] } );
			const place = backlog.end();
			const begin = (): Promise< void > =>
				catchUp( place, () => announce( store, isFromOtherTab ) );
			// The buttons' redrawing would hold up the result, and a click meanwhile is carried over.
			if ( ! wpData()?.select( DATA_STORE ) ) {
				return void setTimeout( begin, AFTER_RESULT_MS );
			}
			const showing = begin();
			// The shopper's own change waits for this write's turn to end, and its reply has the whole cart.
			await waitWhile( () => fields.isSending() && ! isChanging() );
			await ( isChanging() ? undefined : showing );
		},
	};
}
