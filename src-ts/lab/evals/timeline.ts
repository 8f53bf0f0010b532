import { __ } from '@wordpress/i18n';
import { callView, marksView } from '../../evals/views/call-view';
import { el, fill, muted, panel, toElement } from '../dom';
import type { Recording } from './recording';

export function timelinePanel( recording: Recording ): HTMLElement {
	const list = el( 'ol', { className: 'timeline' } );
	const placeholder = muted(
		__( 'No calls yet. Give the prompt to an agent, or use the console.', 'webmcp-lab' )
	);
	let isMarked = false;
	let shownRun: string | undefined;

	function show(): void {
		const { startedAt: id, calls, grade } = recording.run();
		placeholder.hidden = calls.length > 0;
		if ( id !== shownRun ) {
			fill( list );
			shownRun = id;
		}
		// Only new calls are added, so that open ones stay open and are not read out again.
		list.append(
			...calls
				.slice( list.children.length )
				.map( ( call ) => el( 'li', {}, toElement( callView( call ) ), el( 'div' ) ) )
		);
		if ( grade || isMarked ) {
			[ ...list.children ].forEach( ( item, index ) =>
				item.lastChild?.replaceWith(
					toElement( marksView( grade?.findings ?? [], index ) )
				)
			);
		}
		isMarked = !! grade;
	}

	recording.onChange( show );
	show();
	return panel( __( 'Timeline', 'webmcp-lab' ), placeholder, el( 'div', { role: 'log' }, list ) );
}
