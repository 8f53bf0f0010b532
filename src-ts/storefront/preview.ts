import { fingerprint, type Cart, type CartPort } from '../core/cart';
import type { Wording } from '../core/storefront';
import type { Toolbox } from '../core/toolbox';
import { el } from '../view/elements';
import { moneyText } from '../view/money';
import type { Tray } from './tray';

/** How the page's own blocks and jQuery scripts announce a change by the shopper. */
const BLOCK_EVENTS = [
	'wc-blocks_store_sync_required',
	'wc-blocks_added_to_cart',
	'wc-blocks_removed_from_cart',
];
const JQUERY_EVENTS =
	'added_to_cart removed_from_cart updated_cart_totals updated_checkout wc_cart_emptied';

function table(
	{ items, totals, currency, taxIncluded, shippingStatus }: Cart,
	text: Wording
): HTMLElement {
	const row = ( label: string, amount: number | null | undefined ): HTMLElement | false =>
		amount !== undefined &&
		el(
			'tr',
			{},
			el( 'th', { scope: 'row' }, label ),
			el( 'td', {}, amount === null ? text.noShipping : moneyText( amount, currency ) )
		);
	return el(
		'table',
		{},
		el(
			'tbody',
			{},
			...items.map( ( { name, options = {}, quantity, lineTotal } ) =>
				row(
					`${ [ name, ...Object.values( options ) ].join( ' / ' ) } × ${ quantity }`,
					lineTotal
				)
			)
		),
		el(
			'tfoot',
			{},
			row( text.subtotal, totals.subtotal ),
			row( text.discount, totals.discount && -totals.discount ),
			row( text.fees, totals.fees ),
			shippingStatus !== 'not_needed' && row( text.shipping, totals.shipping ),
			row( taxIncluded ? text.taxIncluded : text.tax, totals.tax ),
			row( text.total, totals.total )
		)
	);
}

/** Shows the agent's checkout preview until the shopper dismisses it, or the cart is no longer that one. */
export function showPreviews(
	{ text, addCard }: Tray,
	toolbox: Toolbox,
	carts: [ CartPort, CartPort ]
): void {
	let latest: Cart | undefined;
	let shown: string | undefined;
	const card = addCard( 'preview', () => ( shown = undefined ) );

	for ( const port of carts ) {
		port.onUpdate( ( { cart, errors } ) => {
			latest = cart;
			if ( shown && ( errors.length || shown !== fingerprint( cart ) ) ) {
				card.hide();
			}
		} );
	}
	const recheck = (): void => {
		if ( shown ) {
			carts[ 0 ].peek().catch( card.hide );
		}
	};
	[ ...BLOCK_EVENTS, 'focus' ].forEach( ( name ) => window.addEventListener( name, recheck ) );
	Reflect.get( window, 'jQuery' )?.( document.body ).on( JQUERY_EVENTS, recheck );

	toolbox.onCall( ( { tool, result } ) => {
		// The result itself may hold only one page of a long cart.
		if ( tool === 'prepare_checkout' && result.status === 'preview_ready' && latest ) {
			shown = fingerprint( latest );
			card.show(
				[
					el( 'h2', {}, text.preview ),
					table( latest, text ),
					el( 'p', {}, text.noOrder ),
				],
				el( 'a', { href: String( result.checkoutUrl ) }, text.checkout )
			);
		}
	} );
}
