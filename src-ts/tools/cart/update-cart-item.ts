import { withNotices } from '../../core/cart-notices';
import { defineTool } from '../../core/tool';
import { withCart } from './cart-result';
import { LINE_KEY } from '../fields';

export const updateCartItem = defineTool( {
	name: 'update_cart_item',
	title: 'Change a quantity',
	description: 'Sets the quantity of a cart line and returns the cart.',
	effect: 'write',
	needs: [ 'cart' ],
	input: {
		type: 'object',
		properties: {
			key: LINE_KEY,
			quantity: {
				type: 'number',
				minimum: 0,
				maximum: 9999,
				description: 'The new quantity; 0 removes.',
			},
		},
		required: [ 'key', 'quantity' ],
	},
	async run( { key, quantity }, ports, signal ) {
		const { cart } = await ports.cart.setQuantity( key, quantity, signal );
		const held = cart.items.find( ( item ) => item.key === key )?.quantity ?? 0;
		const message = `The shop set the quantity to ${ held }, not ${ quantity }.`;
		const notices = held === quantity ? [] : [ { code: 'quantity_adjusted', message } ];
		return withCart( { status: 'ok' }, withNotices( cart, notices ), { key } );
	},
} );
