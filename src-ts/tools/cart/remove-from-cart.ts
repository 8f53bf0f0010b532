import { defineTool } from '../../core/tool';
import { withCart } from './cart-result';
import { LINE_KEY } from '../fields';

export const removeFromCart = defineTool( {
	name: 'remove_from_cart',
	title: 'Remove from cart',
	description: 'Removes a cart line and returns the cart.',
	effect: 'write',
	needs: [ 'cart' ],
	input: {
		type: 'object',
		properties: { key: LINE_KEY },
		required: [ 'key' ],
	},
	async run( { key }, ports, signal ) {
		return withCart(
			{ status: 'ok' },
			( await ports.cart.setQuantity( key, 0, signal ) ).cart
		);
	},
} );
