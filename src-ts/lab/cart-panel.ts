import { __ } from '@wordpress/i18n';
import type { CartPort, CartState } from '../core/cart';
import { cartTable } from './cart-table';
import {
	afterReply,
	button,
	el,
	fill,
	liveRegion,
	muted,
	panel,
	row,
	warning,
	type Child,
} from './dom';
import { errorText } from './problems';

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
	const problem = liveRegion();
	const report = ( error: unknown ): void => fill( problem, warning( errorText( error ) ) );
	const refresh = (): unknown => cart.peek().catch( report );

	cart.onUpdate(
		afterReply( ( state: CartState ) => {
			fill( problem );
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
		problem,
		row(
			...actions,
			button( __( 'Empty cart', 'webmcp-lab' ), () =>
				beforeReset()
					.then( () => empty( cart ) )
					.catch( report )
			)
		)
	);
}
