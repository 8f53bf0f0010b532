import type { Cart, LineChange, Notice } from './cart';

/** A cart as it was last known. */
export interface KnownCart {
	lines: Record< string, { name: string; quantity: number; unitPrice?: number | null } >;
	coupons: string[];
}

export const asKnown = ( { items, coupons = [] }: Cart ): KnownCart => ( {
	lines: Object.fromEntries(
		items.map( ( { key, name, quantity, unitPrice } ) => [
			key,
			{ name, quantity, unitPrice },
		] )
	),
	coupons,
} );

/** What has happened to a cart since it was last known, apart from the changes just asked for. */
export function outsideChanges( known: KnownCart, cart: Cart, own: LineChange[] ): Notice[] {
	const notices: Notice[] = [];
	const tell = ( code: string, message: string ): number => notices.push( { code, message } );
	for ( const [ key, was ] of Object.entries( known.lines ) ) {
		const item = cart.items.find( ( candidate ) => candidate.key === key );
		const quantity = own.find( ( change ) => change.key === key )?.from ?? item?.quantity ?? 0;
		const name = was.name ? `"${ was.name }"` : 'An item';
		if ( ! quantity ) {
			tell(
				'line_removed',
				`${ name } had been taken out of the cart by the shop or the shopper.`
			);
		} else if ( quantity !== was.quantity ) {
			tell(
				'quantity_changed',
				`${ name } had been changed from ${ was.quantity } to ${ quantity } by the shop or the shopper.`
			);
		}
		if ( item && was.unitPrice !== undefined && was.unitPrice !== item.unitPrice ) {
			tell(
				'price_changed',
				`${ name } now costs ${ item.unitPrice }; it was ${ was.unitPrice }.`
			);
		}
	}
	for ( const coupon of known.coupons ) {
		// The shop's own notice is better, as it gives the reason. It comes only once, if at all.
		const told = cart.notices?.some(
			( { code, message } ) =>
				code === 'coupon_removed' && message.toLowerCase().includes( coupon.toLowerCase() )
		);
		if ( ! told && ! cart.coupons?.includes( coupon ) ) {
			tell( 'coupon_removed', `The coupon "${ coupon }" no longer applies.` );
		}
	}
	return notices;
}

export const withNotices = ( cart: Cart, notices: Notice[] ): Cart =>
	notices.length ? { ...cart, notices: [ ...( cart.notices ?? [] ), ...notices ] } : cart;
