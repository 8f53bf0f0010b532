import { ToolFailure } from '../../core/results';

const LONGEST_WAIT_MS = 45_000;

/** Whoever holds this Web Lock may change the cart. */
export const CART_LOCK = 'webmcp-lab-cart';

export type Queue = < T >( job: () => Promise< T >, before?: () => unknown ) => Promise< T >;

/** Runs jobs one at a time and in order, across the site's tabs where the browser can. */
export function createQueue(): Queue {
	let last: Promise< unknown > = Promise.resolve();
	return ( job, before ) => {
		const signal = AbortSignal.timeout( LONGEST_WAIT_MS );
		const turn = last
			.then( before )
			.then( () => {
				signal.throwIfAborted();
				// Plain http has no Web Locks. The lab's console still has to work there.
				return navigator.locks
					? navigator.locks.request( CART_LOCK, { signal }, job )
					: job();
			} )
			.catch( ( error: unknown ) => {
				throw error === signal.reason
					? new ToolFailure(
							'unavailable',
							'cart_busy',
							'Earlier cart calls are still waiting for the shop, so this one was not sent. Try again shortly.'
						)
					: error;
			} );
		last = turn.catch( () => {} );
		return turn;
	};
}
