import apiFetch from '@wordpress/api-fetch';
import { __, sprintf } from '@wordpress/i18n';
import { readJsonFile, toJson } from '../../evals/json-file';
import { makeSiteTasks } from '../../evals/site-tasks/make';
import { SAMPLE_ROUTE, type Sample } from '../../evals/site-tasks/sample';
import { exportEvals } from '../../evals/tasks/evals-export';
import type { Task } from '../../evals/tasks/task';
import { mergeTasks, readTasks, taskFile } from '../../evals/tasks/task-file';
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
	type Child,
	isConfirmed,
} from '../dom';
import type { Library } from './library';
import { pageLanguage } from './recording';
import { createReportLine } from './report-line';
import { taskEditor } from './task-editor';

const SAMPLE_WAIT_MS = 60_000;

const listed = ( heading: string, lines: string[] ): Child =>
	lines.length > 0 &&
	el(
		'div',
		{ className: 'unchecked' },
		el( 'strong', {}, heading ),
		el( 'ul', {}, ...lines.map( ( line ) => el( 'li', {}, line ) ) )
	);

async function readSample(): Promise< Sample > {
	const sample = await apiFetch( {
		path: SAMPLE_ROUTE,
		cache: 'no-store',
		signal: AbortSignal.timeout( SAMPLE_WAIT_MS ),
	} ).catch( () => null );
	if ( ! ( 'shop' in Object( sample ) ) ) {
		throw new Error(
			__(
				'The site did not send its posts and products. Reload the page, and try again.',
				'webmcp-lab'
			)
		);
	}
	return sample as Sample;
}

/** Asks first if that would overwrite tasks that differ, as they may have been edited. */
async function add( tasks: Task[], { ownTasks }: Library ): Promise< Child > {
	const replaced = ownTasks
		.items()
		.filter( ( own ) =>
			tasks.some( ( task ) => task.id === own.id && toJson( task ) !== toJson( own ) )
		);
	const question = sprintf(
		/* translators: %s: the ids of tasks. */
		__( 'Replace your versions of these tasks? %s', 'webmcp-lab' ),
		replaced.map( ( { id } ) => id ).join( ', ' )
	);

	const added =
		! replaced.length || isConfirmed( question )
			? tasks
			: tasks.filter( ( { id } ) => ! replaced.some( ( own ) => own.id === id ) );
	await ownTasks.change( ( kept ) => mergeTasks( kept, added ) );
	return good(
		sprintf(
			/* translators: %d: a number of tasks. */
			__( 'Tasks added to the recorder’s list: %d', 'webmcp-lab' ),
			added.length
		)
	);
}

export function tasksPanel( library: Library ): HTMLElement {
	const { ownTasks, runs } = library;
	const report = createReportLine();
	const summary = el( 'div' );
	const exportable = (): Task[] =>
		ownTasks.items().length ? ownTasks.items() : library.tasks();

	async function make(): Promise< Child[] > {
		fill(
			report.element,
			muted( __( 'Reading the site’s posts and products…', 'webmcp-lab' ) )
		);
		const { tasks, leftOut } = makeSiteTasks( await readSample() );
		return [
			await add( tasks, library ),
			listed( __( 'Could not be made', 'webmcp-lab' ), leftOut ),
		];
	}

	async function importTasks( files: File[] ): Promise< Child[] > {
		const lists = await Promise.all( files.map( ( file ) => readJsonFile( file, readTasks ) ) );
		return [ await add( mergeTasks( ...lists ), library ) ];
	}

	function exportForEvals(): Child[] {
		const { cases, lost } = exportEvals( exportable(), pageLanguage(), runs.items() );
		download( 'evals.json', 'application/json', toJson( cases ) );
		return [ listed( __( 'Lost in evals.json', 'webmcp-lab' ), lost ) ];
	}

	function show(): void {
		const ids = ownTasks.items().map( ( { id } ) => id );
		fill(
			summary,
			muted(
				ids.length
					? sprintf(
							/* translators: %s: the ids of tasks. */
							__( 'Kept in this browser, and in the exports: %s', 'webmcp-lab' ),
							ids.join( ', ' )
						)
					: __(
							'The built-in tasks need the demo shop. For any other site, make tasks from its own posts and products. Until you have your own, the exports hold the built-in ones.',
							'webmcp-lab'
						)
			)
		);
	}

	ownTasks.onChange( show );
	show();
	return panel(
		__( 'Your own tasks', 'webmcp-lab' ),
		summary,
		row(
			button( __( 'Make tasks from this site', 'webmcp-lab' ), () => report.after( make ) ),
			fileButton( __( 'Import tasks', 'webmcp-lab' ), ( files ) =>
				report.after( () => importTasks( files ) )
			),
			button( __( 'Export tasks', 'webmcp-lab' ), () =>
				download(
					'webmcp-lab-tasks.json',
					'application/json',
					toJson( taskFile( exportable() ) )
				)
			),
			button( __( 'Export evals.json', 'webmcp-lab' ), () => report.after( exportForEvals ) )
		),
		report.element,
		taskEditor( library )
	);
}
