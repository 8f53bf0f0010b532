import { withNotices } from '../../core/cart-notices';
import { defineTool } from '../../core/tool';
import { withCart } from './cart-result';
import { ID } from '../fields';

export const addToCart = defineTool( {
	name: 'add_to_cart',
	title: 'Add to cart',
	description:
		'Adds a product and returns the cart with its total. Each call adds again. For a product with options, give options or variationId.',
	effect: 'write',
	needs: [ 'cart' ],
	input: {
		type: 'object',
		properties: {
			productId: {
				...ID,
				description: 'An id from search_products, not a position.',
			},
			variationId: ID,
			options: {
				type: 'array',
				description: 'Such as [{"name":"size","value":"M"}].',
				items: {
					type: 'object',
					properties: {
						name: { type: 'string' },
						value: { type: 'string' },
					},
					required: [ 'name', 'value' ],
				},
			},
			quantity: {
				type: 'integer',
				minimum: 1,
				maximum: 9999,
				default: 1,
				description: 'Default 1.',
			},
			requestId: {
				type: 'string',
				description: 'Any unique text. A retry with the same one adds nothing.',
			},
		},
		required: [ 'productId' ],
	},
	async run( request, ports, signal ) {
		const { cart, added, replayed, repeated, changes } = await ports.cart.add(
			request,
			signal
		);
		const [ line ] = changes;
		const notices =
			repeated && line
				? [
						{
							code: 'repeated_add',
							message: `The same add was made moments ago, so the quantity is now ${ line.to }. To undo, call update_cart_item with key ${ line.key } and quantity ${ line.from }.`,
						},
					]
				: [];
		return withCart(
			{ status: 'ok', added, ...( replayed && { replayed } ) },
			withNotices( cart, notices ),
			{ key: line?.key }
		);
	},
} );
