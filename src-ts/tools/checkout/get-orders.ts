import type { Order } from '../../core/checkout';
import { pageOfList, splitList } from '../../core/paging';
import { defineTool } from '../../core/tool';
import { PAGE } from '../fields';

/** Leaves room in a result for the order's other fields. */
const ITEMS_BUDGET = 1050;

/** An order too long for one result goes on over the next pages. */
function inParts( order: Order ): object[] {
	const parts = splitList( order.items, ITEMS_BUDGET );
	return parts.map( ( items, index ) => ( {
		...order,
		items,
		...( parts.length > 1 && { part: `${ index + 1 } of ${ parts.length }` } ),
	} ) );
}

export const getOrders = defineTool( {
	name: 'get_orders',
	title: 'Get recent orders',
	description:
		"Lists the logged-in user's own orders, newest first, with status, lines and total.",
	effect: 'read',
	untrusted: true,
	needs: [ 'catalog' ],
	page: 'myaccount',
	input: {
		type: 'object',
		properties: { limit: { type: 'integer', minimum: 1, maximum: 20, default: 5 }, page: PAGE },
	},
	async run( { limit, page }, { fetchAnswer } ) {
		const { orders } = await fetchAnswer< { orders: Order[] } >( { limit } );
		return {
			status: orders.length ? 'ok' : 'no_results',
			...pageOfList( 'orders', orders.flatMap( inParts ), page ),
			...( ! orders.length && {
				hint: 'This account has no orders. One placed as a guest is not listed.',
			} ),
		};
	},
} );
