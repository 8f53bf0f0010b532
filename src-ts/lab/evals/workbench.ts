import { MAIN_LAB_PAGE } from '../../core/lab-pages';
import { DEMO_TASKS } from '../../evals/tasks/demo-tasks';
import { el } from '../dom';
import type { Lab } from '../lab';
import { gradePanel } from './grade-panel';
import { openLibrary, type Library } from './library';
import { TASK_ARG } from './readiness';
import { promptFor, recorderPanel } from './recorder';
import { createRecording, type Recording, type RunPanels } from './recording';
import { scoreboardPanel } from './scoreboard-panel';
import { tasksPanel } from './tasks-panel';
import { timelinePanel } from './timeline';

export type Workbench = Record< 'recorder' | 'timeline' | 'grade' | 'library', HTMLElement >;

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

async function choose( id: string, recording: Recording, library: Library ): Promise< void > {
	await library.ownTasks.loaded;
	if ( recording.run().task !== id || ! recording.run().prompt ) {
		recording.update( {
			task: id,
			prompt: promptFor( library.tasks().find( ( task ) => task.id === id ) ),
		} );
	}
}

/** The panels that record and grade runs, for a lab page to lay out. */
export function createWorkbench( lab: Lab, panels: RunPanels ): Workbench {
	const library = openLibrary( lab.config.restRoot );
	const linked = takeLinkedTask();
	const task =
		linked ??
		DEMO_TASKS.find( ( { page = MAIN_LAB_PAGE } ) => page === lab.config.page )?.id ??
		'';
	const recording = createRecording( lab, panels, {
		task,
		agent: '',
		model: '',
		prompt: promptFor( DEMO_TASKS.find( ( { id } ) => id === task ) ),
	} );
	if ( linked ) {
		choose( linked, recording, library );
	}
	return {
		recorder: recorderPanel( lab, recording, library ),
		timeline: timelinePanel( recording ),
		grade: gradePanel( recording, library ),
		library: el(
			'div',
			{ className: 'column wide' },
			scoreboardPanel( library ),
			tasksPanel( library )
		),
	};
}
