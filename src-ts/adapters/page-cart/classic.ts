import { pause } from '../../core/pause';
import type { StoreCart } from '../cart/store-cart';
import type { CartDisplay } from './display';
import { keepTyping } from './typing';
import { waitWhile } from './waiting';

interface JQuery {
	( element: Node ): {
		trigger: ( event: string ) => void;
		on: ( event: string, listener: () => void ) => void;
		one: ( event: string, listener: () => void ) => void;
	};
	/** How many of its requests are running. */
	active: number;
}

const CART_FORM = '.woocommerce-cart-form';
const CHECKOUT_FORM = 'form.woocommerce-checkout';

/** A request this soon after a click or a key is taken for the shopper's. */
const REACTION_MS = 5000;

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

/** The shortcode cart and checkout, a theme's cart fragments, and whatever else changes the cart through jQuery. */
export function createClassicDisplay(
	onChange: () => void,
	reload: () => void
): CartDisplay | undefined {
	const jQuery: JQuery | undefined = Reflect.get( window, 'jQuery' );
	if ( ! jQuery ) {
		return undefined;
	}
	const body = jQuery( document.body );
	const isRequesting = (): boolean => jQuery.active > 0;
	const hasForm = (): unknown => document.querySelector( `${ CART_FORM },${ CHECKOUT_FORM }` );

	let actedAt = navigator.userActivation?.isActive ? Date.now() : 0;
	const hasActed = (): boolean => Date.now() - actedAt < REACTION_MS;
	for ( const name of [ 'click', 'change', 'submit' ] ) {
		document.addEventListener( name, () => ( actedAt = Date.now() ), true );
	}
	jQuery( document ).on( 'ajaxStop', () => hasActed() && onChange() );

	async function refresh( store: StoreCart ): Promise< void > {
		const checkout = document.querySelector( CHECKOUT_FORM );
		const empty = document.querySelector( '.wc-empty-cart-message' )?.closest( '.woocommerce' );
		checkout
			?.querySelector( '#order_review' )
			?.toggleAttribute( 'hidden', ! store.items.length );
		if ( checkout && ! store.items.length ) {
			// An update would only say that the session has expired. A form that holds typing is not reloaded.
			return reload();
		}
		if ( empty && store.items.length ) {
			await replaceEmptyCart( empty );
		}
		checkChosenRates( store );
		const form = document.querySelector( CART_FORM );
		if ( form ) {
			const isAdding = Boolean( store.webmcp.outcome?.added );
			body.one( 'updated_wc_div', keepTyping( document.body, isAdding ) );
		}
		const events = form ? [ 'wc_update_cart' ] : [ 'update_checkout', 'wc_fragment_refresh' ];
		events.forEach( ( event ) => body.trigger( event ) );
	}

	let newest: StoreCart;
	return {
		isBusy: () => isRequesting() && Boolean( hasActed() || hasForm() ),
		async show( store ) {
			newest = store;
			// A reply that is still on its way would put an older cart back.
			const showing = waitWhile( isRequesting ).then( () =>
				newest === store ? refresh( store ) : undefined
			);
			// Only a form can send old values back. Fragments catch up by themselves.
			if ( hasForm() || document.querySelector( '.wc-empty-cart-message' ) ) {
				await showing;
				await pause( 20 );
				await waitWhile( isRequesting );
			}
		},
	};
}
