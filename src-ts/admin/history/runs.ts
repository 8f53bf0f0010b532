import { isUnjudged, outcomeOf, type Outcome, type Run } from '../../evals/runs/run';
import { keyOf } from '../../evals/runs/run-file';
import { saveItem } from './store';

/** What the history's list shows of a run. */
export interface RunSummary {
	task: string;
	/** The model, or the agent where there was none. */
	runner: string;
	outcome: Outcome | 'unjudged';
	startedAt: string;
	/** When Run was pressed, or the day of a run that was brought in. */
	batch: string;
}

export async function saveRun(
	run: Run,
	batch = run.startedAt.slice( 0, 10 )
): Promise< boolean > {
	const summary: RunSummary = {
		task: run.task,
		runner: run.model || run.agent,
		outcome: isUnjudged( run ) ? 'unjudged' : outcomeOf( run ),
		startedAt: run.startedAt,
		batch,
	};
	return ( await saveItem( 'run', keyOf( run ), summary, run ) ).isNew;
}
