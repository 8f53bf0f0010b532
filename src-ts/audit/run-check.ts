import type { Checker } from './checker';
import { outcomeOf, type Check, type Outcome } from './outcome';
import type { Entry, Plan, Scope } from './plan';

export interface CheckingGuest extends Checker {
	/** Runs the checkout page as this guest. */
	readCheckout: ( url: string ) => Promise< number | undefined >;
}

/** What the admin screen and the command each supply. */
export interface CheckHost {
	newGuest: () => Promise< CheckingGuest >;
	loadEntries: ( ids: number[] ) => Promise< Entry[] >;
	/** Awaited, and told whether a batch has just ended. */
	onProgress: ( check: Check, isBatchDone: boolean ) => unknown;
	signal?: AbortSignal;
}

const AT_A_TIME = 2;
const BATCH = 50;
/** So that a check of any shop fits in the history. Differences past this are still counted. */
const MOST_KEPT = { agrees: 200, not_checked: 500, left_to_page: 200, differs: 2000 };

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

async function checkCheckout( { products }: Check, host: CheckHost ): Promise< Outcome > {
	const buyable = products.filter( ( { purchase } ) => purchase );
	const purchase = (
		buyable.find( ( { status, prices } ) => status === 'agrees' && prices.cart ) ?? buyable[ 0 ]
	)?.purchase;
	if ( ! purchase ) {
		return outcomeOf( {}, [], 'nothing_to_buy' );
	}
	const guest = await host.newGuest();
	try {
		const { total: tools, pageMayShow, url } = await guest.preview( purchase );
		const page = await guest.readCheckout( url );
		// The Checkout block may show its payment method's fee only once the order is placed.
		const differs = page !== undefined && page !== tools && page !== pageMayShow;
		return outcomeOf(
			{ tools, page },
			differs ? [ { aspect: 'total', tools, page } ] : [],
			page === undefined ? 'unknown_layout' : undefined
		);
	} catch ( error ) {
		return outcomeOf( {}, [], String( Object( error ).message ) );
	} finally {
		await guest.end().catch( () => {} );
	}
}

/** Checks what is pending, then the checkout. After an abort, the check that it gives can be run again. */
export async function runCheck( start: Check, host: CheckHost ): Promise< Check > {
	const check = structuredClone( start );
	const guests: CheckingGuest[] = [];
	const done = new Set< number >();

	async function work( guest: CheckingGuest, entries: Entry[] ): Promise< void > {
		for ( let entry; ! host.signal?.aborted && ( entry = entries.shift() ); ) {
			const outcome = await guest.checkProduct( entry );
			if ( ++check.counts[ outcome.status ] <= MOST_KEPT[ outcome.status ] ) {
				check.products.push( { ...entry, ...outcome } );
			}
			done.add( entry.id );
			await host.onProgress( check, false );
		}
	}

	try {
		while ( guests.length < AT_A_TIME ) {
			guests.push( await host.newGuest() );
		}
		while ( check.pending.length && ! host.signal?.aborted ) {
			const ids = check.pending.slice( 0, BATCH );
			const entries = await host.loadEntries( ids );
			// Some may have been deleted since the check began.
			const gone = ids.filter( ( id ) => ! entries.some( ( entry ) => entry.id === id ) );
			check.total -= gone.length;
			await Promise.all( guests.map( ( guest ) => work( guest, entries ) ) );
			check.pending = check.pending.filter(
				( id ) => ! done.has( id ) && ! gone.includes( id )
			);
			await host.onProgress( check, true );
		}
	} finally {
		await Promise.allSettled( guests.map( ( guest ) => guest.end() ) );
	}
	if ( ! host.signal?.aborted ) {
		check.checkout = await checkCheckout( check, host );
		await host.onProgress( check, true );
	}
	return check;
}
