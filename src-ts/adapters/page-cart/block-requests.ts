import { CART_LOCK } from '../cart/queue';
import type { StoreCart } from '../cart/store-cart';
import { TIMEOUT_MS } from '../rest';
import type { Backlog } from './backlog';
import type { BlockFields } from './block-fields';
import { CART_REQUEST, type FetchHolder } from './cart-request';
import { waitWhile } from './waiting';

const MESSAGE_MS = 500;

interface Update {
	key?: string;
	quantity?: number;
	webmcp_lab_seen?: string;
}

export interface BlockRequests {
	/** Whether a change by the shopper is on its way. Its reply will bring the cart. */
	isChanging: () => boolean;
	/** Answers the reads that `announce` sets off with this cart. Returns whether there were any. */
	answerWith: ( store: StoreCart, announce: () => void ) => boolean;
}

/** Runs the job in its turn among the tools' calls, or without one if they hang. */
async function inTurn< T >( job: () => Promise< T > ): Promise< T > {
	const signal = AbortSignal.timeout( TIMEOUT_MS );
	return navigator.locks
		.request( CART_LOCK, { signal }, job )
		.catch( ( error ) => ( error === signal.reason ? job() : Promise.reject( error ) ) );
}

/**
 * The blocks send the quantity that a line should have, worked out from the one that they show. So their changes take
 * turns with the tools', and a step up or down is counted from what the tools have made of the line meanwhile.
 *
 * @param holder   Has the page's fetch().
 * @param backlog  What the tools have changed, and the blocks do not show yet.
 * @param fields   The blocks' quantity fields.
 * @param onChange Called once the shopper has changed the cart.
 */
export function guardBlockRequests(
	holder: FetchHolder,
	backlog: Backlog,
	fields: BlockFields,
	onChange: () => void
): BlockRequests {
	const usual = holder.fetch;
	let changing = 0;
	let ready: { store: StoreCart; isRead: boolean } | undefined;

	/** Gives the page a reply that holds the tools' changes up to this place in the backlog. */
	async function handOver(
		response: Response,
		place: number,
		signal?: AbortSignal | null
	): Promise< Response > {
		if ( ! response.ok || ! backlog.since( backlog.shown ).length ) {
			return response;
		}
		const body = await response.clone().json();
		if ( body.responses?.every( ( { status }: Response ) => status >= 300 ) ) {
			return response;
		}
		await waitWhile( fields.isSending );
		signal?.throwIfAborted();
		// A change that the page has lined up leaves as the reply is read, and still counts from the older cart.
		const noteShown = (): void => backlog.showUpTo( place );
		fields.watch();
		setTimeout( noteShown, 50 );
		return Object.assign( response, { json: async () => ( setTimeout( noteShown ), body ) } );
	}

	async function read(
		...[ address, request ]: Parameters< typeof fetch >
	): Promise< Response > {
		if ( ready ) {
			const { store } = Object.assign( ready, { isRead: true } );
			// A real body would be read a task later, after the tool's result.
			return Object.assign( new Response(), { json: async () => structuredClone( store ) } );
		}
		const place = backlog.end();
		const response = await usual( address, request );
		return place < backlog.end()
			? read( address, request )
			: handOver( response, place, request?.signal );
	}

	async function change(
		address: string,
		{ signal, ...request }: RequestInit
	): Promise< Response > {
		const body = JSON.parse( String( request.body ) );
		const parts: { path: string; body?: Update }[] = body.requests ?? [
			{ path: address, body },
		];
		const updates = parts.flatMap( ( part ) =>
			part.path.includes( 'update-item' ) && part.body ? [ part.body ] : []
		);
		for ( const update of body.requests ? [] : updates ) {
			// Without a quantity the route only gives the cart.
			if ( fields.isEcho( String( update.key ), Number( update.quantity ) ) ) {
				delete update.quantity;
			}
		}
		const [ from, isTyped, shown ] = [ backlog.shown, fields.isTyped(), fields.held() ];
		let place = from;
		fields.noteSent();
		const response = await inTurn( async () => {
			// Its turn may end before its message arrives. A write that failed sends none.
			await waitWhile( () => backlog.isExpecting, MESSAGE_MS );
			backlog.isExpecting = false;
			signal?.throwIfAborted();
			for ( const update of updates ) {
				const key = String( update.key );
				if ( update.quantity && ! isTyped ) {
					update.quantity = backlog.carryOver(
						from,
						key,
						update.quantity,
						shown?.[ key ]
					);
				}
				update.webmcp_lab_seen = backlog.lastCounted( from, key );
			}
			place = backlog.end();
			// Once sent, it is not cancelled: the next change must wait for it.
			return usual( address, { ...request, body: JSON.stringify( body ) } );
		} );
		signal?.throwIfAborted();
		onChange();
		return handOver( response, place, signal );
	}

	holder.fetch = ( address, request ) => {
		if ( ! CART_REQUEST.test( String( address ) ) ) {
			return usual( address, request );
		}
		if ( typeof request?.body !== 'string' || ! request.body.startsWith( '{' ) ) {
			const isRead = /cart(\?|&|$)/.test( String( address ) ) && ! request?.body;
			return isRead ? read( address, request ) : usual( address, request );
		}
		changing++;
		return change( String( address ), request ).finally( () =>
			setTimeout( () => changing--, 60 )
		);
	};

	return {
		isChanging: () => changing > 0,
		answerWith( store, announce ) {
			const answer = ( ready = { store, isRead: false } );
			try {
				announce();
			} finally {
				ready = undefined;
			}
			return answer.isRead;
		},
	};
}
