import { __ } from '@wordpress/i18n';
import { MAIN_LAB_PAGE } from '../../core/lab-pages';
import { DEMO_TASKS } from '../../evals/tasks/demo-tasks';
import { el, panel } from '../dom';
import type { Lab } from '../lab';
import { createFinishing, type Finishing } from './finishing';
import { gradePanel } from './grade-panel';
import { openLibrary } from './library';
import { TASK_ARG } from './readiness';
import { chooseTask, promptFor, recorderPanel } from './recorder';
import { createRecording, type RunPanels } from './recording';
import { scoreboardPanel } from './scoreboard-panel';
import { createTaskList } from './task-list';
import { timelinePanel } from './timeline';

export type Workbench = Record< 'recorder' | 'timeline' | 'grade' | 'library', HTMLElement > &
	Pick< Finishing, 'beforeCartReset' >;

/** Takes the task out of the address, so that a reload does not undo a later choice. */
function takeLinkedTask(): string | null {
	const url = new URL( location.href );
	const id = url.searchParams.get( TASK_ARG );
	if ( id ) {
		url.searchParams.delete( TASK_ARG );
		history.replaceState( null, '', url );
	}
	return id;
}

/** The panels that record and grade runs, for a lab page to lay out. */
export function createWorkbench( lab: Lab, panels: RunPanels ): Workbench {
	const library = openLibrary( lab.config );
	const linked = takeLinkedTask();
	const task =
		linked ??
		DEMO_TASKS.find( ( { page = MAIN_LAB_PAGE } ) => page === lab.config.page )?.id ??
		'';
	const recording = createRecording(
		lab,
		panels,
		{ task, agent: '', model: '', prompt: promptFor( library.task( task ) ) },
		library.task
	);
	const bench = { recording, library, ...createFinishing( lab, recording, library ) };
	library.ownTasks.loaded.then( () => {
		const { task: entered, prompt } = recording.entries();
		if ( linked && ( entered !== linked || ! prompt ) ) {
			chooseTask( linked, bench );
		}
	} );
	return {
		recorder: recorderPanel( lab, bench ),
		timeline: timelinePanel( recording ),
		grade: gradePanel( bench ),
		library: el(
			'div',
			{ className: 'column wide' },
			scoreboardPanel( library, lab.config ),
			panel(
				__( 'Your own tasks', 'webmcp-lab' ),
				createTaskList( library.store, library.ownTasks ).element
			)
		),
		beforeCartReset: bench.beforeCartReset,
	};
}
