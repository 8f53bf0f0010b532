import type { CartPort, CartState } from '../../core/cart';
import {
	asKnown,
	noticesFor,
	withNotices,
	withOwnWrite,
	type KnownCart,
} from '../../core/cart-notices';
import { isChargeOf, type Charge } from '../../core/checkout';
import { createEmitter } from '../../core/emitter';
import type { Memory } from '../../core/memory';
import type { Pages } from '../pages';
import type { Rest } from '../rest';
import { createCartTransport, type WriteBody } from './exactly-once';
import { addWithPasses, estimateWithPasses, type Passes } from './passes';
import { createQueue } from './queue';
import { toState, type StoreCart } from './store-cart';

export interface OpenPage {
	/** Lets a change that the shopper has begun go first. */
	beforeWrite: () => Promise< void >;
	/** Gets the Store API's own cart, before the next call may start. */
	afterWrite: ( store: StoreCart ) => Promise< void >;
}

/**
 * The shopper's cart, through the Store API and the shopper's own cookies.
 *
 * @param rest   The site's REST API.
 * @param pages  The pages that say what may be added, and what the checkout charges.
 * @param memory Keeps the cart that the agent was last told of, and a write that has had no reply.
 * @param page   The open page, if it shows the cart too.
 */
export function createCartApi(
	rest: Rest,
	pages: Pages,
	memory: Memory< KnownCart & { unsettled?: string } >,
	page?: OpenPage
): CartPort {
	const enqueue = createQueue();
	const updates = createEmitter< CartState >();

	const unsettled: Memory< string > = {
		read: () => memory.read()?.unsettled,
		write: ( operation ) =>
			memory.write( { coupons: [], lines: {}, ...memory.read(), unsettled: operation } ),
	};
	const transport = createCartTransport( rest, pages, unsettled, async ( store ) => {
		const state = toState( store );
		memory.write( withOwnWrite( remembered( store ), state ) );
		memory.write( knownBefore( store ) );
		updates.emit( state );
		await page?.afterWrite( store );
	} );

	function remembered( { webmcp: { account } }: StoreCart ): KnownCart {
		const kept = memory.read();
		// A guest's cart goes with them into their account. A member's is not for whoever comes next.
		const known = kept?.account && kept.account !== account ? undefined : kept;
		return { coupons: [], lines: {}, ...known, account };
	}

	/** The stored lines reveal what the shop trimmed before the agent had seen the cart at all. */
	function knownBefore( store: StoreCart ): KnownCart {
		const known = remembered( store );
		return { ...known, lines: { ...store.webmcp.stored, ...known.lines } };
	}

	function report( store: StoreCart, removesCoupon = false ): CartState {
		const state = toState( store );
		const notices = noticesFor( knownBefore( store ), state, removesCoupon );
		state.cart = withNotices( state.cart, notices );
		memory.write( asKnown( state ) );
		updates.emit( state );
		return state;
	}

	const inTurn = (
		job: () => Promise< StoreCart >,
		removesCoupon = false
	): Promise< CartState > =>
		enqueue( async () => {
			const store = await job();
			const state = report( store, removesCoupon );
			await page?.afterWrite( store );
			return state;
		}, page?.beforeWrite );

	const write = ( action: string, body: WriteBody, signal?: AbortSignal ): Promise< CartState > =>
		inTurn( () => transport.write( action, body, signal ), action === 'remove-coupon' );

	const quotesOf = ( passes: Passes ): string[] | undefined =>
		pages.quotes
			?.read()
			?.filter( ( { ids } ) => ids.some( ( id ) => id in passes ) )
			.map( ( { signed } ) => signed );

	const askCharge = (): Promise< Charge | null > =>
		pages.ask< Charge >( 'prepare_checkout', 'checkout', {} ).catch( () => null );

	return {
		read: ( query ) => enqueue( async () => report( await transport.read( query ) ) ),
		peek: () =>
			enqueue( async () => {
				const store = await transport.read();
				const state = toState( store );
				memory.write( knownBefore( store ) );
				updates.emit( state );
				return state;
			} ),
		preview: () =>
			enqueue( async () => {
				const charging = askCharge();
				const state = report( await transport.read( { tool: 'prepare_checkout' } ) );
				const charge = await charging;
				return [
					state,
					charge && ! isChargeOf( state.cart, charge ) ? await askCharge() : charge,
				];
			} ),
		add: ( request, signal ) =>
			inTurn( () =>
				addWithPasses( pages, request, ( passes ) =>
					transport.write(
						'add-item',
						{ ...request, passes, quotes: quotesOf( passes ) },
						signal
					)
				)
			),
		setQuantity: ( key, quantity, signal ) =>
			write( quantity ? 'update-item' : 'remove-item', { key, quantity }, signal ),
		undo: ( writeId ) => write( 'update-item', { undo: writeId } ),
		applyCoupon: ( code, signal ) => write( 'apply-coupon', { code }, signal ),
		removeCoupon: ( code, signal ) => write( 'remove-coupon', { code }, signal ),
		chooseShipping: ( rate, signal ) =>
			write( 'select-shipping-rate', { rate_id: rate }, signal ),
		estimateShipping: ( place ) => enqueue( () => estimateWithPasses( pages, place ) ),
		onUpdate: updates.listen,
	};
}
