import { __, sprintf } from '@wordpress/i18n';
import { taskOf, withGrade } from '../../evals/runs/regrade';
import type { Library } from './library';
import type { Recording } from './recording';

/** Grades the run in progress by the shop's state now, and puts it on the scoreboard. */
export async function gradeRecording( recording: Recording, library: Library ): Promise< void > {
	await library.ownTasks.loaded;
	const observed = await recording.observe();
	const task = taskOf( observed, library.tasks() );
	recording.update( task ? withGrade( observed, task ) : observed );
	if ( ! task ) {
		throw new Error(
			sprintf(
				/* translators: %s: the id of a task. */
				__(
					'This browser has no task "%s", so the run has no grade. Import the task.',
					'webmcp-lab'
				),
				observed.task
			)
		);
	}
	const run = recording.run();
	// With no call and no answer, nobody has attempted the task yet.
	if ( run.calls.length || run.answer !== undefined || run.error ) {
		await library.keep( [ run ] );
	}
}
