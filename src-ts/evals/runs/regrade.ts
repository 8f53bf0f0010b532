import { gradeRun } from '../grader/grader';
import { DEMO_TASKS } from '../tasks/demo-tasks';
import type { Task } from '../tasks/task';
import type { Run } from './run';

/** The run with its grade, and with the task itself unless every copy of the plugin has it. */
export const withGrade = ( run: Run, task: Task ): Run => ( {
	...run,
	taskDefinition: DEMO_TASKS.includes( task ) ? undefined : task,
	grade: run.error ? undefined : gradeRun( task, run ),
} );

/** The task of a saved run: one of those given, else the run's own copy, else a built-in one. */
export function taskOf( run: Run, given: Task[] = [] ): Task | undefined {
	const named = ( { id }: Task ): boolean => id === run.task;
	return given.find( named ) ?? run.taskDefinition ?? DEMO_TASKS.find( named );
}
