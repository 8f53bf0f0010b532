import { useEffect, useRef } from '@wordpress/element';
import type { ReactElement } from 'react';
import styles from '../../../assets/css/lab.css';
import type { Markup } from '../../evals/views/markup';
import { toElement } from '../../view/markup-element';

export const REPORT_STYLES = styles;

const sheet = new CSSStyleSheet();
// wp-admin has no dark mode.
sheet.replaceSync(
	`${ styles.replace( ':root', ':host' ) } :host { color-scheme: light; display: block; color: var(--text); overflow-wrap: anywhere; }`
);

/** The views that the lab and the reports share, in a shadow root that keeps their styles and wp-admin's apart. */
export function ReportView( {
	views,
	onLink,
}: {
	views: Markup[];
	onLink?: ( hash: string ) => void;
} ): ReactElement {
	const host = useRef< HTMLDivElement >( null );
	useEffect( () => {
		const root = host.current?.shadowRoot ?? host.current?.attachShadow( { mode: 'open' } );
		if ( ! root ) {
			return;
		}
		const elements = views.map( toElement );
		root.adoptedStyleSheets = [ sheet ];
		// Drawing the same again would take the focus from a link.
		if (
			elements.length !== root.children.length ||
			elements.some(
				( element, index ) => ! element.isEqualNode( root.children[ index ] ?? null )
			)
		) {
			root.replaceChildren( ...elements );
		}
		for ( const link of root.querySelectorAll( 'a' ) ) {
			link.onclick = ( event ) => {
				event.preventDefault();
				onLink?.( link.hash );
			};
		}
	} );
	return <div ref={ host } />;
}
