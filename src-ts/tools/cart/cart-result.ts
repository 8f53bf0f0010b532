import type { Cart } from '../../core/cart';
import { pageAfter, RESULT_BUDGET, splitList } from '../../core/paging';
import type { Result } from '../../core/results';

/** Leaves room in the budget for the totals and a notice. */
const LINES_BUDGET = 850;

const bytes = ( result: Result ): number =>
	new TextEncoder().encode( JSON.stringify( result ) ).length;

/**
 * Puts the cart into a result. Of a cart too long for that it shows one page of lines: the page
 * asked for, or the one with the line that changed. The totals are always those of the whole cart.
 * The other rates are given only if the result is then shorter than `roomForRates` bytes.
 */
export function withCart(
	result: Result,
	full: Cart,
	{
		page = 1,
		key,
		roomForRates = RESULT_BUDGET,
	}: { page?: number; key?: string; roomForRates?: number } = {}
): Result {
	const { otherRates, ...bare } = full;
	const cart = bytes( { ...result, cart: full } ) < roomForRates ? full : bare;
	const whole = { ...result, cart };
	if ( page === 1 && JSON.stringify( whole ).length <= RESULT_BUDGET ) {
		return whole;
	}
	const pages = splitList( cart.items, LINES_BUDGET );
	const shown =
		pages.findIndex( ( lines ) => lines.some( ( line ) => line.key === key ) ) + 1 || page;
	const nextPage = pageAfter( shown, pages.length );
	if ( shown === 1 && ! nextPage ) {
		return whole;
	}
	const items = pages[ shown - 1 ] ?? [];
	return {
		...result,
		cart: { ...cart, items },
		nextPage,
		more: `Page ${ shown } of ${ pages.length }: ${ items.length } of ${ cart.items.length } lines. Totals cover all. Call get_cart with page for the others.`,
	};
}
