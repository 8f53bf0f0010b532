import { defineTool } from '../../core/tool';
import { ID } from '../fields';
import { OPTIONS, QUANTITY, runAdd } from './adding';

export const addToCart = defineTool( {
	name: 'add_to_cart',
	title: 'Add to cart',
	description:
		'Adds a product and returns the cart with its total. Each call adds again. For a product with options, give options or variationId.',
	effect: 'write',
	needs: [ 'cart' ],
	page: 'product',
	input: {
		type: 'object',
		properties: {
			productId: {
				...ID,
				description: 'An id from search_products, not a position.',
			},
			variationId: ID,
			options: {
				...OPTIONS,
				description:
					'Choices and fields, named as get_product gives them, in the shop\'s language: [{"name":"Size","value":"M"}].',
			},
			quantity: { ...QUANTITY, description: 'Default 1.' },
			requestId: {
				type: 'string',
				description: 'Any unique text. A retry with the same one adds nothing.',
			},
		},
		required: [ 'productId' ],
	},
	run: runAdd,
} );
