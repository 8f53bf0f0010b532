import { __ } from '@wordpress/i18n';
import { fingerprint, type Cart, type CartPort } from '../core/cart';
import { isFailure } from '../core/results';
import { cartTable } from './cart-table';
import { el, fill, good, liveRegion, muted, panel, warning } from './dom';
import type { Lab } from './lab';
import { problemText } from './problems';

interface Preview {
	cart: Cart;
	/** The cart that it was made from. The checkout's own figures may differ, as by a fee. */
	madeFrom?: string;
	checkoutUrl: string;
}

export interface PreviewPanel {
	element: HTMLElement;
	isShown: () => boolean;
	clear: () => void;
}

/** Shows the last preview for as long as the cart stays as it was. */
export function createPreviewPanel( { toolbox, openMemory }: Lab, cart: CartPort ): PreviewPanel {
	const memory = openMemory< Preview >( 'preview' );
	const contents = liveRegion();
	let latest: Cart | undefined;

	function show( preview?: Preview ): void {
		memory.write( preview );
		contents.dataset.webmcpLab = preview ? 'preview' : '';
		if ( ! preview ) {
			fill(
				contents,
				muted(
					__(
						'No preview. One appears here when checkout is prepared, and goes when the cart changes.',
						'webmcp-lab'
					)
				)
			);
			return;
		}
		fill(
			contents,
			...cartTable( preview.cart ),
			good( __( 'No order has been created, and nothing has been paid.', 'webmcp-lab' ) ),
			el( 'a', { href: preview.checkoutUrl }, __( 'Go to checkout', 'webmcp-lab' ) )
		);
	}

	cart.onUpdate( ( state ) => {
		latest = state.cart;
		const preview = memory.read();
		if (
			preview &&
			( state.errors.length ||
				( preview.madeFrom ?? fingerprint( preview.cart ) ) !== fingerprint( latest ) )
		) {
			show();
		}
	} );
	toolbox.onCall( ( { tool, result } ) => {
		if ( tool !== 'prepare_checkout' ) {
			return;
		}
		if ( isFailure( result ) ) {
			show();
			fill( contents, warning( problemText( result ) ) );
		} else if ( latest ) {
			const shown = result.cart as Cart;
			show( {
				// The result may hold only one page of a long cart's lines.
				cart: result.more ? { ...shown, items: latest.items } : shown,
				madeFrom: fingerprint( latest ),
				checkoutUrl: String( result.checkoutUrl ),
			} );
		}
	} );
	show( memory.read() );

	return {
		element: panel( __( 'Checkout preview', 'webmcp-lab' ), contents ),
		isShown: () => memory.read() !== undefined,
		clear: () => show(),
	};
}
