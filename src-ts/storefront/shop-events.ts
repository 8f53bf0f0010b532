const WINDOW_EVENTS = [
	'wc-blocks_store_sync_required',
	'wc-blocks_added_to_cart',
	'wc-blocks_removed_from_cart',
];

const JQUERY_EVENTS =
	'added_to_cart removed_from_cart updated_cart_totals updated_checkout wc_cart_emptied';

const CART_STORE = 'wc/store/cart';

const PLACE_ORDER = '#place_order,.wc-block-components-checkout-place-order-button';

/** The shopper may have been in another tab, or at another device. */
export const onReturn = ( listener: () => void ): void =>
	[ 'focus', 'visibilitychange' ].forEach( ( name ) => addEventListener( name, listener ) );

/** Listens to the ways in which WooCommerce's blocks and jQuery scripts announce a change by the shopper. */
export function onCartMayHaveChanged( listener: () => void ): void {
	onReturn( listener );
	WINDOW_EVENTS.forEach( ( name ) => addEventListener( name, listener ) );
	Reflect.get( window, 'jQuery' )?.( document.body ).on( JQUERY_EVENTS, listener );

	// A new address or rate in the Cart and Checkout blocks fires no event.
	const data = Reflect.get( window, 'wp' )?.data;
	const readTotals = (): string => JSON.stringify( data?.select( CART_STORE )?.getCartTotals() );
	let totals = readTotals();
	data?.subscribe( () => {
		if ( totals !== readTotals() ) {
			totals = readTotals();
			listener();
		}
	}, CART_STORE );
}

/** Tells when the shopper picks a way to pay, or places the order. The page stays if the payment then fails. */
export function onCheckoutProgress( listener: () => void ): void {
	const listen = ( event: string, selector: string ): void =>
		document.addEventListener(
			event,
			( { target } ) => ( target as Element ).closest?.( selector ) && listener(),
			true
		);
	listen( 'change', '[type=radio][name*=payment]' );
	listen( 'click', PLACE_ORDER );
}
