import { ToolFailure } from '../../core/results';

const LONGEST_WAIT_MS = 45_000;

export type Queue = < T >( job: () => Promise< T > ) => Promise< T >;

/** Runs jobs one at a time and in order, across the site's tabs where the browser can. */
export function createQueue(): Queue {
	let last: Promise< unknown > = Promise.resolve();
	return ( job ) => {
		const signal = AbortSignal.timeout( LONGEST_WAIT_MS );
		const turn = last
			.then( () => {
				signal.throwIfAborted();
				// Plain http has no Web Locks. The lab's console still has to work there.
				return navigator.locks
					? navigator.locks.request( 'webmcp-lab-cart', { signal }, job )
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
