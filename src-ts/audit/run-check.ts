import { createChecker, type Checker } from './checker';
import { createConnection } from './connection';
import { MOST_KEPT, outcomeOf, type Check, type Outcome } from './outcome';
import type { Entry, Plan, Scope } from './plan';
import { newVisitor, type Visitor } from './visitor';

/** What the admin screen and the command each supply. */
export interface CheckHost {
	loadEntries: ( ids: number[] ) => Promise< Entry[] >;
	/** Is awaited at the start, after each batch and at the end. */
	save?: ( check: Check ) => Promise< unknown >;
	onProgress?: ( check: Check, isWaiting: boolean ) => void;
	signal?: AbortSignal;
}

const AT_A_TIME = 2;
const BATCH = 20;

export const newCheck = ( { ids, hooked }: Plan, scope: Scope ): Check => ( {
	format: 'webmcp-lab/check',
	version: 1,
	id: `${ Date.now() }-${ crypto.getRandomValues( new Uint32Array( 1 ) ) }`,
	scope,
	startedAt: new Date().toISOString(),
	hooked,
	total: ids.length,
	pending: ids,
	counts: { agrees: 0, differs: 0, not_checked: 0, left_to_page: 0 },
	products: [],
} );

/** Checks what is pending, then the checkout. After an abort or a failure, the check can be run again as it stood. */
export async function runCheck( start: Check, plan: Plan, host: CheckHost ): Promise< Check > {
	const check = structuredClone( start );
	const report = ( isWaiting = false ): void => host.onProgress?.( { ...check }, isWaiting );
	const connection = createConnection( String( plan.scriptUrls.at( -1 ) ), report, host.signal );
	const { patiently } = connection;
	const save = (): Promise< unknown > => patiently( async () => host.save?.( check ) );
	const visitors: Visitor[] = [];

	function newChecker(): Checker {
		const visitor = newVisitor( plan, connection );
		visitors.push( visitor );
		return createChecker( visitor, plan.shop );
	}

	async function checkBatch( checkers: Checker[] ): Promise< void > {
		const ids = check.pending.slice( 0, BATCH );
		const entries = await patiently( () => host.loadEntries( ids ) );
		// Some may have been deleted since the check began.
		check.total -= ids.length - entries.length;
		check.pending = [ ...entries.map( ( { id } ) => id ), ...check.pending.slice( BATCH ) ];
		const working = checkers.map( async ( { checkProduct } ) => {
			while ( entries.length && ! host.signal?.aborted ) {
				const entry = entries.shift() as Entry;
				const outcome = await patiently( () => checkProduct( entry ) );
				if ( ++check.counts[ outcome.status ] <= MOST_KEPT[ outcome.status ] ) {
					check.products.push( { ...entry, ...outcome } );
				}
				check.pending.splice( check.pending.indexOf( entry.id ), 1 );
				report();
			}
		} );
		await Promise.allSettled( working );
		await Promise.all( working );
	}

	async function checkCheckout(): Promise< Outcome > {
		const buyable = check.products.filter( ( { purchase } ) => purchase );
		const { purchase } =
			buyable.find( ( { status, prices } ) => status === 'agrees' && prices.cart ) ??
			buyable[ 0 ] ??
			{};
		if ( purchase ) {
			return patiently( () => newChecker().checkCheckout( purchase ) );
		}
		const isAllLeft = check.total > 0 && check.counts.left_to_page === check.total;
		return isAllLeft
			? { status: 'left_to_page', prices: {}, differences: [] }
			: outcomeOf( {}, [], 'nothing_to_buy' );
	}

	report();
	await save();
	try {
		const checkers = Array.from( { length: AT_A_TIME }, newChecker );
		while ( check.pending.length && ! host.signal?.aborted ) {
			await checkBatch( checkers );
			await save();
		}
		if ( ! host.signal?.aborted ) {
			check.checkout = await checkCheckout();
			report();
			await save();
		}
	} finally {
		for ( const { end } of visitors ) {
			await end().catch( () => {} );
		}
	}
	return check;
}
