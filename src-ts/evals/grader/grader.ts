import { __, sprintf } from '@wordpress/i18n';
import type { Run } from '../runs/run';
import type { Task } from '../tasks/task';
import { align } from './alignment';
import { reviewAnswers } from './answer';
import { reviewExpectedCalls } from './expected-calls';
import {
	CHECK_OF,
	failure,
	GRADER_VERSION,
	type Check,
	type CheckResult,
	type Finding,
	type Grade,
	type Review,
} from './grade';
import { reviewOtherCalls } from './other-calls';
import { reviewFinalState, reviewStartState } from './state';

function stepLimit( { stoppedAfterSteps }: Run ): Finding[] {
	return stoppedAfterSteps
		? [
				failure(
					'extra_call',
					sprintf(
						/* translators: %d: a number of steps. */
						__(
							'The agent was still calling tools at the step limit of %d, and was stopped.',
							'webmcp-lab'
						),
						stoppedAfterSteps
					)
				),
			]
		: [];
}

function turnsUnknown( { turns = [] }: Task, { calls }: Run ): string[] {
	return turns.length > 1 && calls.some( ( { turn } ) => turn === undefined )
		? [
				__(
					'Whether each call came in its own turn. That needs the agent’s trace.',
					'webmcp-lab'
				),
			]
		: [];
}

/** Judges a run by its task. It reads nothing but the two, so a saved run can be graded again. */
export function gradeRun( task: Task, run: Run ): Grade & Required< Pick< Grade, 'checks' > > {
	const alignment = align( task, run );
	const reviews = {
		startState: reviewStartState( task, run ),
		finalState: reviewFinalState( task, run, alignment.known ),
		answer: reviewAnswers( task, run, alignment.known ),
	} satisfies Partial< Record< Check, Review > >;
	const place = ( { call }: Finding ): number => call ?? run.calls.length;
	const findings = [
		...reviews.startState.findings,
		...[
			...reviewExpectedCalls( run, alignment ),
			...reviewOtherCalls( task, run, alignment ),
		].sort( ( a, b ) => place( a ) - place( b ) ),
		...stepLimit( run ),
		...reviews.finalState.findings,
		...reviews.answer.findings,
	];
	const failed = new Set(
		findings
			.filter( ( { severity } ) => severity === 'fail' )
			.map( ( { code } ) => CHECK_OF[ code ] )
	);

	function resultOf( check: Check ): CheckResult {
		if ( failed.has( check ) ) {
			return 'fail';
		}
		return Reflect.get( reviews, check )?.checked === false ? 'not_checked' : 'pass';
	}

	return {
		verdict: failed.size ? 'fail' : 'pass',
		findings,
		checks: Object.fromEntries(
			Object.values( CHECK_OF ).map( ( check ) => [ check, resultOf( check ) ] )
		) as Record< Check, CheckResult >,
		notChecked: [
			...Object.values( reviews ).flatMap( ( { notChecked } ) => notChecked ),
			...turnsUnknown( task, run ),
		],
		graderVersion: GRADER_VERSION,
		...( resultOf( 'answer' ) !== 'not_checked' && { answerJudgedBy: 'rules' } ),
	};
}
