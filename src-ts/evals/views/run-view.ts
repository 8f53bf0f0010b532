import { __ } from '@wordpress/i18n';
import type { Run } from '../runs/run';
import { callView, marksView } from './call-view';
import { gradeView } from './grade-view';
import { h, type Content, type Markup } from './markup';

const quote = ( label: string, text?: string ): Content =>
	text !== undefined && h( 'div', { class: 'said' }, h( 'small', {}, label ), text );

export const timelineView = ( { calls, grade }: Run ): Markup =>
	h(
		'ol',
		{ class: 'timeline' },
		...calls.map( ( call, index ) =>
			h( 'li', {}, callView( call ), marksView( grade?.findings ?? [], index ) )
		)
	);

/** A finished run: what was said and done, beside its grade. */
export function runView( run: Run, ...more: Content[] ): Markup {
	return h(
		'div',
		{ class: 'run' },
		h(
			'div',
			{},
			quote( __( 'Prompt', 'webmcp-lab' ), run.prompt ),
			run.calls.length
				? timelineView( run )
				: h( 'p', { class: 'muted' }, __( 'No tool was called.', 'webmcp-lab' ) ),
			...[ ...( run.earlierAnswers ?? [] ), run.answer ].map( ( answer ) =>
				quote( __( 'Answer', 'webmcp-lab' ), answer )
			)
		),
		h( 'div', {}, gradeView( run ), ...more )
	);
}
