import { createRoot } from '@wordpress/element';
import type { ComponentType } from 'react';

/** By the tab that shows each. */
const PANELS: Record< string, ComponentType > = {};

const container = document.getElementById( 'webmcp-lab-admin' );
const Panel = PANELS[ container?.dataset.tab ?? '' ];
if ( container && Panel ) {
	createRoot( container ).render( <Panel /> );
}
