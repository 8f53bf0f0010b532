import type { Agent } from '../agents/agent';
import { ModelGone, Unsuited } from '../errors';
import { judgeRun, type AskModel } from '../judge/judge';
import type { Attempt, Results } from '../reports/results';
import type { Run } from '../runs/run';
import { onSite, type Task } from '../tasks/task';
import { playRound, type RoundSetting } from './round';

export interface BatchOrder extends RoundSetting {
	tasks: Task[];
	agents: Agent[];
	rounds: number;
	judge?: AskModel;
	/** Whether a task that the site cannot run is skipped. Otherwise it is an error. */
	maySkip: boolean;
	/** Is awaited after each round, with its attempt unless its task was skipped. */
	onRound: ( batch: Batch, attempt?: Attempt ) => Promise< void >;
}

export interface Batch extends Results {
	roundsLeft: number;
	/** Why the model could not go on. */
	stoppedBy?: string;
}

/** Leaves each run as it is without a model, or once that has gone. */
export function openJudge( ask?: AskModel ): {
	judge: ( run: Run ) => Promise< Run >;
	gone?: ModelGone;
} {
	const noteGone = ( error: unknown ): never => {
		open.gone = error instanceof ModelGone ? error : undefined;
		throw error;
	};
	const open: ReturnType< typeof openJudge > = {
		judge: async ( run ) =>
			ask && ! open.gone
				? judgeRun( run, ( request ) => ask( request ).catch( noteGone ) )
				: run,
	};
	return open;
}

/** Plays the rounds one after another. */
export async function playBatch( order: BatchOrder ): Promise< Batch > {
	const { tasks, agents, rounds, driver, maySkip, signal, onRound } = order;
	const players = agents.flatMap( ( agent ) => Array< Agent >( rounds ).fill( agent ) );
	const batch: Batch = {
		site: driver.url,
		language: driver.language,
		attempts: [],
		skipped: [],
		roundsLeft: tasks.length * players.length,
	};
	const [ startedAt, judging ] = [ new Date().toISOString(), openJudge( order.judge ) ];
	for ( const task of tasks ) {
		for ( const [ played, agent ] of players.entries() ) {
			if ( signal?.aborted || batch.stoppedBy ) {
				return batch;
			}
			const { thrown, run, screenshot } = await playRound(
				onSite( task, driver.url ),
				agent,
				order
			);
			if ( maySkip && thrown instanceof Unsuited ) {
				batch.skipped.push( { task: task.id, reason: thrown.message } );
				batch.roundsLeft -= players.length - played;
				await onRound( batch );
				break;
			}
			if ( ! ( thrown && signal?.aborted ) ) {
				const attempt = {
					run: { ...( await judging.judge( run ) ), batch: startedAt },
					screenshot,
				};
				batch.attempts.push( attempt );
				batch.roundsLeft--;
				batch.stoppedBy = ( thrown instanceof ModelGone ? thrown : judging.gone )?.message;
				await onRound( batch, attempt );
			}
		}
	}
	return batch;
}
