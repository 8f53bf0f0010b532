import type { CartPort, CartState } from '../../core/cart';
import { asKnown, outsideChanges, withNotices, type KnownCart } from '../../core/cart-notices';
import { createEmitter } from '../../core/emitter';
import type { Memory } from '../../core/memory';
import type { Rest } from '../rest';
import { createCartTransport } from './exactly-once';
import { createQueue } from './queue';
import { toCart, type StoreCart } from './store-cart';

function toState( store: StoreCart ): CartState {
	const { outcome, checkoutUrl, checkout, errors } = store.webmcp;
	return {
		cart: toCart( store ),
		checkoutUrl,
		checkout,
		// Once a coupon has been taken off, the cart is in order again.
		errors: errors.filter( ( { code } ) => code !== 'coupon_removed' ),
		canPay: ! store.needs_payment || store.payment_methods.length > 0,
		changes: outcome?.changes ?? [],
		added: outcome?.added ?? 0,
		repeated: outcome?.repeated ?? false,
		replayed: outcome?.replayed ?? false,
	};
}

/**
 * The shopper's cart, through the Store API and the shopper's own cookies.
 *
 * @param rest       The site's REST API.
 * @param memory     Keeps the cart that the agent was last told of.
 * @param afterWrite Gets the Store API's own cart after each write, before the next call may start.
 */
export function createCartApi(
	rest: Rest,
	memory: Memory< KnownCart >,
	afterWrite?: ( store: StoreCart ) => void | Promise< void >
): CartPort {
	const transport = createCartTransport( rest );
	const enqueue = createQueue();
	const updates = createEmitter< CartState >();

	function knownBefore( store: StoreCart ): KnownCart {
		const known = memory.read();
		// The stored lines reveal what the shop trimmed before the agent had seen the cart at all.
		return {
			lines: { ...store.webmcp.stored, ...known?.lines },
			coupons: known?.coupons ?? [],
		};
	}

	function report( store: StoreCart, couponChange?: CartState[ 'couponChange' ] ): CartState {
		const state = { ...toState( store ), couponChange };
		const known = knownBefore( store );
		known.coupons = known.coupons.filter(
			( code ) => code.toLowerCase() !== couponChange?.code.toLowerCase()
		);
		state.cart = withNotices( state.cart, outsideChanges( known, state.cart, state.changes ) );
		memory.write( asKnown( state.cart ) );
		updates.emit( state );
		return state;
	}

	const write = (
		action: string,
		body: Record< string, unknown >,
		signal?: AbortSignal
	): Promise< CartState > =>
		enqueue( async () => {
			const store = await transport.write( action, body, signal );
			const state = report(
				store,
				typeof body.code === 'string'
					? { code: body.code, applied: action === 'apply-coupon' }
					: undefined
			);
			await afterWrite?.( store );
			return state;
		} );

	return {
		read: ( query ) =>
			enqueue( async () => {
				const settles = transport.isUnsettled();
				const store = await transport.read( query );
				if ( settles ) {
					await afterWrite?.( store );
				}
				return report( store );
			} ),
		peek: () =>
			enqueue( async () => {
				const store = await transport.read();
				const state = toState( store );
				memory.write( knownBefore( store ) );
				updates.emit( state );
				return state;
			} ),
		add: ( { productId, ...details }, signal ) =>
			write( 'add-item', { id: productId, ...details }, signal ),
		setQuantity: ( key, quantity, signal ) =>
			write( quantity ? 'update-item' : 'remove-item', { key, quantity }, signal ),
		restore: ( key ) => write( 'update-item', { key, restore: true } ),
		applyCoupon: ( code, signal ) => write( 'apply-coupon', { code }, signal ),
		removeCoupon: ( code, signal ) => write( 'remove-coupon', { code }, signal ),
		chooseShipping: ( rate, signal ) =>
			write( 'select-shipping-rate', { rate_id: rate }, signal ),
		estimateShipping: ( query ) =>
			enqueue( () =>
				rest( 'wc/store/v1/webmcp-lab/shipping', 'shippingStatus', {
					query,
				} )
			),
		onUpdate: updates.listen,
	};
}
