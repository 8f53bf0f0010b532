import { CART_REQUEST } from '../adapters/page-cart/cart-request';

/** From includes/Shop/Cart/StalePage.php: the last of the tools' writes that this page's cart holds. */
declare const WEBMCP_LAB_SEEN: string;

const HEADER = 'WebMCP-Lab-Seen';
const CONTROLS =
	'.wc-block-components-quantity-selector button,.wp-block-woocommerce-product-button button';

// An agent on another device may change the cart, so this is inlined for a browser without WebMCP too.
const usual = window.fetch;
let seen = WEBMCP_LAB_SEEN;
let presses = 0;

addEventListener(
	'click',
	( { target } ) => ( target as Element ).closest?.( CONTROLS ) && presses++,
	true
);

window.fetch = ( address, request ) => {
	if (
		! CART_REQUEST.test( String( address ) ) ||
		new URL( String( address ), location.href ).origin !== location.origin
	) {
		return usual( address, request );
	}
	const before = presses;
	const headers = new Headers( request?.headers );
	headers.set( HEADER, seen );
	return usual( address, { ...request, headers } ).then( ( response ) => {
		// A press meanwhile still counts from the older cart, and its own request follows.
		seen = ( before === presses && response.headers.get( HEADER ) ) || seen;
		return response;
	} );
};
