import type { Cart, Notice } from '../../core/cart';
import { withNotices } from '../../core/cart-notices';
import { ToolFailure } from '../../core/results';
import { NO_INPUT } from '../../core/schema';
import { defineTool } from '../../core/tool';
import { withCart } from '../cart/cart-result';

const SHIPPING_WARNINGS: Partial< Record< Cart[ 'shippingStatus' ], string > > = {
	not_calculated: 'The total has no shipping yet. It is worked out from the address at checkout.',
	unavailable:
		"The total has no shipping: the shop has no rate for the shopper's current location.",
};

export const prepareCheckout = defineTool( {
	name: 'prepare_checkout',
	title: 'Preview checkout',
	description:
		'Shows the user a checkout preview with the current total. Creates no order and pays nothing: the user finishes at checkoutUrl.',
	effect: 'read',
	needs: [ 'cart' ],
	input: NO_INPUT,
	async run( _input, ports ) {
		const { cart, checkoutUrl, errors, canPay } = await ports.cart.read();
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

		const warnings: Notice[] = [];
		const shippingWarning = SHIPPING_WARNINGS[ cart.shippingStatus ];
		if ( shippingWarning ) {
			warnings.push( {
				code: `shipping_${ cart.shippingStatus }`,
				message: shippingWarning,
			} );
		}
		if ( ! canPay ) {
			warnings.push( {
				code: 'no_payment_method',
				message:
					'The shop offers no payment method for this cart, so checkout may not be possible.',
			} );
		}
		return withCart(
			{
				status: 'preview_ready',
				checkoutUrl,
				orderCreated: false,
				paid: false,
			},
			withNotices( cart, warnings )
		);
	},
} );
