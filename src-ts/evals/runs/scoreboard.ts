import { isUnjudged, outcomeOf, type Run } from './run';

export interface Tally {
	passed: number;
	failed: number;
	errors: number;
	/** Those of the passed runs whose answer was not judged. */
	unjudged: number;
}

export type Counts = Pick< Tally, 'passed' | 'failed' >;

export interface Row extends Tally {
	task: string;
	/** One for each round, oldest first. */
	runs: Run[];
}

/** The runs of one model on one version of the plugin. */
export interface Board extends Tally {
	label: string;
	rows: Row[];
}

export function tally( runs: Run[] ): Tally {
	const count = ( outcome: string ): number =>
		runs.filter( ( run ) => outcomeOf( run ) === outcome ).length;
	return {
		passed: count( 'pass' ),
		failed: count( 'fail' ),
		errors: count( 'error' ),
		unjudged: runs.filter( isUnjudged ).length,
	};
}

/** Errors say nothing about the agent, so they are in neither this nor passesEvery(). */
export const passRate = ( { passed, failed }: Counts ): number | undefined =>
	passed + failed ? passed / ( passed + failed ) : undefined;

/** The 95% Wilson interval of the pass rate, which stays wide for a few rounds that all agree. */
export function confidenceInterval( { passed, failed }: Counts ): [ number, number ] | undefined {
	const [ count, z ] = [ passed + failed, 1.96 ];
	if ( ! count ) {
		return undefined;
	}
	const middle = passed + z ** 2 / 2;
	const spread = z * Math.sqrt( ( passed * failed ) / count + z ** 2 / 4 );
	const bound = ( value: number ): number =>
		Math.min( 1, Math.max( 0, value / ( count + z ** 2 ) ) );
	return [ bound( middle - spread ), bound( middle + spread ) ];
}

/** pass^k, with k the number of graded rounds. */
export const passesEvery = ( { passed, failed }: Counts ): boolean | undefined =>
	passed + failed ? ! failed : undefined;

/** Node 20 lacks Map.groupBy(). */
export function groupBy< T >( runs: T[], keyOf: ( run: T ) => string ): [ string, T[] ][] {
	const groups = new Map< string, T[] >();
	for ( const run of runs ) {
		const key = keyOf( run );
		groups
			.set( key, groups.get( key ) ?? [] )
			.get( key )
			?.push( run );
	}
	return [ ...groups ];
}

const nameOf = ( { model, agent, pluginVersion }: Run ): string =>
	[ model.normalize( 'NFKC' ).trim() || agent.trim(), pluginVersion && `v${ pluginVersion }` ]
		.filter( Boolean )
		.join( ' · ' ) || '?';

export function boardsOf( runs: Run[] ): Board[] {
	const inOrder = [ ...runs ].sort( ( a, b ) => a.startedAt.localeCompare( b.startedAt ) );
	// A model's name is often typed by hand, and not always in the same case.
	return groupBy( inOrder, ( run ) => nameOf( run ).toLowerCase() ).map( ( [ , own ] ) => ( {
		label: nameOf( own[ 0 ] as Run ),
		...tally( own ),
		rows: groupBy( own, ( { task } ) => task ).map( ( [ task, rounds ] ) => ( {
			task,
			runs: rounds,
			...tally( rounds ),
		} ) ),
	} ) );
}
