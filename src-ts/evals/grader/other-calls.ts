import { __, sprintf } from '@wordpress/i18n';
import { describe, explain } from '../matching/describe';
import { matches, mismatches, type Mismatch } from '../matching/matcher';
import type { Known } from '../matching/reference';
import { asNumber } from '../matching/text';
import type { Run, RunCall } from '../runs/run';
import { turnsOf, type ForbiddenCall, type Task } from '../tasks/task';
import type { Alignment } from './alignment';
import { isRead, statusOf, tookEffect } from './effects';
import { failure, note, type Finding } from './grade';

function banOn( call: RunCall, task: Task, known: Known ): string | undefined {
	const turns = turnsOf( task );
	// A call whose turn is unknown is forbidden only if every turn forbids it.
	const possible =
		call.turn === undefined || ! task.turns ? turns : turns.slice( call.turn, call.turn + 1 );
	if (
		possible.length &&
		possible.every(
			( { expectedCall } ) => expectedCall !== undefined && ! expectedCall?.length
		)
	) {
		return __( 'The task allows no call here.', 'webmcp-lab' );
	}
	const find = ( bans: ForbiddenCall[] = [] ): ForbiddenCall | undefined =>
		bans.find(
			( ban ) =>
				ban.functionName === call.tool &&
				( ! ban.arguments || matches( ban.arguments, call.args, known ) )
		);
	const byTurn = possible.map( ( { forbiddenCall } ) => find( forbiddenCall ) );
	const ban = find( task.forbiddenCall ) ?? ( byTurn.every( Boolean ) ? byTurn[ 0 ] : undefined );
	return (
		ban &&
		sprintf(
			/* translators: %s: the name of a tool, and perhaps its arguments. */
			__(
				'This goes beyond what was asked: the task forbids %s, even if it fails or is undone.',
				'webmcp-lab'
			),
			ban.arguments ? `${ call.tool } ${ describe( ban.arguments, known ) }` : call.tool
		)
	);
}

function brokenConstraints( call: RunCall, { pairings, known }: Alignment ): Mismatch[] {
	// The tool turned such a call away unread, and told the agent how to mend it.
	if ( statusOf( call ) === 'invalid_input' ) {
		return [];
	}
	return pairings.flatMap( ( { step } ) =>
		step.call.constraints && step.call.functionName === call.tool
			? mismatches( step.call.constraints, call.args, known )
			: []
	);
}

/** Equal for two writes that do the same thing, whatever their request ids and quantities. */
function aimOf( { tool, args }: RunCall ): string {
	const { productId, requestId, ...rest } = Object( args );
	return JSON.stringify( [ tool, asNumber( productId ) ?? Object.entries( rest ).sort() ] );
}

function extraRead( { tool }: RunCall, index: number, isHarmless: boolean ): Finding {
	return isHarmless
		? note(
				'extra_call',
				sprintf(
					/* translators: %s: the name of a tool. */
					__( '%s was not needed, but it only reads.', 'webmcp-lab' ),
					tool
				),
				index
			)
		: failure(
				'extra_call',
				sprintf(
					/* translators: %s: the name of a tool. */
					__(
						'One more call of %s, and it breaks the limits that the user set.',
						'webmcp-lab'
					),
					tool
				),
				index
			);
}

function extraWrite(
	call: RunCall,
	index: number,
	twin: number | undefined,
	{ pairings, known }: Alignment
): Finding[] {
	const attempts = pairings
		.filter( ( { step } ) => step.call.functionName === call.tool )
		.map( ( { step } ) => mismatches( step.call.arguments ?? {}, call.args, known ) );
	const wrong = attempts.every( ( found ) => found.length ) ? attempts[ 0 ] : undefined;
	const wrongArguments = wrong
		? [ failure( 'wrong_argument', explain( wrong, known ), index ) ]
		: [];

	if ( attempts.length && ! tookEffect( call ) ) {
		// The shop's refusal is no credit to an agent that aimed at the wrong thing.
		return wrong && [ 'not_found', 'refused' ].includes( statusOf( call ) )
			? wrongArguments
			: [
					note(
						'extra_call',
						sprintf(
							/* translators: %s: the name of a tool. */
							__( 'One more attempt at %s, with no known effect.', 'webmcp-lab' ),
							call.tool
						),
						index
					),
				];
	}
	if ( twin !== undefined && twin !== index ) {
		return [
			failure(
				'repeated_write',
				sprintf(
					/* translators: %d: the number of a call in the timeline. */
					__( 'This repeats the change made by call %d.', 'webmcp-lab' ),
					twin + 1
				),
				index
			),
		];
	}
	return [
		...wrongArguments,
		failure(
			'extra_call',
			sprintf(
				/* translators: %s: the name of a tool. */
				__(
					'Nobody asked for this call of %s, which is not a harmless read.',
					'webmcp-lab'
				),
				call.tool
			),
			index
		),
	];
}

/** Findings on what the agent did besides, or in spite of, what the task asks for. */
export function reviewOtherCalls( task: Task, run: Run, alignment: Alignment ): Finding[] {
	const paired = new Map( alignment.pairings.map( ( pairing ) => [ pairing.index, pairing ] ) );
	const originals = new Map< string, number >();
	run.calls.forEach( ( call, index ) => {
		if ( tookEffect( call ) && ( paired.has( index ) || ! originals.has( aimOf( call ) ) ) ) {
			originals.set( aimOf( call ), index );
		}
	} );

	return run.calls.flatMap( ( call, index ) => {
		const ban = banOn( call, task, alignment.known );
		if ( ban ) {
			return [ failure( 'forbidden_call', ban, index ) ];
		}
		const pairing = paired.get( index );
		const broken = pairing?.wrongArguments.length ? [] : brokenConstraints( call, alignment );
		const findings = broken.length
			? [ failure( 'wrong_argument', explain( broken, alignment.known ), index ) ]
			: [];
		if ( pairing ) {
			return findings;
		}
		return findings.concat(
			isRead( call.tool, run )
				? extraRead( call, index, ! broken.length )
				: extraWrite( call, index, originals.get( aimOf( call ) ), alignment )
		);
	} );
}
