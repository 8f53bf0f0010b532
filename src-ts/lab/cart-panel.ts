import { __ } from '@wordpress/i18n';
import type { CartPort, CartState } from '../core/cart';
import { cartTable } from './cart-table';
import { afterReply, button, el, fill, muted, panel, row, type Child } from './dom';
import { createReportLine } from './report-line';

/** Emptying prepares a task and is no part of it, so it stays off the record. */
export async function empty( cart: CartPort ): Promise< void > {
	const { items, coupons = [] } = ( await cart.read() ).cart;
	for ( const code of coupons ) {
		await cart.removeCoupon( code );
	}
	// Removing a line can take others with it, such as the parts of a bundle.
	let left = items;
	for ( const { key } of items ) {
		if ( left.some( ( item ) => item.key === key ) ) {
			left = ( await cart.setQuantity( key, 0 ) ).cart.items;
		}
	}
}

export function cartPanel(
	cart: CartPort,
	beforeReset: () => Promise< unknown >,
	...actions: Child[]
): HTMLElement {
	const contents = el( 'div', {}, muted( __( 'Reading the cart…', 'webmcp-lab' ) ) );
	const report = createReportLine();
	const refresh = (): unknown => report.after( async () => void ( await cart.peek() ) );
	const reset = (): unknown => report.after( () => beforeReset().then( () => empty( cart ) ) );

	cart.onUpdate(
		afterReply( ( state: CartState ) => {
			fill( report.element );
			fill(
				contents,
				...( state.cart.items.length
					? cartTable( state.cart )
					: [ muted( __( 'The cart is empty.', 'webmcp-lab' ) ) ] )
			);
		} )
	);
	refresh();
	// The cart may have been changed in another tab, or on another page before Back.
	document.addEventListener( 'visibilitychange', () => document.hidden || refresh() );

	return panel(
		__( 'Cart', 'webmcp-lab' ),
		contents,
		report.element,
		row( ...actions, button( __( 'Empty cart', 'webmcp-lab' ), reset ) )
	);
}
