import apiFetch from '@wordpress/api-fetch';
import { tabMemory } from '../../adapters/tab-memory';
import { isFinished, isGreen, type Check } from '../../audit/outcome';
import { PLAN_ROUTE, type Plan, type Scope } from '../../audit/plan';
import { newCheck, runCheck } from '../../audit/run-check';
import { problemText } from '../../audit/wording';
import type { Memory } from '../../core/memory';
import { messageOf } from '../../evals/errors';
import { siteStore } from '../../evals/store/site-store';
import { adminSite } from '../config';

/** The check in progress, product by product. The history gets it only after each batch. */
const inThisTab = (): Memory< Check > => tabMemory( adminSite().restRoot, 'check' );

/** Oldest first. */
export const loadChecks = async (): Promise< Check[] > =>
	( ( await siteStore.read( 'check' ) ) as Check[] ).sort( ( a, b ) =>
		a.startedAt.localeCompare( b.startedAt )
	);

/** The one that the address names, or else the latest. */
export async function loadCheck(): Promise< Check | undefined > {
	const [ named, checks, own ] = [
		new URLSearchParams( location.search ).get( 'check' ),
		await loadChecks(),
		inThisTab().read(),
	];
	const check = checks.find( ( { id } ) => id === named ) ?? checks.at( -1 );
	const isAhead =
		own &&
		( own.id === check?.id
			? own.pending.length < check.pending.length
			: ! named && own.startedAt > ( check?.startedAt ?? '' ) );
	return isAhead ? own : check;
}

/** Begins a check of this scope, or goes on with an unfinished one. */
export async function checkShop(
	start: Scope | Check,
	signal: AbortSignal,
	onProgress: ( check: Check, isWaiting: boolean ) => void
): Promise< void > {
	const plan = await apiFetch< Plan >( {
		path: `/${ PLAN_ROUTE }?scope=${ typeof start === 'string' ? start : 'none' }`,
	} );
	if ( typeof start === 'string' ) {
		history.replaceState( null, '', adminSite().checkUrl );
	}
	await runCheck( typeof start === 'string' ? newCheck( plan, start ) : start, plan, {
		signal,

		loadEntries: ( ids ) => apiFetch( { path: `/${ PLAN_ROUTE }/products?ids=${ ids }` } ),
		async save( check ) {
			await siteStore.put( 'check', [ check ] );
			inThisTab().write( undefined );
			if ( isFinished( check ) ) {
				await apiFetch( {
					path: `/${ PLAN_ROUTE }/finished`,
					method: 'POST',
					data: { isGreen: isGreen( check ) },
				} );
			}
		},
		onProgress( check, isWaiting ) {
			inThisTab().write( check );
			onProgress( check, isWaiting );
		},
	} ).catch( ( error: unknown ) =>
		signal.aborted
			? undefined
			: Promise.reject( new Error( problemText( messageOf( error ) ) ) )
	);
}
