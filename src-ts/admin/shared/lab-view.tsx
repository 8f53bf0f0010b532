import { useEffect, useRef } from '@wordpress/element';
import type { ReactElement } from 'react';
import styles from '../../../assets/css/lab.css';

export const LAB_STYLES = styles;

const sheet = new CSSStyleSheet();
// wp-admin has no dark mode.
sheet.replaceSync(
	`${ styles.replace( ':root', ':host' ) } :host { color-scheme: light; display: block; color: var(--text); overflow-wrap: anywhere; }`
);

/** One of the lab's views, in a shadow root that keeps its styles and wp-admin's apart. */
export function LabView( { element }: { element: HTMLElement } ): ReactElement {
	const host = useRef< HTMLDivElement >( null );
	useEffect( () => {
		const root = ( host.current?.shadowRoot ??
			host.current?.attachShadow( { mode: 'open' } ) ) as ShadowRoot;
		root.adoptedStyleSheets = [ sheet ];
		root.replaceChildren( element );
	}, [ element ] );
	return <div ref={ host } />;
}
