import { referenceAgent } from '../../evals/agents/reference-agent';
import { judgeRun } from '../../evals/judge/judge';
import { languageOf } from '../../evals/language';
import type { Skip } from '../../evals/reports/results';
import type { Run } from '../../evals/runs/run';
import { onSite, type Task } from '../../evals/tasks/task';
import { adminSite } from '../config';
import { saveRun } from '../history/runs';
import { playRound, Unsuited } from './round';
import { openSiteModel, type ModelChoice, type Models } from './site-model';

export const ROUNDS = 3;

export interface BatchOrder {
	tasks: Task[];
	/** Absent for the scripted agent. */
	model?: ModelChoice;
	withJudge: boolean;
	tokens: number;
	caps: Models[ 'caps' ];
}

/** What one press of Run has brought so far. */
export interface Batch {
	runs: Run[];
	skipped: Skip[];
	/** The round in progress. */
	current?: Run;
	spentTokens: number;
	roundsLeft: number;
}

/** Plays the rounds one after another. Each is in the history as soon as it has ended. */
export async function runBatch(
	{ tasks, model, withJudge, tokens, caps }: BatchOrder,
	signal: AbortSignal,
	onChange: ( batch: Batch ) => void
): Promise< void > {
	const { homeUrl, locale } = adminSite();
	const startedAt = new Date().toISOString();
	let batch: Batch = { runs: [], skipped: [], spentTokens: 0, roundsLeft: tasks.length * ROUNDS };
	const update = ( changes: Partial< Batch > ): void =>
		onChange( ( batch = { ...batch, ...changes } ) );
	const limits = {
		tokens,
		conversations: batch.roundsLeft * ( withJudge ? 2 : 1 ),
		steps: caps.steps,
	};
	const site =
		model &&
		( await openSiteModel( model, limits, ( spentTokens ) => update( { spentTokens } ) ) );
	const setting = {
		language: languageOf( locale ),
		seconds: caps.seconds,
		signal,
		onChange: ( current: Run ): void => update( { current } ),
	};

	for ( const task of tasks ) {
		for ( let round = 0; round < ROUNDS && ! signal.aborted && ! site?.isSpent(); round++ ) {
			try {
				const played = await playRound(
					onSite( task, homeUrl ),
					site?.agent ?? referenceAgent,
					setting
				);
				const run = site && withJudge ? await judgeRun( played, site.judge ) : played;
				update( {
					runs: [ ...batch.runs, run ],
					current: undefined,
					roundsLeft: batch.roundsLeft - 1,
				} );
				await saveRun( run, startedAt );
			} catch ( error ) {
				update( { current: undefined } );
				if ( error instanceof Unsuited ) {
					update( {
						skipped: [ ...batch.skipped, { task: task.id, reason: error.message } ],
						roundsLeft: batch.roundsLeft - ROUNDS + round,
					} );
					break;
				} else if ( ! signal.aborted ) {
					throw error;
				}
			}
		}
	}
}
