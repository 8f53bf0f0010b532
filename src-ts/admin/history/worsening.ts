import type { RunSummary } from './runs';

export interface Worsening {
	task: string;
	runner: string;
	/** Each as passed and graded rounds. */
	before: [ number, number ];
	now: [ number, number ];
}

/** The tasks whose pass rate in their latest batch is below that in the one before, for the same model. */
export function findWorsenings( summaries: RunSummary[] ): Worsening[] {
	const histories = new Map< string, RunSummary[] >();
	for ( const run of summaries.filter( ( { outcome } ) => outcome !== 'error' ) ) {
		const key = JSON.stringify( [ run.task, run.runner ] );
		histories.set( key, [ ...( histories.get( key ) ?? [] ), run ] );
	}
	return [ ...histories ].flatMap( ( [ key, runs ] ) => {
		const [ task, runner ] = JSON.parse( key );
		const [ now, before ] = [ ...new Set( runs.map( ( { batch } ) => batch ) ) ]
			.sort()
			.reverse()
			.slice( 0, 2 )
			.map( ( batch ): [ number, number ] => {
				const own = runs.filter( ( run ) => run.batch === batch );
				return [ own.filter( ( { outcome } ) => outcome !== 'fail' ).length, own.length ];
			} );
		return now && before && now[ 0 ] / now[ 1 ] < before[ 0 ] / before[ 1 ]
			? { task, runner, before, now }
			: [];
	} );
}
