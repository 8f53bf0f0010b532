import type { AddedItem } from '../../core/cart';
import type { Memory } from '../../core/memory';
import { pause } from '../../core/pause';
import { ToolFailure } from '../../core/results';
import type { Pages } from '../pages';
import { NoReply, TIMEOUT_MS, type Rest, type RestRequest } from '../rest';
import type { Passes } from './passes';
import type { StoreCart } from './store-cart';

/** Once a write has taken this long, no further request is begun for it. */
const PATIENCE_MS = 1.9 * TIMEOUT_MS;

const ATTEMPTS = 3;

export type WriteBody = Partial< AddedItem > & { passes?: Passes; quotes?: string[] } & {
	[ name in 'requestId' | 'key' | 'undo' | 'code' | 'rate_id' ]?: string;
};

export interface CartTransport {
	read: ( query?: object ) => Promise< StoreCart >;
	write: ( action: string, body: WriteBody, signal?: AbortSignal ) => Promise< StoreCart >;
}

const newOperationId = (): string => crypto.getRandomValues( new Uint32Array( 4 ) ).join( '-' );

const hasLinesOf = ( earlier: StoreCart, later: StoreCart ): boolean =>
	earlier.items.every( ( { key, quantity } ) =>
		later.items.some( ( item ) => item.key === key && item.quantity === quantity )
	);

/**
 * The browser's half of the protocol in includes/Shop/Cart/Gateway.php. A write whose reply is lost is
 * never sent again blindly: the server is first asked to settle it, as applied or barred for good.
 *
 * @param rest          The site's REST API.
 * @param holder        Keeps the Store API's nonce.
 * @param unsettled     Keeps a write that has had no reply, and so might still arrive, across a reload too.
 * @param onLateOutcome Gets the reply that settles a write which was reported as unknown.
 */
export function createCartTransport(
	rest: Rest,
	holder: Pick< Pages, 'nonce' >,
	unsettled: Memory< string >,
	onLateOutcome: ( store: StoreCart ) => Promise< void >
): CartTransport {
	const send = ( path: string, request: RestRequest ): Promise< StoreCart > =>
		rest< StoreCart >( `wc/store/v1/cart${ path }`, 'webmcp', {
			...request,
			headers: { Nonce: holder.nonce ?? '' },
			onResponse: ( { headers } ) =>
				( holder.nonce = headers.get( 'Nonce' ) ?? holder.nonce ),
		} );

	/** The write's report with the next request's figures. The write stands even if that request fails. */
	async function withFinalPrices( written: StoreCart ): Promise< StoreCart > {
		const { readAgain, outcome, stored, errors } = written.webmcp;
		const store =
			readAgain && ( await send( '', { query: { webmcp: 'read' } } ).catch( () => null ) );
		if ( store && ! store.webmcp.hasSession ) {
			throw new ToolFailure(
				'unavailable',
				'no_session',
				"The shop could not keep this shopper's session. Allow cookies for this site, then try again."
			);
		}
		// A line that has changed since is left to the next call, which has a notice for it.
		if ( ! store || ! hasLinesOf( written, store ) ) {
			return written;
		}
		// The shop tells only once why it took a coupon off.
		const toldOnce = errors.filter( ( { code } ) => code === 'coupon_removed' );
		return {
			...store,
			webmcp: {
				...store.webmcp,
				outcome,
				stored,
				errors: [ ...toldOnce, ...store.webmcp.errors ],
			},
		};
	}

	async function settle( operation: string, query?: object ): Promise< StoreCart > {
		const store = await send( '', {
			query: { ...query, webmcp: 'settle', operation },
		} );
		unsettled.write( undefined );
		return store;
	}

	async function settleLate( operation: string, query?: object ): Promise< StoreCart > {
		const store = await settle( operation, query );
		await onLateOutcome( store );
		return store;
	}

	async function settleBy( deadline: number, operation: string ): Promise< StoreCart > {
		for (
			let attempt = 0;
			attempt < ATTEMPTS && ( ! attempt || Date.now() < deadline );
			attempt++
		) {
			try {
				return await settle( operation );
			} catch {
				await pause( 200 );
			}
		}
		throw new ToolFailure(
			'unknown_outcome',
			'unconfirmed_write',
			'The shop did not confirm this change, and it may have been made. Call get_cart to see before trying again.'
		);
	}

	return {
		async read( query ) {
			const earlier = unsettled.read();
			const store = await ( earlier
				? settleLate( earlier, query )
				: send( '', { query: { ...query, webmcp: 'read' } } ) );
			return { ...store, webmcp: { ...store.webmcp, outcome: null } };
		},

		async write( action, { quantity, ...body }, signal ) {
			const earlier = unsettled.read();
			if ( earlier ) {
				await settleLate( earlier );
			}
			const deadline = Date.now() + PATIENCE_MS;
			for ( let attempt = 1; ; attempt++ ) {
				if ( signal?.aborted ) {
					throw new ToolFailure(
						'unavailable',
						'cancelled',
						'The call was cancelled, and the cart is unchanged. Call again if it is still wanted.'
					);
				}
				const operation = newOperationId();
				let written: StoreCart | undefined;
				unsettled.write( operation );
				try {
					written = await send( `/${ action }`, {
						query: { webmcp: 'write' },
						// WooCommerce 9.9 rejects a fraction under its own name, before the shop can say why.
						body: { ...body, amount: quantity, operation },
					} );
					unsettled.write( undefined );
					return await withFinalPrices( written );
				} catch ( error ) {
					const code = error instanceof ToolFailure && error.result.code;
					if ( error instanceof NoReply ) {
						const store = await settleBy( deadline, operation );
						if ( store.webmcp.outcome?.applied ) {
							return store;
						}
					} else {
						unsettled.write( undefined );
						// Nothing was stored: the nonce was old, or another request changed the cart meanwhile.
						if ( written || ( code !== 'no_session' && code !== 'not_saved' ) ) {
							throw error;
						}
					}
					if ( attempt === ATTEMPTS || code === 'timeout' || Date.now() > deadline ) {
						throw error;
					}
				}
			}
		},
	};
}
