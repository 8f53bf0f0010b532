import styles from '../../assets/css/storefront.css';
import type { OpenMemory } from '../core/memory';
import type { Wording } from '../core/storefront';
import { button, el, fill, type Child } from '../view/elements';

/** A place for one message in the corner of the page. */
export interface Card {
	show: ( contents: Child[], ...actions: Child[] ) => void;
	hide: () => void;
}

export interface Tray {
	text: Wording;
	openMemory: OpenMemory;
	addCard: ( name: string, onHide?: () => void ) => Card;
}

/** The tray takes no focus and has no timer: screen readers announce a card, and it stays until dismissed. */
export function createTray( text: Wording, openMemory: OpenMemory ): Tray {
	const tray = el( 'aside', {
		className: 'webmcp-lab-tray',
		'aria-label': text.region,
	} );
	// A constructed sheet needs no request, and no exception from a content security policy.
	const sheet = new CSSStyleSheet();
	sheet.replaceSync( styles );
	document.adoptedStyleSheets.push( sheet );
	document.body.append( tray );

	function addCard( name: string, onHide?: () => void ): Card {
		const region = tray.appendChild( el( 'div', { role: 'status' } ) );
		const hide = (): void => {
			fill( region );
			onHide?.();
		};
		region.onkeydown = ( { key } ) => {
			if ( key === 'Escape' ) {
				hide();
			}
		};
		return {
			hide,
			show( contents, ...actions ) {
				const hadFocus = region.matches( ':focus-within' );
				const dismiss = button( text.dismiss, hide );
				const card = el(
					'div',
					{ className: 'webmcp-lab-card' },
					...contents,
					el( 'div', { className: 'webmcp-lab-actions' }, ...actions, dismiss )
				);
				card.dataset.webmcpLab = name;
				fill( region, card );
				// A theme's router may have replaced the body.
				if ( ! tray.isConnected ) {
					document.body.append( tray );
				}
				if ( hadFocus ) {
					dismiss.focus();
				}
			},
		};
	}
	return { text, openMemory, addCard };
}
