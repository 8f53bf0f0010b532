import {
	isFinished,
	MOST_KEPT,
	type Check,
	type Difference,
	type Outcome,
} from '../../audit/outcome';
import { groupBy } from '../../evals/runs/scoreboard';
import type { RunSummary } from '../../evals/store/site-store';

export interface Worsening {
	task: string;
	runner: string;
	/** Each as passed rounds, all rounds, and errors. */
	before: number[];
	now: number[];
}

/** The tasks that passed less often in their latest batch than in the one before, for the same model. */
export function worseTasks( summaries: RunSummary[] ): Worsening[] {
	return groupBy( summaries, ( { task, runner } ) => JSON.stringify( [ task, runner ] ) ).flatMap(
		( [ key, runs ] ) => {
			const [ task, runner ] = JSON.parse( key );
			const [ before, now ] = groupBy( runs, ( { batch } ) => batch )
				.sort( ( [ a ], [ b ] ) => a.localeCompare( b ) )
				.slice( -2 )
				.map( ( [ , own ] ): [ number, number, number ] => {
					const count = ( ...wanted: string[] ): number =>
						own.filter( ( { outcome } ) => wanted.includes( outcome ) ).length;
					return [ count( 'pass', 'unjudged' ), own.length, count( 'error' ) ];
				} );
			return now && before && now[ 0 ] / now[ 1 ] < before[ 0 ] / before[ 1 ]
				? { task, runner, before, now }
				: [];
		}
	);
}

type Seen = Pick< Outcome, 'status' | 'differences' > & { name?: string };

/** What a check found, by product id. The checkout is 0. */
function findingsOf( check: Check ): ( id: number ) => Seen | undefined {
	const found = new Map< number, Seen | undefined >( [
		[ 0, check.checkout ],
		...check.products.map( ( one ) => [ one.id, one ] as const ),
	] );
	// A whole check keeps only the first products that agree.
	const isRestSound =
		check.scope === 'all' &&
		isFinished( check ) &&
		check.counts.differs <= MOST_KEPT.differs &&
		check.counts.not_checked <= MOST_KEPT.not_checked;
	return ( id ) =>
		found.get( id ) ?? ( isRestSound ? { status: 'agrees', differences: [] } : undefined );
}

/** The products, and the checkout, that were worse when last checked than the time before. Checks come oldest first. */
export function worseProducts( checks: Check[] ): Seen[] {
	const readers = checks.map( findingsOf ).reverse();
	const ids = new Set( [
		0,
		...checks.flatMap( ( { products } ) => products.map( ( { id } ) => id ) ),
	] );
	return [ ...ids ].flatMap( ( id ) => {
		const [ now, ...earlier ] = readers.flatMap( ( read ) => read( id ) ?? [] );
		if ( now?.status === 'not_checked' ) {
			return earlier[ 0 ] && earlier[ 0 ].status !== 'not_checked' ? now : [];
		}
		const before = earlier.find( ( { status } ) => status !== 'not_checked' );
		const isNew = ( { aspect }: Difference ): boolean =>
			! before?.differences.some( ( one ) => one.aspect === aspect );
		return before && now?.differences.some( isNew ) ? now : [];
	} );
}
