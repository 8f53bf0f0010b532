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

/** The checkout posts its checked rates back with each update, which would undo the agent's choice. */
function checkChosenRates( { shipping_rates: packages }: StoreCart ): void {
	packages.forEach( ( { shipping_rates: rates }, index ) => {
		const chosen: unknown = Object( rates.find( ( { selected } ) => selected ) ).rate_id;
		const controls = document.querySelectorAll< HTMLInputElement | HTMLSelectElement >(
			`[name^=shipping_method][data-index="${ index }"]`
		);
		for ( const control of chosen ? controls : [] ) {
			if ( control.type === 'radio' ) {
				( control as HTMLInputElement ).checked = control.value === chosen;
			} else {
				control.value = String( chosen );
			}
		}
	} );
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
	isCheckout?.querySelector( '#order_review' )?.toggleAttribute( 'hidden', ! store.items.length );
	if ( isCheckout && ! store.items.length ) {
		// An update would only say that the session has expired. A form that holds typing is not reloaded.
		return reload();
	}
	if ( empty && store.items.length ) {
		await replaceEmptyCart( empty );
	}
	checkChosenRates( store );
	const body = jQuery( document.body );
	const isCart = document.querySelector( CART_FORM );
	const events = isCart ? [ 'wc_update_cart' ] : [ 'update_checkout', 'wc_fragment_refresh' ];
	events.forEach( ( event ) => body.trigger( event ) );
	// Only a form can send old values back. Fragments catch up by themselves.
	for ( let isBusy = Boolean( isCart ?? isCheckout ); isBusy && ! signal.aborted; ) {
		await pause( 20 );
		isBusy = jQuery.active > 0;
	}
}
