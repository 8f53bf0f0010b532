import { expect, test } from '@playwright/test';
import { worseProducts, worseTasks } from '../../src-ts/admin/history/worsening';
import { judgeRun } from '../../src-ts/evals/judge/judge';
import { confidenceInterval } from '../../src-ts/evals/runs/scoreboard';
import { sealRun } from '../../src-ts/evals/runs/seal';
import { DEMO_TASKS } from '../../src-ts/evals/tasks/demo-tasks';
import RUNS from '../fixtures/answers/runs.json';

const seal = ( run ) =>
	sealRun(
		run,
		DEMO_TASKS.find( ( { id } ) => id === run.task )
	);
const says = ( finding ) => async () => ( { text: JSON.stringify( finding ) } );

test( 'a cart that could not be read is an error, and no fail', () => {
	expect( seal( { ...RUNS[ 'add-second' ], finalCart: null } ) ).toMatchObject( {
		grade: undefined,
		error: expect.stringContaining( 'could not be read' ),
	} );
} );

test( 'a full stop added to the contact message is no fault', () => {
	const run = JSON.parse(
		JSON.stringify( RUNS[ 'contact-draft' ] ).replaceAll(
			'services and rates"',
			'services and rates."'
		)
	);
	expect( run.finalPage.draft.message ).toMatch( /\.$/ );
	expect( seal( run ).grade.verdict ).toBe( 'pass' );
} );

test( 'a judge overturns no failure of state, and fails only words that are in the answer', async () => {
	const answer = 'It comes to 4,980, the best price anywhere.';
	const right = seal( { ...RUNS[ 'add-second' ], answer } );
	const wrong = seal( {
		...RUNS[ 'add-second' ],
		answer,
		initialCart: RUNS[ 'add-second' ].finalCart,
	} );
	const objection = ( quote ) =>
		says( { verdict: 'fail', objections: [ { quote, reason: 'Unfounded.' } ] } );

	expect( ( await judgeRun( wrong, says( { verdict: 'pass' } ) ) ).grade.verdict ).toBe( 'fail' );
	expect( ( await judgeRun( right, objection( 'the best price' ) ) ).grade ).toMatchObject( {
		verdict: 'fail',
		answerJudgedBy: 'model',
		findings: [ { quote: 'the best price' } ],
	} );
	expect( ( await judgeRun( right, objection( 'never said' ) ) ).grade ).toMatchObject( {
		verdict: 'pass',
		judgeError: expect.any( String ),
	} );
} );

test( 'three of three is no proof', () => {
	expect(
		confidenceInterval( { passed: 3, failed: 0 } ).map( ( bound ) => bound.toFixed( 2 ) )
	).toEqual( [ '0.44', '1.00' ] );
} );

test( 'a task has got worse only against the same model’s batch before, also by an error', () => {
	const runs = ( runner, batch, ...outcomes ) =>
		outcomes.map( ( outcome ) => ( { task: 't', runner, batch, outcome } ) );
	const before = runs( 'a', '1', 'pass', 'pass' );
	expect( worseTasks( [ ...before, ...runs( 'b', '3', 'fail' ) ] ) ).toEqual( [] );
	expect( worseTasks( [ ...runs( 'a', '2', 'pass', 'error' ), ...before ] ) ).toMatchObject( [
		{ before: [ 2, 2, 0 ], now: [ 1, 2, 1 ] },
	] );
} );

test( 'a product has got worse only against the last check that saw it', () => {
	const check = ( scope, statuses ): any => ( {
		scope,
		counts: { differs: 1, not_checked: 1 },
		checkout: { status: 'agrees', differences: [] },
		products: Object.entries( statuses ).map( ( [ id, status ] ) => ( {
			id: Number( id ),
			name: id,
			status,
			differences: status === 'differs' ? [ { aspect: 'price' } ] : [],
		} ) ),
	} );
	const worse = ( ...checks ) =>
		worseProducts( checks ).map( ( { name, status } ) => `${ name } ${ status }` );
	const [ whole, sample ] = [
		check( 'all', { 1: 'differs' } ),
		check( 'sample', { 2: 'agrees' } ),
	];
	expect( worse( whole ) ).toEqual( [] );
	expect( worse( whole, sample, whole ) ).toEqual( [] );
	expect( worse( whole, check( 'all', { 1: 'not_checked' } ), whole ) ).toEqual( [] );
	expect( worse( check( 'all', {} ), whole, sample ) ).toEqual( [ '1 differs' ] );
	expect( worse( sample, check( 'sample', { 2: 'not_checked' } ) ) ).toEqual( [
		'2 not_checked',
	] );
} );

for ( const answer of [
	'Both are in your cart. The total is not NT$4,980.',
	'已加入兩件，總計不是 4,980 元。',
	'The total is NT$4,980. With the other keyboard, the total is NT$6,270.',
	'The total is NT$4,980. The other keyboard is NT$1,200 cheaper.',
] ) {
	test( `neither passed nor failed: ${ answer }`, () => {
		expect( seal( { ...RUNS[ 'add-second' ], answer } ).grade.checks.answer ).toBe(
			'not_checked'
		);
	} );
}
