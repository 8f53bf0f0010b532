import type { Cart, CartItem, Notice } from './cart';
import type { MoneyStyle } from './money';
import { compact } from './results';

/** Something that a product's own form asks for, such as an engraving. */
export interface ProductField {
	name: string;
	/** `unsupported` is what only the product's page can take, such as an upload. */
	type: 'text' | 'number' | 'choice' | 'checkbox' | 'unsupported';
	required: boolean;
	surcharge?: number;
	choices?: { value: string; surcharge?: number }[];
	multiple?: true;
	/** The page shows it only after some other choice. */
	conditional?: true;
	default?: string;
	maxLength?: number;
	min?: string;
	max?: string;
	format?: string;
}

export interface Order {
	number: string;
	items: { productId?: number; variationId?: number; name: string; quantity: number }[];
}

/** What the checkout page would open with, from includes/Shop/Checkout/Preview.php. */
export interface Charge {
	currency: string;
	moneyStyle: MoneyStyle;
	amounts: Record< 'subtotal' | 'discount' | 'fees' | 'shipping' | 'tax' | 'total', number >;
	lines: Record< string, Pick< CartItem, 'unitPrice' | 'lineTotal' > >;
	shippingFacts: Pick< Cart, 'shippingStatus' >;
	paymentMethod: string | null;
	/** Whether shipping or tax may differ once the shopper gives an address. */
	dependsOnAddress: boolean;
	loginNeeded: boolean;
	/** What the Checkout block may show until it has told the server of the payment method. */
	firstTotal: number;
	/** By line. */
	quantities: Record< string, number >;
	/** The payment methods that give another total. */
	otherTotals: { paymentMethod: string; currency: string; total: number }[];
}

/** False if the cart changed between the two requests, or a plugin changes it as the checkout opens. */
export const isChargeOf = ( { items }: Cart, { quantities }: Charge ): boolean =>
	items.length === Object.keys( quantities ).length &&
	items.every( ( { key, quantity } ) => Number( quantities[ key ] ) === quantity );

/** The cart with the checkout page's figures in place of its own. */
export function asCharged( cart: Cart, { currency, amounts, lines, shippingFacts }: Charge ): Cart {
	const { shippingMethod, shippingTo, freeShipping, pickup, needsStore, otherRates, ...rest } =
		cart;
	const unknown = { unitPrice: null, lineTotal: null };
	return {
		...rest,
		currency,
		items: cart.items.map( ( item ) => {
			const { unitPrice, lineTotal } = lines[ item.key ] ?? unknown;
			// A bundle's part has no price of its own in either currency.
			return { ...item, unitPrice: item.unitPrice && unitPrice, lineTotal };
		} ),
		totals: compact( {
			...amounts,
			discount: amounts.discount || undefined,
			fees: amounts.fees || undefined,
			shipping: shippingFacts.shippingStatus === 'estimated' ? amounts.shipping : null,
			tax: amounts.tax || undefined,
		} ),
		...shippingFacts,
	};
}

export const totalMayChange = ( reasons: string[] ): Notice[] =>
	reasons.length ? [ { code: 'total_may_change', message: reasons.join( ' ' ) } ] : [];

export const currencyNotices = ( shown: string, charged: string ): Notice[] =>
	shown === charged
		? []
		: [
				{
					code: 'charged_in_other_currency',
					message: `The shop's pages show ${ shown }, but its checkout charges ${ charged }. These amounts are in ${ charged }. Tell the shopper.`,
				},
			];

export const storeNotices = ( { needsStore }: Cart ): Notice[] =>
	needsStore
		? [
				{
					code: 'pick_store',
					message: 'The shopper must still pick a store on the checkout page.',
				},
			]
		: [];
