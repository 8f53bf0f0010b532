import { __ } from '@wordpress/i18n';
import { readJsonText } from '../../evals/json-file';
import { attachTrace, readTrace } from '../../evals/runs/inspector-trace';
import { taskOf } from '../../evals/runs/regrade';
import { gradeView } from '../../evals/views/grade-view';
import {
	button,
	el,
	field,
	fill,
	good,
	liveRegion,
	muted,
	panel,
	toElement,
	warning,
	type Child,
} from '../dom';
import { gradeRecording } from './grading';
import type { Library } from './library';
import type { Recording } from './recording';
import { createReportLine } from './report-line';

export function gradePanel( recording: Recording, library: Library ): HTMLElement {
	const report = createReportLine();
	const result = liveRegion();
	const answer = el( 'textarea', { rows: 2 } );
	const traceLabel = __( 'Inspector trace', 'webmcp-lab' );
	const trace = el( 'textarea', {
		rows: 2,
		className: 'code',
		spellcheck: false,
		placeholder: __( 'Paste what Copy trace gives', 'webmcp-lab' ),
	} );
	let shownId = recording.run().id;

	function show(): void {
		const run = recording.run();
		if ( answer.value.trim() !== ( run.answer ?? '' ).trim() ) {
			answer.value = run.answer ?? '';
		}
		if ( run.id !== shownId ) {
			shownId = run.id;
			trace.value = '';
			fill( report.element );
		}
		const next =
			run.grade || run.error
				? toElement( gradeView( run ) )
				: muted(
						__(
							'When the agent has finished, grade the run. The cart is then read from the server.',
							'webmcp-lab'
						)
					);
		if ( ! next.isEqualNode( result.firstChild ) ) {
			fill( result, next );
		}
	}

	async function attach( text: string ): Promise< Child[] > {
		const turns = readJsonText( traceLabel, text, readTrace );
		const turnCount = taskOf( recording.run(), library.tasks() )?.turns?.length ?? 1;
		const { run, warnings } = attachTrace( recording.run(), turns, turnCount );
		recording.update( { ...run, grade: undefined } );
		await gradeRecording( recording, library );
		return [ good( __( 'The trace is attached.', 'webmcp-lab' ) ), ...warnings.map( warning ) ];
	}

	// An answer shows that the agent did finish, whatever an earlier trace said.
	answer.oninput = () =>
		recording.update( {
			answer: answer.value.trim() || undefined,
			error: undefined,
		} );
	trace.oninput = () => report.after( () => ( trace.value.trim() ? attach( trace.value ) : [] ) );
	// A trace repeats every tool's definition at every step, and would make the field crawl.
	trace.onpaste = ( event ) => {
		const text = event.clipboardData?.getData( 'text' ) ?? '';
		event.preventDefault();
		trace.value = '';
		report.after( () => attach( text ) );
	};
	recording.onChange( show );
	show();

	return panel(
		__( 'Grade', 'webmcp-lab' ),
		result,
		field( __( 'Answer', 'webmcp-lab' ), answer ),
		field( traceLabel, trace ),
		button( __( 'Grade run', 'webmcp-lab' ), () =>
			report.after( () => gradeRecording( recording, library ) )
		),
		report.element
	);
}
