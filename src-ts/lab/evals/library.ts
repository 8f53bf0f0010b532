import type { Run } from '../../evals/runs/run';
import { keyOf } from '../../evals/runs/run-file';
import { DEMO_TASKS } from '../../evals/tasks/demo-tasks';
import type { Task } from '../../evals/tasks/task';
import { mergeTasks } from '../../evals/tasks/task-file';
import { openCollection, type Collection } from './collection';

/** The owner's tasks and the graded runs. */
export interface Library {
	ownTasks: Collection< Task[] >;
	runs: Collection< Run[] >;
	/** The built-in tasks and the owner's. */
	tasks: () => Task[];
	/** A run that is kept already is replaced, and does not count as another round. */
	keep: ( runs: Run[] ) => Promise< void >;
}

export function openLibrary( scope: string ): Library {
	const ownTasks = openCollection( scope, 'tasks' );
	const runs = openCollection( scope, 'runs' );
	return {
		ownTasks,
		runs,
		tasks: () => mergeTasks( DEMO_TASKS, ownTasks.items() ),
		keep: ( more ) =>
			runs.change( ( kept ) => [
				...new Map( [ ...kept, ...more ].map( ( run ) => [ keyOf( run ), run ] ) ).values(),
			] ),
	};
}
