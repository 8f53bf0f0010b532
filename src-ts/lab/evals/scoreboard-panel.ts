import { __, sprintf } from '@wordpress/i18n';
import { readJsonFile } from '../../evals/json-file';
import { toCsv } from '../../evals/runs/csv';
import { attachAnswer, isSealed, regradeRun, sealRun, taskOf } from '../../evals/runs/seal';
import type { Run } from '../../evals/runs/run';
import { keyOf, readRuns, runsFiles } from '../../evals/runs/run-file';
import { boardsOf } from '../../evals/runs/scoreboard';
import { runView } from '../../evals/views/run-view';
import { boardView, legendView } from '../../evals/views/scoreboard-view';
import {
	button,
	download,
	el,
	field,
	fileButton,
	fill,
	good,
	muted,
	panel,
	row,
	toElement,
	type Child,
	isConfirmed,
} from '../dom';
import { createComparison } from './comparison';
import { unknownTask } from './finishing';
import type { Library } from './library';
import { downloadRun } from './recorder';
import { createReportLine } from './report-line';

const LINK = '#run-';

/** A run comes in with the grade that it has. Only one without a grade is graded here. */
async function importRuns( files: File[], library: Library ): Promise< Child[] > {
	const read = await Promise.all( files.map( ( file ) => readJsonFile( file, readRuns ) ) );
	const runs = read.flat().map( ( run ) => {
		if ( isSealed( run ) ) {
			return run;
		}
		const task = run.taskDefinition ?? library.task( run.task );
		if ( ! task ) {
			throw new Error( unknownTask( run ) );
		}
		return sealRun( run, task );
	} );
	const added = await library.keep( runs );
	return [
		good(
			sprintf(
				/* translators: %d: a number of runs. */
				__( 'Runs imported: %d', 'webmcp-lab' ),
				added
			)
		),
		added < runs.length &&
			muted(
				sprintf(
					/* translators: %d: a number of runs. */
					__( 'Runs that were here already, and stay as they are: %d', 'webmcp-lab' ),
					runs.length - added
				)
			),
	];
}

function exportJson( runs: Run[] ): void {
	runsFiles( runs ).forEach( ( text, part ) =>
		download(
			`webmcp-lab-runs${ part ? `-${ part + 1 }` : '' }.json`,
			'application/json',
			text
		)
	);
}

export function scoreboardPanel( library: Library ): HTMLElement {
	const { runs } = library;
	const report = createReportLine();
	const boards = el( 'div' );
	const detail = el( 'div', {
		className: 'round',
		tabIndex: -1,
		hidden: true,
	} );
	const comparison = createComparison();
	let shown: Run | undefined;

	async function remove( isDoomed: ( run: Run ) => boolean ): Promise< Child[] > {
		await runs.change( ( kept ) => kept.filter( ( run ) => ! isDoomed( run ) ) );
		element.querySelector( 'button' )?.focus();
		return [ good( __( 'Deleted.', 'webmcp-lab' ) ) ];
	}

	function open( run: Run ): void {
		const isSame = ( other: Run ): boolean => keyOf( other ) === keyOf( run );
		const answer = el( 'textarea', { rows: 2 } );
		const amend = ( change: ( kept: Run ) => Run ): unknown =>
			report.after( async () => {
				await library.amend( run, change );
				open( library.copyOf( run ) ?? run );
			} );
		const attach = (): unknown =>
			amend( ( kept ) => attachAnswer( kept, { answer: answer.value.trim() || undefined } ) );
		const regrade = (): unknown =>
			amend( ( kept ) => regradeRun( kept, library.task( kept.task ) ?? taskOf( kept ) ) );
		const lacksAnswer = !! run.grade && run.answer === undefined;
		fill(
			detail,
			el(
				'h3',
				{},
				[ run.task, run.model || run.agent, run.startedAt ].filter( Boolean ).join( ' · ' )
			),
			toElement( runView( run ) ),
			lacksAnswer && field( __( 'What the agent said', 'webmcp-lab' ), answer ),
			row(
				lacksAnswer && button( __( 'Attach', 'webmcp-lab' ), attach ),
				run.grade &&
					( library.task( run.task ) ?? taskOf( run ) ) &&
					button( __( 'Grade again', 'webmcp-lab' ), regrade ),
				button( __( 'Save this run', 'webmcp-lab' ), () => downloadRun( run ) ),
				button(
					__( 'Delete this run', 'webmcp-lab' ),
					() =>
						isConfirmed( __( 'Delete this run from the scoreboard?', 'webmcp-lab' ) ) &&
						report.after( () => remove( isSame ) )
				)
			)
		);
		shown = run;
		detail.hidden = false;
		detail.focus();
	}

	function removeAll(): void {
		if ( isConfirmed( __( 'Delete every run on the scoreboard?', 'webmcp-lab' ) ) ) {
			report.after( () => remove( () => true ) );
		}
	}

	const needRuns = [
		button( __( 'Export JSON', 'webmcp-lab' ), async () => exportJson( await runs.read() ) ),
		button( __( 'Export CSV', 'webmcp-lab' ), async () =>
			download( 'webmcp-lab-runs.csv', 'text/csv', toCsv( await runs.read() ) )
		),
		button( __( 'Delete all runs', 'webmcp-lab' ), removeAll ),
	];

	function show(): void {
		const all = boardsOf( runs.items() );
		const views = all.map( ( board ) =>
			boardView( board, ( run ) => LINK + runs.items().indexOf( run ) )
		);
		fill(
			boards,
			...( all.length
				? [ ...views, legendView() ].map( toElement )
				: [
						muted(
							__(
								'No runs yet. Each run that you grade is kept here, in this browser.',
								'webmcp-lab'
							)
						),
					] )
		);
		detail.hidden ||= ! shown || ! library.copyOf( shown );
		comparison.show( all );
		for ( const control of needRuns ) {
			control.disabled = ! all.length;
		}
	}

	boards.onclick = ( event ) => {
		const link = ( event.target as Element ).closest( 'a' );
		const run = link && runs.items()[ Number( link.hash.slice( LINK.length ) ) ];
		if ( run ) {
			event.preventDefault();
			open( run );
		}
	};
	runs.onChange( show );
	show();

	const element = panel(
		__( 'Scoreboard', 'webmcp-lab' ),
		boards,
		detail,
		comparison.element,
		row(
			fileButton( __( 'Import runs', 'webmcp-lab' ), ( files ) =>
				report.after( () => importRuns( files, library ) )
			),
			...needRuns
		),
		report.element
	);
	return element;
}
