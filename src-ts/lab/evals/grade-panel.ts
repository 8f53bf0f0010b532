import { __ } from '@wordpress/i18n';
import { readJsonText } from '../../evals/json-file';
import { attachTrace, readTrace } from '../../evals/runs/inspector-trace';
import type { Run } from '../../evals/runs/run';
import { isSealed, taskOf } from '../../evals/runs/seal';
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
import type { Bench } from './finishing';
import { createReportLine } from '../report-line';

export function gradePanel( { recording, finish }: Bench ): HTMLElement {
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
	let shownStart = recording.run().startedAt;

	function show(): void {
		const run = recording.run();
		answer.readOnly = isSealed( run ) && run.answer !== undefined;
		const text = answer.readOnly ? ( run.answer ?? '' ) : recording.entries().answer;
		if ( answer.value !== text ) {
			answer.value = text;
		}
		if ( run.startedAt !== shownStart ) {
			shownStart = run.startedAt;
			trace.value = '';
			fill( report.element );
		}
		const next = isSealed( run )
			? toElement( gradeView( run ) )
			: muted(
					__(
						'When the agent has finished, enter its answer and grade the run. That reads the cart from the server, and seals the run.',
						'webmcp-lab'
					)
				);
		if ( ! next.isEqualNode( result.firstChild ) ) {
			fill( result, next );
		}
	}

	async function grade( fromTrace?: ( run: Run ) => Run ): Promise< Child > {
		const { error } = await finish( fromTrace );
		return (
			! isSealed( recording.run() ) &&
			warning( error ?? __( 'There is no call and no answer to grade yet.', 'webmcp-lab' ) )
		);
	}

	async function attach( text: string ): Promise< Child[] > {
		if ( answer.readOnly ) {
			return [
				warning(
					__( 'This run has its answer already, and stays as it is.', 'webmcp-lab' )
				),
			];
		}
		const turns = readJsonText( traceLabel, text, readTrace );
		let warnings: string[] = [];
		const problem = await grade( ( run ) => {
			const attached = attachTrace( run, turns, taskOf( run )?.turns?.length ?? 1 );
			warnings = attached.warnings;
			return attached.run;
		} );
		return [
			problem || good( __( 'The trace is attached.', 'webmcp-lab' ) ),
			...warnings.map( warning ),
		];
	}

	answer.oninput = () => recording.enter( { answer: answer.value } );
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
			report.after( async () => [ await grade() ] )
		),
		report.element
	);
}
