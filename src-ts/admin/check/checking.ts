import apiFetch from '@wordpress/api-fetch';
import { createChecker } from '../../audit/checker';
import { readCheckoutTotal } from '../../audit/checkout-reading';
import { isFinished, isGreen, type Check } from '../../audit/outcome';
import { PLAN_ROUTE, type Plan, type Scope } from '../../audit/plan';
import { newCheck, runCheck } from '../../audit/run-check';
import { createGuest } from '../guest/guest';
import { openPage } from '../guest/page';
import { listItems, loadItems, saveItem } from '../history/store';

/** What the history's list shows of a check. */
export interface CheckSummary extends Pick< Check, 'startedAt' | 'counts' > {
	isFinished: boolean;
	isGreen: boolean;
	/** The names of what differs, to tell what got worse. */
	differing: string[];
}

const MOST_NAMED = 100;

function save( check: Check ): Promise< unknown > {
	const differing = check.products
		.filter( ( { status } ) => status === 'differs' )
		.map( ( { name } ) => name );
	const summary: CheckSummary = {
		startedAt: check.startedAt,
		counts: check.counts,
		isFinished: isFinished( check ),
		isGreen: isGreen( check ),
		differing: differing.slice( 0, MOST_NAMED ),
	};
	return saveItem( 'check', check.id, summary, check );
}

/** The one that the address names, or else the latest. */
export async function loadCheck(): Promise< Check | null > {
	const named = Number( new URLSearchParams( location.search ).get( 'check' ) );
	const id = named || ( await listItems( 'check' ) ).at( -1 )?.id;
	return ( await loadItems< Check >( 'check', id ? [ id ] : [] ) )[ 0 ] ?? null;
}

/** Begins a check of this scope, or goes on with an unfinished one. */
export async function checkShop(
	start: Scope | Check,
	signal: AbortSignal,
	onProgress: ( check: Check ) => void
): Promise< void > {
	const plan = await apiFetch< Plan >( {
		path: `/${ PLAN_ROUTE }?scope=${ typeof start === 'string' ? start : 'sample' }`,
	} );
	const first = typeof start === 'string' ? newCheck( plan, start ) : start;
	onProgress( first );
	const last = await runCheck( first, {
		signal,
		async newGuest() {
			const guest = createGuest( { preview: true } );
			return {
				...createChecker( guest.fetch, plan.shop ),
				async readCheckout( url ) {
					const page = await openPage( guest, url );
					return readCheckoutTotal( page.window.document, plan.shop ).finally(
						page.close
					);
				},
			};
		},
		loadEntries: ( ids ) => apiFetch( { path: `/${ PLAN_ROUTE }/products?ids=${ ids }` } ),
		onProgress( check, isBatchDone ) {
			onProgress( { ...check } );
			return isBatchDone && save( check );
		},
	} );
	if ( isFinished( last ) ) {
		await apiFetch( { path: `/${ PLAN_ROUTE }/finished`, method: 'POST', parse: false } );
	}
}
