import { findingLine } from '../../evals/reports/junit';
import type { Results } from '../../evals/reports/results';
import { isUnjudged, outcomeOf, type Run } from '../../evals/runs/run';
import { boardsOf, tally } from '../../evals/runs/scoreboard';
import { rateText } from '../../evals/views/scoreboard-view';

/** Text from a shop or a model must not steer the terminal. */
export const print = ( line: string ): void => console.log( line.replace( /\p{Cc}+/gu, ' ' ) );

export function printRun( place: string, run: Run ): void {
	const { findings = [], judgeError } = run.grade ?? {};
	const earlier = run.earlierGrades?.at( -1 );
	const remarks = [
		run.task,
		run.model,
		isUnjudged( run ) && 'answer not judged',
		earlier && `earlier grade: ${ earlier.verdict }`,
	];
	print(
		`${ place } ${ outcomeOf( run ).padEnd( 5 ) } ${ remarks.filter( Boolean ).join( ', ' ) }`
	);
	const failures = findings.filter( ( { severity } ) => severity === 'fail' ).map( findingLine );
	for ( const line of [ run.error, judgeError, ...failures ].filter( Boolean ) ) {
		print( `    ${ line }` );
	}
}

/** Prints the last line, which is in English whatever the language, and returns whether all is well. */
export function printTally( { attempts, skipped }: Results ): boolean {
	const runs = attempts.map( ( { run } ) => run );
	const { passed, failed, errors } = tally( runs );
	for ( const board of boardsOf( runs ) ) {
		print( `${ board.label }: ${ rateText( board ) }` );
	}
	print(
		`${ passed } passed, ${ failed } failed, ${ errors } errors, ${ skipped.length } skipped`
	);
	return passed > 0 && ! failed && ! errors && ! runs.some( ( { grade } ) => grade?.judgeError );
}
