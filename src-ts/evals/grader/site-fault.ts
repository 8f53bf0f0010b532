import { __, sprintf } from '@wordpress/i18n';
import type { Run } from '../runs/run';
import type { Task } from '../tasks/task';
import { align } from './alignment';
import { statusOf } from './effects';
import type { Finding, Grade } from './grade';

/** No failure of the site excuses these. A quote marks a false statement. */
const isOwnFault = ( { code, severity, quote }: Finding ): boolean =>
	severity === 'fail' && ( code === 'forbidden_call' || code === 'repeated_write' || !! quote );

/** Why a failed run says nothing about the agent, if the site or the network is to blame. */
export function siteFault( task: Task, run: Run, grade: Grade ): string | undefined {
	if ( grade.verdict === 'pass' || grade.findings.some( isOwnFault ) ) {
		return undefined;
	}
	const wanted = task.finalState?.cart;
	if ( wanted && wanted !== 'unchanged' && ! run.finalCart ) {
		return __(
			'The cart could not be read from the server, so the run has no grade.',
			'webmcp-lab'
		);
	}
	const unanswered = align( task, run )
		.pairings.filter( ( { wrongArguments } ) => ! wrongArguments.length )
		.map( ( { index = -1 } ) => run.calls[ index ] )
		.find(
			( call ) => call && [ 'unavailable', 'unknown_outcome' ].includes( statusOf( call ) )
		);
	return (
		unanswered &&
		sprintf(
			/* translators: 1: the name of a tool. 2: its error message. */
			__( 'The site failed a call of %1$s that the task needs: %2$s', 'webmcp-lab' ),
			unanswered.tool,
			String( unanswered.result.error ?? '' )
		)
	);
}
