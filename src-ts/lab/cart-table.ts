import { __ } from '@wordpress/i18n';
import type { Cart, CartItem } from '../core/cart';
import { el, warning } from './dom';
import { formatMoney } from './format';
import { noticeText } from './problems';

function itemRow( item: CartItem, currency: string ): HTMLElement {
	const options = Object.entries( item.options ?? {} ).map( ( pair ) => pair.join( ': ' ) );
	return el(
		'tr',
		{},
		el( 'td', {}, item.name, options.length > 0 && el( 'small', {}, options.join( ', ' ) ) ),
		el( 'td', {}, String( item.quantity ) ),
		el( 'td', {}, formatMoney( item.lineTotal, currency ) )
	);
}

function totalRows( { totals, currency, shippingStatus, taxIncluded }: Cart ): HTMLElement[] {
	const money = ( amount?: number | null ): string | undefined =>
		amount === undefined ? undefined : formatMoney( amount, currency );
	const shipping = {
		estimated: money( totals.shipping ),
		not_calculated: __( 'Not calculated yet', 'webmcp-lab' ),
		unavailable: __( 'Unavailable', 'webmcp-lab' ),
		not_needed: __( 'Not needed', 'webmcp-lab' ),
	}[ shippingStatus ];
	return [
		[ __( 'Subtotal', 'webmcp-lab' ), money( totals.subtotal ) ],
		[ __( 'Discount', 'webmcp-lab' ), money( totals.discount && -totals.discount ) ],
		[ __( 'Fees', 'webmcp-lab' ), money( totals.fees ) ],
		[ __( 'Shipping (estimate)', 'webmcp-lab' ), shipping ],
		[
			taxIncluded ? __( 'Tax (included)', 'webmcp-lab' ) : __( 'Tax', 'webmcp-lab' ),
			money( totals.tax ),
		],
		[ __( 'Total', 'webmcp-lab' ), money( totals.total ) ],
	]
		.filter( ( [ , value ] ) => value )
		.map( ( [ label, value ] ) =>
			el( 'tr', {}, el( 'th', { scope: 'row', colSpan: 2 }, label ), el( 'td', {}, value ) )
		);
}

export function cartTable( cart: Cart ): HTMLElement[] {
	const headings = [
		__( 'Product', 'webmcp-lab' ),
		__( 'Qty', 'webmcp-lab' ),
		__( 'Amount', 'webmcp-lab' ),
	];
	return [
		el(
			'table',
			{ className: 'cart' },
			el(
				'thead',
				{},
				el( 'tr', {}, ...headings.map( ( text ) => el( 'th', { scope: 'col' }, text ) ) )
			),
			el( 'tbody', {}, ...cart.items.map( ( item ) => itemRow( item, cart.currency ) ) ),
			el( 'tfoot', {}, ...totalRows( cart ) )
		),
		...( cart.notices ?? [] ).map( ( notice ) => warning( noticeText( notice ) ) ),
	];
}
