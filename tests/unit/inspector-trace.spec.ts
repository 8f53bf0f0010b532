import { expect, test } from '@playwright/test';
import { attachTrace, readTrace } from '../../src-ts/evals/runs/inspector-trace';
import { RATE_LIMITED_TURN, traceTurn } from '../support/inspector-trace';
import { call, runOf } from '../support/runs';

const attach = ( entries, tools, turnCount = 1 ) =>
	attachTrace(
		runOf(
			'a',
			tools.map( ( tool ) => call( tool ) )
		),
		readTrace( entries ),
		turnCount
	);

test( 'a trace gives the answer, model and tokens of its last prompt alone', () => {
	const { run, warnings } = attach(
		[
			...traceTurn( 'Old', [ 'get_post' ], 'Old answer' ),
			...traceTurn( 'New', [ 'get_cart' ], 'Empty.' ),
		],
		[ 'get_cart' ]
	);
	expect( run ).toMatchObject( {
		answer: 'Empty.',
		model: 'loopback-model',
		usage: { inputTokens: 200, outputTokens: 14, totalTokens: 214 },
	} );
	expect( warnings ).toEqual( [] );
	expect( JSON.stringify( run ) ).not.toContain( 'private' );
} );

test( 'in a task of several turns, each call gets its turn', () => {
	const { run } = attach(
		[ ...traceTurn( 'One', [ 'a' ], 'First' ), ...traceTurn( 'Two', [ 'b', 'c' ], 'Second' ) ],
		[ 'a', 'b', 'c' ],
		2
	);
	expect( run ).toMatchObject( {
		earlierAnswers: [ 'First' ],
		answer: 'Second',
		calls: [ { turn: 0 }, { turn: 1 }, { turn: 1 } ],
	} );
} );

test( 'a rate limit is an error of the run only if it cut the run short', () => {
	expect( attach( RATE_LIMITED_TURN, [] ).run.error ).toContain( '429' );
	const { run, warnings } = attach(
		[ ...traceTurn( 'Go', [ 'a' ], 'Done.' ), ...RATE_LIMITED_TURN ],
		[ 'a' ]
	);
	expect( [ run.answer, run.error, warnings ] ).toEqual( [
		'Done.',
		undefined,
		[ expect.stringContaining( '429' ) ],
	] );
} );

test( 'another run’s trace is pointed out, and other JSON is refused', () => {
	expect( attach( traceTurn( 'Go', [ 'a' ], 'Done.' ), [ 'b' ] ).warnings ).toEqual( [
		expect.stringContaining( 'differ' ),
	] );
	expect( () => readTrace( { calls: [] } ) ).toThrow( 'press Copy trace' );
} );
