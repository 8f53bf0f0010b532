import type { Results } from '../evals/reports/results';
import { openJudge } from '../evals/rounds/batch';
import { keyOf } from '../evals/runs/run-file';
import { regradeRun, taskOf } from '../evals/runs/seal';
import type { Task } from '../evals/tasks/task';
import { mergeTasks } from '../evals/tasks/task-file';
import { sdkJudge } from './agents/sdk-model';
import { loadAttempts, loadTasks } from './files';
import type { Host } from './host';
import type { Options } from './options';
import { writeAttempt, writeReports } from './reports/output';
import { printRun } from './reports/progress';
import { chooseIds } from './task-choice';

/** Grades saved runs again, and keeps their earlier grades. Needs neither the site nor a browser. */
export async function regradeRuns( options: Options, host: Host ): Promise< [ Results, Task[] ] > {
	const { judge } = openJudge( sdkJudge( options ) );
	const given = await loadTasks( options.taskFiles );
	const loaded = ( await Promise.all( options.regrade.map( loadAttempts ) ) ).flat();
	const ids = chooseIds(
		loaded.map( ( { run } ) => run.task ),
		options.taskIds
	);
	const saved = [
		...new Map( loaded.map( ( attempt ) => [ keyOf( attempt.run ), attempt ] ) ).values(),
	].filter( ( { run } ) => ids.includes( run.task ) );
	const language = options.language ?? saved[ 0 ]?.run.language ?? 'en';
	await host.loadTranslations( language );

	const tasks: Task[] = [];
	const attempts = saved.map( ( { run, screenshot } ) => {
		const task = taskOf( run, given );
		if ( ! task ) {
			throw new Error(
				`A run is of the task "${ run.task }", which is not built in. Name its file with --tasks.`
			);
		}
		tasks.push( task );
		return { run: regradeRun( run, task ), screenshot };
	} );
	for ( const [ index, attempt ] of attempts.entries() ) {
		attempt.run = await judge( attempt.run );
		printRun( `[${ index + 1 }/${ attempts.length }]`, attempt.run );
		await writeAttempt( options.out, attempt );
	}
	const results = { language, attempts, skipped: [] };
	await writeReports( options.out, results, host.styles );
	return [ results, mergeTasks( tasks ) ];
}
