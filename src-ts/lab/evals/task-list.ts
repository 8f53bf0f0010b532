import apiFetch from '@wordpress/api-fetch';
import { __, sprintf } from '@wordpress/i18n';
import { readJsonFiles, toJson } from '../../evals/json-file';
import { makeSiteTasks } from '../../evals/site-tasks/make';
import { SAMPLE_ROUTE } from '../../evals/site-tasks/sample';
import { siteStore } from '../../evals/store/site-store';
import type { Store } from '../../evals/store/store';
import { DEMO_TASKS } from '../../evals/tasks/demo-tasks';
import { exportEvals } from '../../evals/tasks/evals-export';
import { onSite, promptsOf, type Task } from '../../evals/tasks/task';
import { mergeTasks, readTasks, taskFile } from '../../evals/tasks/task-file';
import { button, el, fileButton, fill, good, isConfirmed, muted, row, type Child } from '../dom';
import { downloadJson } from './downloads';
import type { Collection } from './library';
import { pageLanguage } from './recording';
import { createReportLine } from '../report-line';
import { taskEditor } from './task-editor';

export interface TaskList {
	element: HTMLElement;
	ticked: () => Task[];
}

interface Setting {
	/** The tasks that are listed beside the owner's. */
	given?: Task[];
	/** Why more of those could not be made. */
	leftOut?: string[];
	homeUrl?: string;
	onChange?: () => void;
}

const idsOf = ( tasks: Task[] ): string => tasks.map( ( { id } ) => id ).join( ', ' );

const listed = ( heading: string, lines: string[] ): Child =>
	lines.length > 0 &&
	el(
		'details',
		{},
		el( 'summary', {}, heading ),
		el( 'ul', {}, ...lines.map( ( line ) => el( 'li', {}, line ) ) )
	);

/** With `isLive`, from the shop as it will be once it is launched. */
export const tasksFromSite = async (
	isLive: boolean
): Promise< ReturnType< typeof makeSiteTasks > > =>
	makeSiteTasks(
		await apiFetch( {
			path: `/${ SAMPLE_ROUTE }?live=${ Number( isLive ) }`,
			cache: 'no-store',
		} )
	);

/** The tasks to tick, and the ways to make, import, edit, export and delete the owner's own. */
export function createTaskList(
	store: Store,
	own: Collection< Task >,
	{ given = [], leftOut = [], homeUrl = location.href, onChange }: Setting = {}
): TaskList {
	const report = createReportLine();
	const list = el( 'div', { className: 'choices' } );
	const unticked = new Set< string >();
	const all = (): Task[] => mergeTasks( given, own.items() );
	const isTicked = ( { id }: Task ): boolean => ! unticked.has( id );
	const ticked = (): Task[] => all().filter( isTicked );
	const exportable = (): Task[] => ( all().length ? ticked() : DEMO_TASKS );
	const notMade = ( reasons: string[] ): Child =>
		listed( __( 'Tasks that could not be made from this site', 'webmcp-lab' ), reasons );

	/** Asks first if that would overwrite tasks that differ, as they may have been edited. */
	async function add( tasks: Task[] ): Promise< Child > {
		const replaced = tasks.filter( ( task ) =>
			own.items().some( ( kept ) => kept.id === task.id && toJson( kept ) !== toJson( task ) )
		);
		const question = sprintf(
			/* translators: %s: the ids of tasks. */
			__( 'Replace your versions of these tasks? %s', 'webmcp-lab' ),
			idsOf( replaced )
		);
		const added =
			! replaced.length || isConfirmed( question )
				? tasks
				: tasks.filter( ( task ) => ! replaced.includes( task ) );
		await own.after( store.put( 'task', added ) );
		/* translators: %d: a number of tasks. */
		return good( sprintf( __( 'Tasks added: %d', 'webmcp-lab' ), added.length ) );
	}

	async function make(): Promise< Child[] > {
		fill(
			report.element,
			muted( __( 'Reading the site’s posts and products…', 'webmcp-lab' ) )
		);
		const made = await tasksFromSite( store === siteStore );
		return [ await add( made.tasks ), notMade( made.leftOut ) ];
	}

	async function exportForEvals(): Promise< Child[] > {
		const { cases, lost } = exportEvals(
			exportable(),
			pageLanguage(),
			await store.read( 'run' )
		);
		downloadJson( 'evals.json', cases );
		return [ listed( __( 'Lost in evals.json', 'webmcp-lab' ), lost ) ];
	}

	const removal = button( __( 'Delete my ticked tasks', 'webmcp-lab' ), () => {
		const doomed = own.items().filter( isTicked );
		const question = `${ __( 'Delete these tasks of your own?', 'webmcp-lab' ) }\n${ idsOf( doomed ) }`;
		return (
			isConfirmed( question ) &&
			report.after( async () => void ( await own.after( store.put( 'task', [], doomed ) ) ) )
		);
	} );
	const toggle = button( '', () => {
		const change = ticked().length ? 'add' : 'delete';
		all().forEach( ( { id } ) => unticked[ change ]( id ) );
		show();
	} );

	function showTicks(): void {
		toggle.textContent = ticked().length
			? __( 'Untick all', 'webmcp-lab' )
			: __( 'Tick all', 'webmcp-lab' );
		toggle.hidden = ! all().length;
		removal.hidden = ! own.items().some( isTicked );
		onChange?.();
	}

	function choice( task: Task ): HTMLElement {
		const box = el( 'input', { type: 'checkbox', checked: isTicked( task ) } );
		box.onchange = () => {
			unticked[ box.checked ? 'delete' : 'add' ]( task.id );
			showTicks();
		};
		return el(
			'div',
			{},
			el( 'label', {}, box, task.id ),
			el( 'small', {}, promptsOf( onSite( task, homeUrl ), pageLanguage() ).join( ' → ' ) )
		);
	}

	function show(): void {
		const none = __(
			'The built-in tasks need the demo shop. For any other site, make tasks from its own posts and products. Until you have your own, the exports hold the built-in ones.',
			'webmcp-lab'
		);
		fill( list, ...all().map( choice ), ! all().length && muted( none ) );
		showTicks();
	}

	own.onChange( show );
	show();
	const buttons = row(
		toggle,
		button( __( 'Make tasks from this site', 'webmcp-lab' ), () => report.after( make ) ),
		fileButton( __( 'Import tasks', 'webmcp-lab' ), ( files ) =>
			report.after( async () => [
				await add( mergeTasks( await readJsonFiles( files, readTasks ) ) ),
			] )
		),
		button( __( 'Export tasks', 'webmcp-lab' ), () =>
			downloadJson( 'webmcp-lab-tasks.json', taskFile( exportable() ) )
		),
		button( __( 'Export evals.json', 'webmcp-lab' ), () => report.after( exportForEvals ) ),
		removal
	);
	return {
		element: el(
			'div',
			{},
			list,
			notMade( leftOut ),
			buttons,
			report.element,
			taskEditor( store, own )
		),
		ticked,
	};
}
