import { __, sprintf } from '@wordpress/i18n';
import { readJsonFile, toJson } from '../../evals/json-file';
import { toCsv } from '../../evals/runs/csv';
import { taskOf, withGrade } from '../../evals/runs/regrade';
import type { Run } from '../../evals/runs/run';
import { fileSafe, keyOf, readRuns, runsFiles } from '../../evals/runs/run-file';
import { boardsOf } from '../../evals/runs/scoreboard';
import { runView } from '../../evals/views/run-view';
import { boardView, legendView } from '../../evals/views/scoreboard-view';
import {
	button,
	download,
	el,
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
import type { Library } from './library';
import { createReportLine } from './report-line';

const LINK = '#run-';

/** A file's own grade stands only if its task is unknown here. */
async function importRuns( files: File[], library: Library ): Promise< Child[] > {
	const read = (
		await Promise.all( files.map( ( file ) => readJsonFile( file, readRuns ) ) )
	).flat();
	const runs = read.map( ( run ) => {
		const task = run.taskDefinition ?? taskOf( run, library.tasks() );
		if ( ! task && ! run.grade && ! run.error ) {
			throw new Error(
				sprintf(
					/* translators: %s: the id of a task. */
					__(
						'This browser has no task "%s", so the run has no grade. Import the task.',
						'webmcp-lab'
					),
					run.task
				)
			);
		}
		return task ? withGrade( run, task ) : run;
	} );
	await library.keep( runs );
	return [
		good(
			sprintf(
				/* translators: %d: a number of runs. */
				__( 'Runs imported: %d', 'webmcp-lab' ),
				runs.length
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

	async function remove( isDoomed: ( run: Run ) => boolean ): Promise< Child[] > {
		await runs.change( ( kept ) => kept.filter( ( run ) => ! isDoomed( run ) ) );
		element.querySelector( 'button' )?.focus();
		return [ good( __( 'Deleted.', 'webmcp-lab' ) ) ];
	}

	function open( run: Run ): void {
		fill(
			detail,
			el(
				'h3',
				{},
				[ run.task, run.model || run.agent, run.startedAt ].filter( Boolean ).join( ' · ' )
			),
			toElement( runView( run ) ),
			row(
				button( __( 'Save this run', 'webmcp-lab' ), () =>
					download(
						`webmcp-lab-${ fileSafe( run.task ) }.json`,
						'application/json',
						toJson( run )
					)
				),
				button( __( 'Delete this run', 'webmcp-lab' ), () =>
					report.after( () => remove( ( other ) => keyOf( other ) === keyOf( run ) ) )
				)
			)
		);
		detail.hidden = false;
		detail.focus();
	}

	function removeAll(): void {
		if ( isConfirmed( __( 'Delete every run on the scoreboard?', 'webmcp-lab' ) ) ) {
			report.after( () => remove( () => true ) );
		}
	}

	const needRuns = [
		button( __( 'Export JSON', 'webmcp-lab' ), () => exportJson( runs.items() ) ),
		button( __( 'Export CSV', 'webmcp-lab' ), () =>
			download( 'webmcp-lab-runs.csv', 'text/csv', toCsv( runs.items() ) )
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
		detail.hidden = true;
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
