import { withNotices } from '../../core/cart-notices';
import { storeNotices } from '../../core/checkout';
import { defineTool } from '../../core/tool';
import { withCart } from '../cart/cart-result';

export const chooseShipping = defineTool( {
	name: 'choose_shipping',
	title: 'Choose shipping',
	description: 'Selects the delivery or pickup that the user asked for, and returns the cart.',
	effect: 'write',
	needs: [ 'cart' ],
	input: {
		type: 'object',
		properties: {
			rate: {
				type: 'string',
				description:
					"A rate's name, or the user's word for it, such as 7-11. If none fits, the result lists them.",
			},
		},
		required: [ 'rate' ],
	},
	async run( { rate }, ports, signal ) {
		const { cart, checkoutUrl } = await ports.cart.chooseShipping( rate, signal );
		return withCart(
			{ status: 'ok', ...( cart.needsStore && { checkoutUrl } ) },
			withNotices( cart, storeNotices( cart ) )
		);
	},
} );
