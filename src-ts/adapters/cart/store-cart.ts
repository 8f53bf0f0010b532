import type { Cart, CartItem, LineChange, Notice } from '../../core/cart';
import type { KnownCart } from '../../core/cart-notices';
import { compact } from '../../core/results';
import { fromMinorUnits } from './money';

export interface Outcome {
	applied: boolean;
	changes?: LineChange[];
	added?: number;
	repeated?: boolean;
	replayed?: boolean;
}

/** The fields that are read of the Store API's cart. It also holds addresses, which are not. */
export interface StoreCart {
	items: {
		key: string;
		id: number;
		quantity: number;
		show_backorder_badge: boolean;
		prices: { price: string };
	}[];
	items_count: number;
	coupons: { code: string }[];
	totals: {
		currency_code: string;
		currency_minor_unit: number;
		total_tax: string;
		total_price: string;
	};
	needs_shipping: boolean;
	has_calculated_shipping: boolean;
	shipping_rates: {
		destination: { country: string };
		shipping_rates: { selected: boolean }[];
	}[];
	needs_payment: boolean;
	payment_methods: string[];
	/** Added by includes/Shop/Cart/CartReply.php. Its amounts follow the cart's tax display. */
	webmcp: {
		outcome: Outcome | null;
		hasSession: boolean;
		checkoutUrl: string;
		taxIncluded: boolean;
		lines: Record<
			string,
			{
				productId: number;
				name: string;
				options: Record< string, string > | null;
				total: string;
			}
		>;
		stored: KnownCart[ 'lines' ];
		subtotal: string;
		discount: string;
		fees: string;
		shipping: string;
		errors: Notice[];
		shippingFacts?: Pick<
			Cart,
			'shippingStatus' | 'shippingMethod' | 'shippingTo' | 'freeShipping' | 'pickup'
		>;
		checkout?: unknown;
	};
}

/** The Store API reports 0 for a country that it does not serve, so only a selected rate counts. */
function shippingStatusOf( store: StoreCart ): Cart[ 'shippingStatus' ] {
	const packages = store.shipping_rates;
	if ( ! store.needs_shipping ) {
		return 'not_needed';
	}
	if (
		store.has_calculated_shipping &&
		packages.length &&
		packages.every( ( { shipping_rates: rates } ) => rates.some( ( rate ) => rate.selected ) )
	) {
		return 'estimated';
	}
	return store.has_calculated_shipping &&
		packages.some( ( { destination } ) => destination.country )
		? 'unavailable'
		: 'not_calculated';
}

export function toCart( store: StoreCart ): Cart {
	const { totals, webmcp } = store;
	const money = ( minor: string ): number | null =>
		fromMinorUnits( minor, totals.currency_minor_unit );
	const unlessZero = ( minor: string ): number | undefined => money( minor ) || undefined;
	const shippingStatus = webmcp.shippingFacts?.shippingStatus ?? shippingStatusOf( store );
	const tax = unlessZero( totals.total_tax );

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
						unitPrice: money( item.prices.price ),
						lineTotal: money( line.total ),
						backordered: item.show_backorder_badge || undefined,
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
				total: money( totals.total_price ),
			} ),
			taxIncluded: tax ? webmcp.taxIncluded : undefined,
			shippingStatus,
			...webmcp.shippingFacts,
			coupons: store.coupons.map( ( { code } ) => code ),
			notices: webmcp.errors,
		} ),
	};
}
