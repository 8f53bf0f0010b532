import { defineTool } from '../../core/tool';
import { ITEMS, runAdd } from './adding';

export const addManyToCart = defineTool( {
	name: 'add_many_to_cart',
	title: 'Add several to cart',
	description: 'Adds up to 10 products, all or none, and returns the cart. Each call adds again.',
	effect: 'write',
	needs: [ 'cart' ],
	page: 'product',
	input: {
		type: 'object',
		properties: {
			items: ITEMS,
			requestId: { type: 'string', description: 'A retry with the same one adds nothing.' },
		},
		required: [ 'items' ],
	},
	run: runAdd,
} );
