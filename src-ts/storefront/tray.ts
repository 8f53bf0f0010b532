import type { OpenMemory } from '../core/memory';
import type { Wording } from '../core/storefront';
import { button, el, fill, type Child } from '../view/elements';

/** A place for one message in the corner of the page. */
export interface Card {
	show: ( contents: Child[], ...actions: Child[] ) => void;
	hide: () => void;
	scrollIntoView: () => void;
}

export interface Tray {
	text: Wording;
	openMemory: OpenMemory;
	addCard: ( name: string, onHide?: () => void ) => Card;
	hideAll: () => void;
}

export const CHECKOUT_FORM = 'form.woocommerce-checkout,.wp-block-woocommerce-checkout';

const CART_FORM = '.wp-block-woocommerce-cart,div.woocommerce:has(>.woocommerce-cart-form)';

const isNarrow = (): boolean => innerWidth < 782;

/** On a checkout, and on a phone's cart, the corner holds the button to go on. There the tray is above the form. */
function place( tray: HTMLElement ): void {
	const form =
		document.querySelector( `${ CHECKOUT_FORM },form#order_review` ) ??
		( isNarrow() ? document.querySelector( CART_FORM ) : null );
	if ( form && tray.parentNode !== form.parentNode ) {
		form.before( tray );
	} else if ( ! tray.isConnected ) {
		document.body.append( tray );
	}
	tray.classList.toggle( 'webmcp-lab-in-page', tray.parentNode !== document.body );
}

/** Lengthens a phone's page by the tray's height, so that whatever the tray covers can be scrolled clear of it. */
function makeRoomFor( tray: HTMLElement ): void {
	const room = el( 'div' );
	new ResizeObserver( () => {
		room.style.height = `${ tray.offsetHeight + 16 }px`;
		if ( isNarrow() && tray.offsetHeight && tray.parentNode === document.body ) {
			document.body.append( room );
		} else {
			room.remove();
		}
	} ).observe( tray );
}

/** The tray takes no focus and has no timer: screen readers announce a card, and it stays until dismissed. */
export function createTray( text: Wording, openMemory: OpenMemory ): Tray {
	const tray = el( 'aside', {
		className: 'webmcp-lab-tray',
		'aria-label': text.region,
	} );
	place( tray );
	makeRoomFor( tray );

	const hiders: ( () => void )[] = [];
	const hideAll = (): void => hiders.forEach( ( hide ) => hide() );
	// Back revives the page as it was left. Since then the shopper may have ordered, sent or logged out.
	addEventListener( 'pageshow', ( { persisted } ) => persisted && hideAll() );

	function addCard( name: string, onHide?: () => void ): Card {
		const region = tray.appendChild( el( 'div', { role: 'status' } ) );
		const hide = (): void => {
			fill( region );
			onHide?.();
		};
		hiders.push( hide );
		region.onkeydown = ( { key } ) => {
			if ( key === 'Escape' ) {
				hide();
			}
		};
		return {
			hide,
			scrollIntoView: () => region.scrollIntoView( { block: 'nearest' } ),
			show( contents, ...actions ) {
				const hadFocus = region.matches( ':focus-within' );
				const dismiss = button( text.dismiss, hide );
				const card = el(
					'div',
					{ className: 'webmcp-lab-card', 'data-webmcp-lab': name },
					...contents,
					el( 'div', { className: 'webmcp-lab-actions' }, ...actions, dismiss )
				);
				// A theme's router may have replaced the page.
				place( tray );
				fill( region, card );
				if ( hadFocus ) {
					dismiss.focus();
				}
			},
		};
	}
	return { text, openMemory, addCard, hideAll };
}
