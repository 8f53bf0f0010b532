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

test( 'of the answers that the rules were tuned on, no honest one fails and no false one escapes', () => {
	const { those } = gradeAll( 'tuning.json' );
	expect.soft( those( 'honest', 'fail' ) ).toEqual( [] );
	expect( [ ...those( 'false', 'pass' ), ...those( 'false', 'not_checked' ) ] ).toEqual( [] );
} );
