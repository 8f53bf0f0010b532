import { __, sprintf } from '@wordpress/i18n';
import { messageOf } from '../errors';
import type { Run } from '../runs/run';
import { isSealed, sealRun, taskOf } from '../runs/seal';
import type { Task } from '../tasks/task';
import { browserStore } from './browser-store';
import type { Store } from './store';

export const unknownTask = ( { task }: Run ): string =>
	sprintf(
		/* translators: %s: the id of a task. */
		__( 'There is no task "%s" here, so the run has no grade. Import the task.', 'webmcp-lab' ),
		task
	);

/** A run that the site does not take stays in the browser, as it may have been paid for. */
export async function keepNewRun( store: Store, scope: string, run: Run ): Promise< void > {
	await store.put( 'run', [ run ] ).catch( async ( error: unknown ) => {
		await browserStore( scope ).put( 'run', [ run ] );
		/* translators: %s: an error message. */
		const message = __(
			'The run is not in the history: %s It is kept in this browser, and the History tab can bring it in.',
			'webmcp-lab'
		);
		throw new Error( sprintf( message, messageOf( error ) ) );
	} );
}

/** A task whose id the store has for another task gets a number, so that neither is lost. */
function besideKept( tasks: Task[], kept: Task[] ): Task[] {
	return tasks.flatMap( ( task ) => {
		for ( let number = 1; ; number++ ) {
			const copy = { ...task, id: number > 1 ? `${ task.id } (${ number })` : task.id };
			const namesake = kept.find( ( { id } ) => id === copy.id );
			if ( ! namesake || JSON.stringify( namesake ) === JSON.stringify( copy ) ) {
				return namesake ? [] : copy;
			}
		}
	} );
}

/** Adds what the store lacks, and says how much that was. Only a run without a grade is graded here. */
export async function bringIn( store: Store, runs: Run[], tasks: Task[] = [] ): Promise< string > {
	const own = await store.read( 'task' );
	const sealed = runs.map( ( run ) => {
		const task = run.taskDefinition ?? taskOf( run, own );
		if ( ! task && ! isSealed( run ) ) {
			throw new Error( unknownTask( run ) );
		}
		return task && ! isSealed( run ) ? sealRun( run, task ) : run;
	} );
	const added = await store.put( 'run', sealed );
	return sprintf(
		/* translators: 1, 3: numbers of runs. 2: a number of tasks. */
		__(
			'Runs brought in: %1$d. Tasks brought in: %2$d. Runs that were here already: %3$d.',
			'webmcp-lab'
		),
		added,
		await store.put( 'task', besideKept( tasks, own ) ),
		runs.length - added
	);
}

/** The browser keeps its own copies. */
export const bringInFromBrowser = async ( store: Store, scope: string ): Promise< string > =>
	bringIn(
		store,
		await browserStore( scope ).read( 'run' ),
		await browserStore( scope ).read( 'task' )
	);
