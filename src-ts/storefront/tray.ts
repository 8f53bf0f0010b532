import type { OpenMemory } from '../core/memory';
import type { Wording } from '../core/storefront';
import { button, el, fill, type Child } from '../view/elements';
import { adoptStyles } from './styles';
import { keepOnTop } from './tray-layer';
import { keepOutOfTheWay } from './tray-spot';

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

/** No event tells of every drawer and toast, or of where its animation ends. */
const CHECK_MS = 150;

/** Lengthens a phone's page by the tray's height, so that whatever the tray covers can be scrolled clear of it. */
function makeRoomFor( tray: HTMLElement ): void {
	const room = el( 'div' );
	new ResizeObserver( () => {
		room.style.height = `${ tray.offsetHeight + 16 }px`;
		if ( innerWidth < 782 && tray.offsetHeight ) {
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
		popover: 'manual',
		'aria-label': text.region,
	} );
	adoptStyles();
	keepOnTop( tray );
	makeRoomFor( tray );

	const giveWay = keepOutOfTheWay( tray );
	let timer: ReturnType< typeof setTimeout > | undefined;
	function place(): void {
		clearTimeout( timer );
		if ( tray.querySelector( '.webmcp-lab-card' ) ) {
			keepOnTop( tray );
			giveWay();
			timer = setTimeout( place, CHECK_MS );
		} else {
			tray.style.cssText = '';
		}
	}

	addEventListener(
		'focusin',
		() => tray.querySelector( '.webmcp-lab-card' ) && keepOnTop( tray )
	);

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
				// A screen reader announces only what enters a region that is on the page already.
				if ( ! tray.matches( ':popover-open' ) ) {
					keepOnTop( tray );
				}
				fill( region, card );
				// Measuring lays the page out, which the tool's result need not wait for.
				setTimeout( place );
				if ( hadFocus ) {
					dismiss.focus();
				}
			},
		};
	}
	return { text, openMemory, addCard, hideAll };
}
