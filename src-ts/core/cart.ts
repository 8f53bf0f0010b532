import type { Charge } from './checkout';
import type { MoneyStyle } from './money';

export interface Notice {
	code: string;
	message: string;
}

export interface CartItem {
	key: string;
	productId: number;
	variationId?: number;
	name: string;
	options?: Record< string, string >;
	quantity: number;
	unitPrice: number | null;
	/** Before coupons, so that the lines add up to the subtotal. */
	lineTotal: number | null;
	backordered?: true;
	/** The key of the bundle that this line is a part of. */
	partOf?: string;
	/** The shop does not let its quantity be changed. */
	fixed?: true;
}

export interface Cart {
	currency: string;
	itemCount: number;
	items: CartItem[];
	totals: {
		subtotal: number | null;
		discount?: number;
		fees?: number;
		shipping: number | null;
		tax?: number;
		total: number | null;
	};
	/** Present with `totals.tax`: whether the other amounts already hold it. */
	taxIncluded?: boolean;
	shippingStatus: 'estimated' | 'not_calculated' | 'unavailable' | 'not_needed';
	shippingMethod?: string;
	/** The country that the shipping was estimated for. */
	shippingTo?: string;
	freeShipping?: true;
	pickup?: true;
	/** The shopper must still pick a store on the checkout page. */
	needsStore?: true;
	/** What else could be chosen. */
	otherRates?: { name: string; price: number }[];
	coupons?: string[];
	notices?: Notice[];
}

/** How one write changed one line. */
export interface LineChange {
	key: string;
	productId: number;
	name: string;
	from: number;
	to: number;
	/** The values that the cart page shows under the name. */
	options?: string[];
	/** Whether the write named the line, or it followed its bundle, or the shop changed it. */
	cause?: 'asked' | 'bundle' | 'shop';
}

export interface CouponChange {
	code: string;
	applied: boolean;
}

/** The server's cart after a read or a write. */
export interface CartState {
	cart: Cart;
	moneyStyle: MoneyStyle;
	checkoutUrl: string;
	/** What would stop a checkout. */
	errors: Notice[];
	canPay: boolean;
	/** What this write changed, with the line that was asked for first. */
	changes: LineChange[];
	/** The coupons that this write applied, then those that it removed or displaced. */
	couponChanges: CouponChange[];
	shippingChanged: boolean;
	/** Tells the chosen rate from another, as its name may change with its price. */
	rateId?: string;
	/** The name of the rate that this write left without being asked to. `cart.shippingMethod` has the new one. */
	rateLeft?: string;
	/** What undo() takes. Absent if nothing changed. */
	writeId?: string;
	/** The writes of which something is left to undo. */
	undoable: string[];
	/** An undo could not bring back a coupon. */
	incomplete: boolean;
	/** Differs for each member, and is empty for a guest. */
	account: string;
	added: number;
	/** The same add was made moments ago. */
	repeated: boolean;
	/** The request id was known, so nothing was added. */
	replayed: boolean;
}

export interface AddedItem {
	productId: number;
	variationId?: number;
	options?: { name: string; value: string }[];
	quantity: number;
}

/** One item, or a list of which all are added or none. */
export type AddRequest = ( AddedItem | { items: AddedItem[] } ) & { requestId?: string };

export interface ShippingEstimate extends Pick<
	Cart,
	'currency' | 'shippingStatus' | 'taxIncluded'
> {
	shipping: number | null;
	total: number | null;
	rates?: {
		name: string;
		price: number;
		selected?: true;
		pickup?: true;
		package?: number;
		description?: string;
	}[];
	/** The parts of an address that were not given, and that the tax depends on. */
	taxNeeds?: string[];
	hasCurrencyPlugin?: true;
}

/** Calls run one at a time. A signal can stop a write only until it is sent. */
export interface CartPort {
	/** With `tool`, the server answers only while that tool is offered. */
	read: ( query?: { tool: string } ) => Promise< CartState >;
	/** A read, with what the checkout page would charge. That is null if the page did not answer. */
	preview: () => Promise< [ CartState, Charge | null ] >;
	/** A read for the page's own use, which leaves the notices for the agent's next call. */
	peek: () => Promise< CartState >;
	add: ( request: AddRequest, signal?: AbortSignal ) => Promise< CartState >;
	/** 0 removes the line. */
	setQuantity: ( key: string, quantity: number, signal?: AbortSignal ) => Promise< CartState >;
	/** Takes back all that one write changed, and keeps what the shopper has done since. */
	undo: ( writeId: string ) => Promise< CartState >;
	applyCoupon: ( code: string, signal?: AbortSignal ) => Promise< CartState >;
	removeCoupon: ( code: string, signal?: AbortSignal ) => Promise< CartState >;
	/** `rate` is a rate's name. */
	chooseShipping: ( rate: string, signal?: AbortSignal ) => Promise< CartState >;
	/** Saves no address, and adds no item. */
	estimateShipping: ( place: {
		country: string;
		postcode?: string;
		state?: string;
		items?: AddedItem[];
	} ) => Promise< ShippingEstimate >;
	onUpdate: ( listener: ( state: CartState ) => void ) => void;
}

/** Equal for two carts that would check out the same. */
export const fingerprint = ( { items, totals, coupons }: Cart ): string =>
	JSON.stringify( [ items, totals, coupons ] );
