import { __ } from '@wordpress/i18n';
import { isFailure } from '../core/results';
import type { Call } from '../core/toolbox';
import { el, fill, json, muted, panel } from './dom';

function entry( {
	tool,
	args,
	result,
	durationMs,
	byHand,
}: Call ): HTMLElement {
	return el(
		'li',
		{},
		el(
			'details',
			{},
			el(
				'summary',
				{},
				el( 'strong', {}, tool ),
				el(
					'span',
					{ className: isFailure( result ) ? 'badge bad' : 'badge' },
					result.status
				),
				byHand &&
					el(
						'span',
						{ className: 'muted' },
						__( 'by hand', 'webmcp-lab' )
					),
				el( 'span', { className: 'duration' }, `${ durationMs } ms` ),
				el( 'code', {}, JSON.stringify( args ) )
			),
			json( result )
		)
	);
}

export interface Timeline {
	element: HTMLElement;
	show: ( calls: Call[] ) => void;
}

export function createTimeline(): Timeline {
	const list = el( 'ol', { className: 'timeline' } );
	const placeholder = muted(
		__(
			'No calls yet. Give the prompt to an agent, or use the console.',
			'webmcp-lab'
		)
	);
	return {
		element: panel(
			__( 'Timeline', 'webmcp-lab' ),
			placeholder,
			el( 'div', { role: 'log' }, list )
		),
		show( calls ) {
			placeholder.hidden = calls.length > 0;
			if ( ! calls.length ) {
				fill( list );
			}
			// Only new calls are added, so that open ones stay open and are not read out again.
			list.append( ...calls.slice( list.children.length ).map( entry ) );
		},
	};
}
