import type { Cart, CartItem, CartState, CouponChange, LineChange, Notice } from '../../core/cart';
import type { KnownCart } from '../../core/cart-notices';
import { compact } from '../../core/results';
import { fromMinorUnits } from './money';

export interface Outcome {
	applied: boolean;
	id?: string;
	changes?: LineChange[];
	coupons?: CouponChange[];
	shipping?: boolean;
	rateLeft?: string;
	incomplete?: boolean;
	added?: number;
	repeated?: boolean;
	replayed?: boolean;
}

/** The fields that are read of the Store API's cart. It also holds addresses, which are not. */
export interface StoreCart {
	items: { key: string; id: number; quantity: number; show_backorder_badge: boolean }[];
	items_count: number;
	totals: { currency_code: string; currency_minor_unit: number };
	shipping_rates: { shipping_rates: { rate_id: string; selected: boolean }[] }[];
	needs_payment: boolean;
	payment_methods: string[];
	/** Added by includes/Shop/Cart/CartReply.php. Its amounts follow the cart's tax display. */
	webmcp: {
		outcome: Outcome | null;
		/** The last of the tools' writes that this cart holds. */
		seen: string;
		/** Whether plugins may price the cart differently in the next request. */
		readAgain: boolean;
		hasSession: boolean;
		account: string;
		moneyStyle: CartState[ 'moneyStyle' ];
		checkoutUrl: string;
		taxIncluded: boolean;
		lines: Record<
			string,
			{
				productId: number;
				name: string;
				options: Record< string, string > | null;
				price: string | null;
				total: string;
				partOf: string | null;
				fixed: boolean;
			}
		>;
		stored: KnownCart[ 'lines' ];
		subtotal: string;
		discount: string;
		fees: string;
		shipping: string;
		tax: string;
		total: string;
		coupons: string[];
		undoable: string[];
		/** Of lines that cost more than was quoted. */
		notices?: Notice[];
		errors: Notice[];
		/** The cart page's own. */
		messages: string[];
		rateId: string;
		shippingFacts: Pick<
			Cart,
			| 'shippingStatus'
			| 'shippingMethod'
			| 'shippingTo'
			| 'freeShipping'
			| 'pickup'
			| 'needsStore'
			| 'otherRates'
		>;
	};
}

export function toCart( store: StoreCart ): Cart {
	const { totals, webmcp } = store;
	const money = ( minor: string | null ): number | null =>
		fromMinorUnits( minor, totals.currency_minor_unit );
	const unlessZero = ( minor: string ): number | undefined => money( minor ) || undefined;
	const { shippingStatus } = webmcp.shippingFacts;
	const tax = unlessZero( webmcp.tax );

	const items = store.items.flatMap( ( item ): CartItem[] => {
		const line = webmcp.lines[ item.key ];
		return line
			? [
					compact( {
						key: item.key,
						productId: line.productId,
						variationId: item.id === line.productId ? undefined : item.id,
						name: line.name,
						options: line.options ?? undefined,
						quantity: item.quantity,
						unitPrice: money( line.price ),
						lineTotal: money( line.total ),
						backordered: item.show_backorder_badge || undefined,
						partOf: line.partOf ?? undefined,
						fixed: line.fixed || undefined,
					} ),
				]
			: [];
	} );
	return {
		currency: totals.currency_code,
		itemCount: store.items_count,
		items,
		...compact( {
			totals: compact( {
				subtotal: money( webmcp.subtotal ),
				discount: unlessZero( webmcp.discount ),
				fees: unlessZero( webmcp.fees ),
				shipping: shippingStatus === 'estimated' ? money( webmcp.shipping ) : null,
				tax,
				total: money( webmcp.total ),
			} ),
			taxIncluded: tax ? webmcp.taxIncluded : undefined,
			...webmcp.shippingFacts,
			coupons: webmcp.coupons,
			notices: [
				...webmcp.errors,
				...( webmcp.notices ?? [] ),
				...webmcp.messages.map( ( message ) => ( { code: 'shop_message', message } ) ),
			],
		} ),
	};
}

export function toState( store: StoreCart ): CartState {
	const { outcome, account, checkoutUrl, errors } = store.webmcp;
	const { shippingMethod } = store.webmcp.shippingFacts;
	const { changes = [], coupons = [], shipping = false } = outcome ?? {};
	return {
		cart: toCart( store ),
		moneyStyle: store.webmcp.moneyStyle,
		account,
		checkoutUrl,
		// Once a coupon has been taken off, the cart is in order again.
		errors: errors.filter( ( { code } ) => code !== 'coupon_removed' ),
		canPay: ! store.needs_payment || store.payment_methods.length > 0,
		changes,
		couponChanges: coupons,
		shippingChanged: shipping,
		rateId: store.webmcp.rateId,
		rateLeft:
			shippingMethod && shippingMethod !== outcome?.rateLeft ? outcome?.rateLeft : undefined,
		writeId: changes.length || coupons.length || shipping ? outcome?.id : undefined,
		undoable: store.webmcp.undoable,
		added: outcome?.added ?? 0,
		repeated: outcome?.repeated ?? false,
		replayed: outcome?.replayed ?? false,
		incomplete: outcome?.incomplete ?? false,
	};
}
