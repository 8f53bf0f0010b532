import type { Cart, Notice } from '../../core/cart';
import { withNotices } from '../../core/cart-notices';
import {
	asCharged,
	currencyNotices,
	isChargeOf,
	storeNotices,
	totalMayChange,
	type Charge,
} from '../../core/checkout';
import { compact, ToolFailure } from '../../core/results';
import { NO_INPUT } from '../../core/schema';
import { defineTool } from '../../core/tool';
import { withCart } from '../cart/cart-result';

const SHIPPING_WARNINGS: Partial< Record< Cart[ 'shippingStatus' ], string > > = {
	not_calculated: 'The total has no shipping yet. It is worked out from the address at checkout.',
	unavailable:
		"The total has no shipping: the shop has no rate for the shopper's current location.",
};

const NO_PAYMENT: Notice = {
	code: 'no_payment_method',
	message: 'The shop offers no payment method for this cart, so checkout may not be possible.',
};

const LOG_IN: Notice = {
	code: 'login_needed',
	message: 'The shopper must log in before ordering. checkoutUrl asks for that.',
};

const MOST_METHODS_NAMED = 3;

function reasonsForChange( cart: Cart, charge: Charge | null, pageMayShow?: number ): string[] {
	const others = ( charge?.otherTotals ?? [] ).map(
		( { paymentMethod, currency, total } ) => `${ currency } ${ total } with ${ paymentMethod }`
	);
	return [
		! ( charge && isChargeOf( cart, charge ) ) &&
			'The total could not be confirmed: checkoutUrl has the final one.',
		pageMayShow !== undefined &&
			`The checkout page may show ${ pageMayShow } until it counts paymentMethod, which this total does.`,
		others.length > 0 &&
			`The total depends on the payment method, such as ${ others.slice( 0, MOST_METHODS_NAMED ).join( '; ' ) }.`,
		( charge?.dependsOnAddress || SHIPPING_WARNINGS[ cart.shippingStatus ] ) &&
			'Shipping or tax may change once the shopper gives an address at checkoutUrl.',
	].filter( ( reason ) => typeof reason === 'string' );
}

export const prepareCheckout = defineTool( {
	name: 'prepare_checkout',
	title: 'Preview checkout',
	description:
		'Shows the user a checkout preview with the total for paymentMethod. Creates no order and pays nothing: the user finishes at checkoutUrl.',
	effect: 'read',
	needs: [ 'cart' ],
	page: 'checkout',
	input: NO_INPUT,
	async run( _input, ports ) {
		const [ state, charge ] = await ports.cart.preview();
		const { cart, checkoutUrl, errors } = state;
		if ( ! cart.items.length ) {
			throw new ToolFailure(
				'needs_input',
				'empty_cart',
				'The cart is empty. Ask the user which product to add.',
				{ cart }
			);
		}
		if ( errors.length ) {
			const reasons = errors.map( ( { message } ) => message ).join( ' ' );
			return withCart(
				new ToolFailure(
					'refused',
					'cart_has_errors',
					`The cart must be corrected before checkout. ${ reasons }`
				).result,
				cart
			);
		}

		const charged = charge ? asCharged( cart, charge ) : cart;
		const paymentMethod = charge?.paymentMethod ?? undefined;
		const canPay = charge ? paymentMethod || ! charge.amounts.total : state.canPay;
		const pageMayShow =
			charge?.firstTotal === charged.totals.total ? undefined : charge?.firstTotal;
		const shippingWarning = SHIPPING_WARNINGS[ charged.shippingStatus ];
		return withCart(
			compact( {
				status: 'preview_ready',
				checkoutUrl,
				orderCreated: false,
				paid: false,
				paymentMethod,
				pageMayShow,
			} ),
			withNotices( charged, [
				...( shippingWarning
					? [ { code: `shipping_${ charged.shippingStatus }`, message: shippingWarning } ]
					: [] ),
				...( canPay ? [] : [ NO_PAYMENT ] ),
				...( charge?.loginNeeded ? [ LOG_IN ] : [] ),
				...currencyNotices( cart.currency, charged.currency ),
				...totalMayChange( reasonsForChange( charged, charge, pageMayShow ) ),
				...storeNotices( charged ),
			] )
		);
	},
} );
