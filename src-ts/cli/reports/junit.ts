import type { Run } from '../../evals/runs/run';
import { boardsOf, tally } from '../../evals/runs/scoreboard';
import { h, type Markup } from '../../evals/views/markup';
import type { Results } from './results';
import { serialize } from './serialize';

function testCase( run: Run, round: number ): Markup {
	const { findings = [], notChecked = [] } = run.grade ?? {};
	const lines = ( severity: string ): string[] =>
		findings
			.filter( ( finding ) => finding.severity === severity )
			.map(
				( { code, call, message } ) =>
					`${ code }${ call === undefined ? '' : ` (call ${ call + 1 })` }: ${ message }`
			);
	const failures = lines( 'fail' );
	const milliseconds = run.calls.reduce( ( sum, { durationMs = 0 } ) => sum + durationMs, 0 );
	return h(
		'testcase',
		{
			classname: run.task,
			name: `${ run.task }, round ${ round }`,
			time: String( milliseconds / 1000 ),
		},
		run.grade?.verdict === 'fail' &&
			h( 'failure', { message: failures[ 0 ] ?? '' }, failures.join( '\n' ) ),
		! run.grade && h( 'error', { message: run.error ?? '' }, run.error ),
		h(
			'system-out',
			{},
			[ ...lines( 'note' ), ...notChecked.map( ( text ) => `not checked: ${ text }` ) ].join(
				'\n'
			)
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
