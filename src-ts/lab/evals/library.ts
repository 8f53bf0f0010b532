import type { Run } from '../../evals/runs/run';
import { keyOf } from '../../evals/runs/run-file';
import { DEMO_TASKS } from '../../evals/tasks/demo-tasks';
import { onSite, type Task } from '../../evals/tasks/task';
import { mergeTasks } from '../../evals/tasks/task-file';
import { openCollection, type Collection } from './collection';

/** The owner's tasks and the sealed runs. */
export interface Library {
	ownTasks: Collection< Task[] >;
	runs: Collection< Run[] >;
	/** The built-in tasks and the owner's. */
	tasks: () => Task[];
	/** One of them, ready to be run on this site. */
	task: ( id: string ) => Task | undefined;
	/** The kept copy of a run. */
	copyOf: ( run: Run ) => Run | undefined;
	/** Adds the runs that are not kept yet, and resolves to their number. No kept run is replaced. */
	keep: ( runs: Run[] ) => Promise< number >;
	/** Changes the kept copy of a run as it is at that moment, which another tab may have changed. */
	amend: ( run: Run, change: ( kept: Run ) => Run ) => Promise< void >;
}

export function openLibrary( scope: string ): Library {
	const ownTasks = openCollection( scope, 'tasks' );
	const runs = openCollection( scope, 'runs' );
	const tasks = (): Task[] => mergeTasks( DEMO_TASKS, ownTasks.items() );
	return {
		ownTasks,
		runs,
		tasks,
		task( id ) {
			const task = tasks().find( ( candidate ) => candidate.id === id );
			return task && onSite( task, location.href );
		},
		copyOf: ( run ) => runs.items().find( ( kept ) => keyOf( kept ) === keyOf( run ) ),
		async keep( more ) {
			let added: Run[] = [];
			await runs.change( ( kept ) => {
				const keys = new Set( kept.map( keyOf ) );
				added = more.filter(
					( run ) => ! keys.has( keyOf( run ) ) && keys.add( keyOf( run ) )
				);
				return [ ...kept, ...added ];
			} );
			return added.length;
		},
		amend: ( run, change ) =>
			runs.change( ( all ) =>
				all.map( ( kept ) => ( keyOf( kept ) === keyOf( run ) ? change( kept ) : kept ) )
			),
	};
}
