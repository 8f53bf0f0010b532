import type { Cart, CartState, CouponChange, LineChange, Notice } from './cart';

/** A cart as it was last known. */
export interface KnownCart {
	lines: Record< string, { name: string; quantity: number; unitPrice?: number | null } >;
	coupons: string[];
	currency?: string;
	account?: string;
	rate?: { id?: string; name: string };
	/** Others' changes that a late write has since covered over. */
	untold?: Notice[];
}

const rateOf = ( { cart, rateId }: CartState ): KnownCart[ 'rate' ] =>
	cart.shippingMethod ? { id: rateId, name: cart.shippingMethod } : undefined;

export const asKnown = ( state: CartState ): KnownCart => ( {
	lines: Object.fromEntries(
		state.cart.items.map( ( { key, name, quantity, unitPrice } ) => [
			key,
			{ name, quantity, unitPrice },
		] )
	),
	coupons: state.cart.coupons ?? [],
	currency: state.cart.currency,
	account: state.account,
	rate: rateOf( state ),
} );

const withoutCoupons = ( codes: string[], changes: CouponChange[] ): string[] =>
	codes.filter( ( code ) => ! changes.some( ( change ) => change.code === code ) );

/** Takes in a write that was confirmed late, so that it is not reported as someone else's. */
export function withOwnWrite( known: KnownCart, write: CartState ): KnownCart {
	const lines = { ...known.lines };
	const covered: KnownCart[ 'lines' ] = {};
	for ( const { key, name, to } of write.changes ) {
		const was = known.lines[ key ];
		if ( was ) {
			covered[ key ] = { name: was.name, quantity: was.quantity };
		}
		lines[ key ] = { name, ...was, quantity: to };
	}
	return {
		...known,
		untold: [
			...( known.untold ?? [] ),
			...outsideChanges( { ...known, lines: covered }, write ),
			...rateChange( known, write ),
		],
		rate: rateOf( write ),
		lines: Object.fromEntries( Object.entries( lines ).filter( ( [ , l ] ) => l.quantity ) ),
		coupons: withoutCoupons( known.coupons, write.couponChanges ),
	};
}

const quote = ( name: string ): string => ( name ? `"${ name }"` : 'An item' );

/** What has happened to the lines since they were last known, apart from this write's changes. */
function outsideChanges( known: KnownCart, { cart, changes }: CartState ): Notice[] {
	const notices: Notice[] = [];
	for ( const [ key, was ] of Object.entries( known.lines ) ) {
		const tell = ( code: string, what: string ): number =>
			notices.push( { code, message: `${ quote( was.name ) } ${ what }.` } );
		const item = cart.items.find( ( candidate ) => candidate.key === key );
		const held = changes.find( ( change ) => change.key === key )?.from ?? item?.quantity ?? 0;
		if ( ! held ) {
			tell( 'line_removed', 'had been taken out of the cart by the shop or the shopper' );
		} else if ( held !== was.quantity ) {
			tell(
				'quantity_changed',
				`had been changed from ${ was.quantity } to ${ held } by the shop or the shopper`
			);
		}
		if ( item && typeof was.unitPrice === 'number' && item.unitPrice !== null ) {
			const now = `${ cart.currency } ${ item.unitPrice }`;
			const before = [ known.currency ?? [], was.unitPrice ].flat().join( ' ' );
			if ( known.currency ? before !== now : was.unitPrice !== item.unitPrice ) {
				tell( 'price_changed', `now costs ${ now }; it was ${ before }` );
			}
		}
	}
	return notices;
}

/** What the shop did along with this write: a gift, a swap, an emptied cart, a bundle's parts. */
function sideEffects( changes: LineChange[] ): Notice[] {
	const notices = changes
		.filter( ( { cause } ) => cause === 'shop' )
		.map( ( { name, from, to } ) => {
			const kept = from ? 'quantity_changed' : 'line_added';
			return {
				code: to ? kept : 'line_removed',
				message: `With this change the shop took ${ quote( name ) } from ${ from } to ${ to }.`,
			};
		} );
	const parts = changes.filter( ( { cause, to } ) => cause === 'bundle' && ! to );
	if ( parts.length ) {
		const names = parts.map( ( { name } ) => quote( name ) ).join( ', ' );
		notices.push( {
			code: 'parts_removed',
			message: `Removed as part of a bundle: ${ names }.`,
		} );
	}
	return notices;
}

function lostCoupons( known: KnownCart, cart: Cart, removedOnRequest: CouponChange[] ): Notice[] {
	// The shop's own notice is better, as it gives the reason. It comes only once, if at all.
	const isTold = ( coupon: string ): boolean | undefined =>
		cart.notices?.some(
			( { code, message } ) =>
				code === 'coupon_removed' && message.toLowerCase().includes( coupon.toLowerCase() )
		);
	return withoutCoupons( known.coupons, removedOnRequest )
		.filter( ( coupon ) => ! cart.coupons?.includes( coupon ) && ! isTold( coupon ) )
		.map( ( coupon ) => ( {
			code: 'coupon_removed',
			message: `The coupon "${ coupon }" no longer applies.`,
		} ) );
}

/** The server knows of a rate that this write displaced, even if the agent never saw it chosen. */
function rateChange( { rate }: KnownCart, state: CartState ): Notice[] {
	const { cart, rateId, rateLeft, shippingChanged } = state;
	const was = rateLeft || ( rate?.id !== rateId && ! shippingChanged && rate?.name );
	const now = cart.shippingMethod;
	return was && now && was !== now
		? [
				{
					code: 'shipping_changed',
					message: `Shipping changed from "${ was }" to "${ now }". Tell the shopper.`,
				},
			]
		: [];
}

/** All that has happened to the cart and that the agent did not ask for. */
export const noticesFor = (
	known: KnownCart,
	state: CartState,
	removesCoupon: boolean
): Notice[] => [
	...( known.untold ?? [] ),
	...outsideChanges( known, state ),
	...sideEffects( state.changes ),
	...rateChange( known, state ),
	...lostCoupons( known, state.cart, removesCoupon ? state.couponChanges : [] ),
];

export const withNotices = ( cart: Cart, notices: Notice[] ): Cart =>
	notices.length ? { ...cart, notices: [ ...( cart.notices ?? [] ), ...notices ] } : cart;
