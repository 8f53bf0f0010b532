import { defineTool } from '../../core/tool';
import { withCart } from './cart-result';
import { PAGE } from '../fields';

export const getCart = defineTool( {
	name: 'get_cart',
	title: 'Show the cart',
	description: "Reads the cart's lines and totals from the shop.",
	effect: 'read',
	needs: [ 'cart' ],
	input: {
		type: 'object',
		properties: { page: { ...PAGE, description: 'Only for a long cart.' } },
	},
	async run( { page }, ports ) {
		return withCart( { status: 'ok' }, ( await ports.cart.read( { tool: 'get_cart' } ) ).cart, {
			page,
		} );
	},
} );
