import type { AddRequest, CartPort, Notice } from '../../core/cart';
import { withNotices } from '../../core/cart-notices';
import type { Result } from '../../core/results';
import { ID } from '../fields';
import { withCart } from './cart-result';

export const OPTIONS = {
	type: 'array',
	items: {
		type: 'object',
		properties: { name: { type: 'string' }, value: { type: 'string' } },
		required: [ 'name', 'value' ],
	},
} as const;

/** The server refuses a fraction where the shop sells whole units. */
export const QUANTITY = { type: 'number', minimum: 0.001, maximum: 9999, default: 1 } as const;

export const ITEMS = {
	type: 'array',
	minItems: 1,
	maxItems: 10,
	items: {
		type: 'object',
		properties: { productId: ID, variationId: ID, options: OPTIONS, quantity: QUANTITY },
		required: [ 'productId' ],
	},
} as const;

/** In bytes. An add is the most frequent write, and its result is read each time. */
const ADD_BUDGET = 480;

/** Makes the add, and warns of a repeat or of a quantity that the shop changed. */
export async function runAdd(
	request: AddRequest,
	ports: { cart: CartPort },
	signal?: AbortSignal
): Promise< Result > {
	const { cart, added, replayed, repeated, changes } = await ports.cart.add( request, signal );
	const [ line ] = changes;
	const isList = 'items' in request;
	const notices: Notice[] = [];
	if ( repeated && line ) {
		notices.push( {
			code: 'repeated_add',
			message: isList
				? 'The same add was made moments ago, so these lines have grown twice.'
				: `The same add was made moments ago, so the quantity is now ${ line.to }. To undo, call update_cart_item with key ${ line.key } and quantity ${ line.from }.`,
		} );
	}
	if ( ! isList && ! replayed && added !== request.quantity ) {
		notices.push( {
			code: 'quantity_adjusted',
			message: `The shop took the add, but the quantity grew by ${ added }. Do not add it again.`,
		} );
	}
	return withCart(
		{ status: 'ok', added, ...( replayed && { replayed } ) },
		withNotices( cart, notices ),
		{ key: line?.key, roomForRates: ADD_BUDGET }
	);
}
