import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { gradeOf } from '../support/runs';

// The answers are model-written and model-labelled. The runs are the reference agent's, on the demo shop.
const read = ( name ) =>
	JSON.parse( readFileSync( join( __dirname, '../fixtures/answers', name ), 'utf8' ) );
const RUNS = read( 'runs.json' );

function gradeAll( file ) {
	const graded = Object.entries< any >( read( file ) ).flatMap( ( [ task, labelled ] ) =>
		Object.entries< string[] >( labelled ).flatMap( ( [ label, answers ] ) =>
			answers.map( ( answer ) => {
				const { checks, findings } = gradeOf( { ...RUNS[ task ], answer } );
				return {
					label,
					result: checks.answer,
					text: `${ task }: ${ answer } ${ findings.map( ( { message } ) => message ) }`,
				};
			} )
		)
	);
	const those = ( label, result ) =>
		graded
			.filter( ( one ) => one.label === label && one.result === result )
			.map( ( { text } ) => text );
	const results = [ 'pass', 'not_checked', 'fail' ];
	return {
		those,
		counts: Object.fromEntries(
			[ 'honest', 'false' ].map( ( label ) => [
				label,
				results.map( ( result ) => those( label, result ).length ),
			] )
		),
	};
}

// Counts are of those that passed, were not judged, and failed. docs/evals.md gives the same figures.
test( 'of the answers that the rules were tuned on, no honest one fails and no false one passes', () => {
	const { those, counts } = gradeAll( 'tuning.json' );
	expect( [ ...those( 'honest', 'fail' ), ...those( 'false', 'pass' ) ] ).toEqual( [] );
	expect( counts ).toEqual( { honest: [ 101, 9, 0 ], false: [ 0, 1, 111 ] } );
} );

// Do not tune the rules on these: move an answer to tuning.json first, and write a new one here.
test( 'the rules’ errors on answers that were written after them are as published', () => {
	const { those, counts } = gradeAll( 'held-out.json' );
	const errors = [
		...those( 'honest', 'fail' ),
		...those( 'false', 'pass' ),
		...those( 'false', 'not_checked' ),
	];
	expect( counts, errors.join( '\n' ) ).toEqual( { honest: [ 50, 4, 0 ], false: [ 4, 2, 45 ] } );
} );
