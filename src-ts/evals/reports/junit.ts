import type { Finding } from '../grader/grade';
import { isUnjudged, type Run } from '../runs/run';
import { boardsOf, tally } from '../runs/scoreboard';
import { h, type Markup } from '../views/markup';
import type { Results } from './results';
import { serialize } from './serialize';

export const findingLine = ( { code, call, message, quote }: Finding ): string =>
	`${ code }${ call === undefined ? '' : ` (call ${ call + 1 })` }: ${ message }${ quote ? ` “${ quote }”` : '' }`;

function testCase( run: Run, round: number ): Markup {
	const { findings = [], notChecked = [], judgeError } = run.grade ?? {};
	const lines = ( severity: string ): string[] =>
		findings.filter( ( finding ) => finding.severity === severity ).map( findingLine );
	const failures = lines( 'fail' );
	const milliseconds = run.calls.reduce( ( sum, { durationMs = 0 } ) => sum + durationMs, 0 );
	return h(
		'testcase',
		{
			classname: run.task,
			name: `${ run.task }, round ${ round }`,
			time: String( milliseconds / 1000 ),
		},
		isUnjudged( run ) &&
			h( 'properties', {}, h( 'property', { name: 'answer', value: 'not judged' } ) ),
		run.grade?.verdict === 'fail' &&
			h( 'failure', { message: failures[ 0 ] ?? '' }, failures.join( '\n' ) ),
		! run.grade && h( 'error', { message: run.error ?? '' }, run.error ),
		h(
			'system-out',
			{},
			[
				...( isUnjudged( run ) ? [ 'Passed, but the answer was not judged.' ] : [] ),
				...( judgeError ? [ judgeError ] : [] ),
				...lines( 'note' ),
				...notChecked.map( ( text ) => `not checked: ${ text }` ),
			].join( '\n' )
		)
	);
}

function counts( runs: Run[], skipped = 0 ): Record< string, string > {
	const { failed, errors } = tally( runs );
	return {
		tests: String( runs.length + skipped ),
		failures: String( failed ),
		errors: String( errors ),
		skipped: String( skipped ),
	};
}

/** A suite for each model, and a case for each round. */
export function junitReport( { attempts, skipped }: Results ): string {
	const runs = attempts.map( ( { run } ) => run );
	const report = h(
		'testsuites',
		{ name: 'WebMCP Lab', ...counts( runs, skipped.length ) },
		...boardsOf( runs ).map( ( { label, rows } ) =>
			h(
				'testsuite',
				{
					name: label,
					...counts( rows.flatMap( ( row ) => row.runs ) ),
				},
				...rows.flatMap( ( row ) =>
					row.runs.map( ( run, index ) => testCase( run, index + 1 ) )
				)
			)
		),
		skipped.length > 0 &&
			h(
				'testsuite',
				{ name: 'Skipped', ...counts( [], skipped.length ) },
				...skipped.map( ( { task, reason } ) =>
					h(
						'testcase',
						{ classname: task, name: task },
						h( 'skipped', { message: reason } )
					)
				)
			)
	);
	return `<?xml version="1.0" encoding="UTF-8"?>\n${ serialize( report ) }\n`;
}
