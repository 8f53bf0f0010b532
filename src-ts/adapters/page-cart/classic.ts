import type { StoreCart } from '../cart/store-cart';
import { pause } from '../navigator';

interface JQuery {
	( element: Element ): { trigger: ( event: string ) => void };
	/** How many of its requests are running. */
	active: number;
}

const CART_FORM = '.woocommerce-cart-form';

/** WooCommerce would reload the page here, which loses the tool's result. */
async function replaceEmptyCart( empty: Element ): Promise< void > {
	const html = await ( await fetch( location.href, { cache: 'no-store' } ) ).text();
	const cart = new DOMParser()
		.parseFromString( html, 'text/html' )
		.querySelector( CART_FORM )
		?.closest( '.woocommerce' );
	empty.replaceWith( cart ?? empty );
}

/** Refreshes the shortcode cart and checkout, and a theme's cart fragments. */
export async function refreshClassic(
	store: StoreCart,
	reload: () => void,
	signal: AbortSignal
): Promise< void > {
	const jQuery: JQuery | undefined = Reflect.get( window, 'jQuery' );
	if ( ! jQuery ) {
		return;
	}
	const isCheckout = document.querySelector( 'form.woocommerce-checkout' );
	const empty = document.querySelector( '.wc-empty-cart-message' )?.closest( '.woocommerce' );
	if ( isCheckout && ! store.items.length ) {
		// An update would only say that the session has expired.
		return reload();
	}
	if ( empty && store.items.length ) {
		await replaceEmptyCart( empty );
	}
	const body = jQuery( document.body );
	if ( document.querySelector( CART_FORM ) ) {
		body.trigger( 'wc_update_cart' );
	} else {
		body.trigger( 'update_checkout' );
		body.trigger( 'wc_fragment_refresh' );
	}
	do {
		await pause( 20 );
	} while ( jQuery.active && ! signal.aborted );
}
