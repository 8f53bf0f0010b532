import { __, sprintf } from '@wordpress/i18n';
import { checkFile, refuseIfDeep, within } from '../check-file';
import { Fault, refuseOtherFormat } from '../json-file';
import type { Task } from './task';
import { checkRules } from './task-rules';
import { TASK_FILE, TASKS_FORMAT } from './task-shape';

type Unnamed = Omit< Task, 'id' > & { id?: string };

/** Reads this project's task file, or the `evals.json` of webmcp-evals, whose cases go by their names. */
export function readTasks( json: unknown ): Task[] {
	const bare = Array.isArray( json );
	if ( ! bare ) {
		refuseOtherFormat( json, TASKS_FORMAT );
	}
	refuseIfDeep( json, '' );
	checkFile( TASK_FILE, json, '' );
	const entries: Unnamed[] = bare ? json : Object( json ).tasks;
	const taken = new Set< string >();
	return entries.map( ( entry, index ) => {
		const place = within( bare ? '' : 'tasks', index );
		let id = entry.id ?? ( entry.name?.trim() || `case-${ index + 1 }` );
		if ( taken.has( id ) && entry.id ) {
			throw new Fault(
				within( place, 'id' ),
				sprintf(
					/* translators: %s: the id of a task. */
					__( 'Another task has the id "%s".', 'webmcp-lab' ),
					id
				)
			);
		}
		while ( taken.has( id ) ) {
			id += ` (${ index + 1 })`;
		}
		taken.add( id );
		const task = { id, ...entry };
		checkRules( task, place );
		return task;
	} );
}

export const taskFile = ( tasks: Task[] ): object => ( {
	format: TASKS_FORMAT,
	version: 1,
	tasks,
} );

/** A later task takes the place of an earlier one with its id. */
export const mergeTasks = ( ...lists: Task[][] ): Task[] => [
	...new Map( lists.flat().map( ( task ) => [ task.id, task ] ) ).values(),
];
