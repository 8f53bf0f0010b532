import { __, sprintf } from '@wordpress/i18n';
import { describe, explain } from '../matching/describe';
import type { Known } from '../matching/reference';
import type { Run } from '../runs/run';
import type { Step } from '../tasks/routes';
import type { Alignment, Pairing } from './alignment';
import { statusOf } from './effects';
import { failure, type Finding } from './grade';

function missing( { call }: Step, run: Run, { pairings, known }: Alignment ): Finding {
	const misplaced = run.calls.findIndex(
		( { tool }, index ) =>
			tool === call.functionName && ! pairings.some( ( made ) => made.index === index )
	);
	if ( misplaced >= 0 ) {
		return failure(
			'missing_call',
			sprintf(
				/* translators: %s: the name of a tool. */
				__( '%s was called, but not at the point where the task needs it.', 'webmcp-lab' ),
				call.functionName
			),
			misplaced
		);
	}
	const wanted = call.arguments
		? `${ call.functionName } ${ describe( call.arguments, known ) }`
		: call.functionName;
	return failure(
		'missing_call',
		sprintf(
			/* translators: %s: the name of a tool, and its arguments. */
			__( 'The task needs a call that was not made: %s.', 'webmcp-lab' ),
			wanted
		)
	);
}

function wrong(
	{ index, wrongArguments, wrongResult }: Pairing,
	run: Run,
	known: Known
): Finding[] {
	const call = run.calls[ index ?? -1 ];
	if ( wrongArguments.length ) {
		return [ failure( 'wrong_argument', explain( wrongArguments, known ), index ) ];
	}
	if ( ! call || ! wrongResult.length ) {
		return [];
	}
	const message = sprintf(
		/* translators: %s: sentences that say what differs. */
		__( 'The call did not bring the result that the task needs. %s', 'webmcp-lab' ),
		typeof call.result?.error === 'string' ? call.result.error : explain( wrongResult, known )
	);
	return [
		failure(
			statusOf( call ) === 'unavailable' ? 'missing_call' : 'wrong_argument',
			message,
			index
		),
	];
}

/** Findings on the calls that the task asks for. */
export const reviewExpectedCalls = ( run: Run, alignment: Alignment ): Finding[] =>
	alignment.pairings.flatMap( ( pairing ) =>
		pairing.index === undefined && ! pairing.step.call.optional
			? [ missing( pairing.step, run, alignment ) ]
			: wrong( pairing, run, alignment.known )
	);
