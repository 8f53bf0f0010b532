import type { AddRequest, CartPort } from '../../core/cart';
import type { Failure, ToolFailure } from '../../core/results';
import type { Pages } from '../pages';

/** A little less than the server allows. */
const PASS_LIFE_MS = 280_000;

/** So that one shopper does not take all of a small host's PHP workers. */
const READS_AT_A_TIME = 3;

/** By product id: its page's pass, or its refusal. */
export type Passes = Record< number, string | Failure | undefined >;

/**
 * Makes an add with a pass from each product's page. A refusal is sent too, so that the server can tell a retry, and
 * give all of a list's causes at once.
 *
 * @param pages   Keeps the passes of earlier reads.
 * @param request The add.
 * @param write   Sends it.
 * @param tool    The one that the pages are asked as.
 * @param isRetry Whether a pass has ended once already.
 */
export async function addWithPasses< Result >(
	pages: Pages,
	request: AddRequest,
	write: ( passes: Passes ) => Promise< Result >,
	tool = 'items' in request ? 'add_many_to_cart' : 'add_to_cart',
	isRetry = false
): Promise< Result > {
	const items = 'items' in request ? request.items : [ request ];
	const ids = [ ...new Set( items.map( ( { productId } ) => productId ) ) ];

	async function read( productId: number, member?: number ): Promise< Passes[ number ] > {
		try {
			await pages.ask( tool, 'product', { productId, member } );
			return pages.passes.get( member ?? productId )?.pass;
		} catch ( error ) {
			const { groupId, ...refusal } = ( error as ToolFailure ).result;
			if ( refusal.status === 'unavailable' ) {
				throw error;
			}
			// What its own page does not offer, its group's may.
			const fromGroup = groupId && ! member && ( await read( Number( groupId ), productId ) );
			return typeof fromGroup === 'string' ? fromGroup : ( refusal as Failure );
		}
	}

	const passes: Passes = {};
	const waiting = [ ...ids ];
	async function work(): Promise< void > {
		for ( let id; ( id = waiting.shift() ); ) {
			const { pass, time = 0 } = pages.passes.get( id ) ?? {};
			passes[ id ] = Date.now() - time < PASS_LIFE_MS ? pass : await read( id );
		}
	}
	await Promise.all( Array.from( { length: READS_AT_A_TIME }, work ) );

	return write( passes ).catch( ( error: ToolFailure ) => {
		// The shop may have changed since an earlier read, so the next add reads anew.
		const hasEnded = /"page_unread"/.test( JSON.stringify( error.result ) );
		if ( hasEnded || error.result?.status === 'refused' ) {
			ids.forEach( ( id ) => pages.passes.delete( id ) );
		}
		if ( hasEnded && ! isRetry ) {
			return addWithPasses( pages, request, write, tool, true );
		}
		throw error;
	} );
}

/** Items are priced only where they could be added. */
export function estimateWithPasses(
	pages: Pages,
	query: Parameters< CartPort[ 'estimateShipping' ] >[ 0 ]
): ReturnType< CartPort[ 'estimateShipping' ] > {
	const { items } = query;
	const ask = ( passes?: Passes ): ReturnType< CartPort[ 'estimateShipping' ] > =>
		pages.ask( 'estimate_shipping', 'checkout', { ...query, passes } );
	return items ? addWithPasses( pages, { items }, ask, 'add_to_cart' ) : ask();
}
