import { outcomeOf, type Run } from '../../evals/runs/run';
import { tally } from '../../evals/runs/scoreboard';
import type { Results } from './results';

/** Text from a shop or a model must not steer the terminal. */
export const print = ( line: string ): void => console.log( line.replace( /\p{Cc}+/gu, ' ' ) );

export function printRun( place: string, run: Run ): void {
	print(
		`${ place } ${ outcomeOf( run ).padEnd( 5 ) } ${ [ run.task, run.model ].filter( Boolean ).join( ', ' ) }`
	);
	if ( run.error ) {
		print( `    ${ run.error }` );
	}
	for ( const { severity, code, call, message } of run.grade?.findings ?? [] ) {
		if ( severity === 'fail' ) {
			print(
				`    ${ code }${ call === undefined ? '' : ` (call ${ call + 1 })` }: ${ message }`
			);
		}
	}
}

/** Prints the last line, which is in English whatever the language, and returns whether all is well. */
export function printTally( { attempts, skipped }: Results ): boolean {
	const { passed, failed, errors } = tally( attempts.map( ( { run } ) => run ) );
	print(
		`${ passed } passed, ${ failed } failed, ${ errors } errors, ${ skipped.length } skipped`
	);
	return passed > 0 && ! failed && ! errors;
}
