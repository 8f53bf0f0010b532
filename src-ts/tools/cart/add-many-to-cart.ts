import { defineTool } from '../../core/tool';
import { ID } from '../fields';
import { OPTIONS, QUANTITY, runAdd } from './adding';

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
			items: {
				type: 'array',
				minItems: 1,
				maxItems: 10,
				items: {
					type: 'object',
					properties: {
						productId: ID,
						variationId: ID,
						options: OPTIONS,
						quantity: QUANTITY,
					},
					required: [ 'productId' ],
				},
			},
			requestId: { type: 'string', description: 'A retry with the same one adds nothing.' },
		},
		required: [ 'items' ],
	},
	run: runAdd,
} );
