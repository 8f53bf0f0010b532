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
}

/** The server's cart after a read or a write. */
export interface CartState {
	cart: Cart;
	checkoutUrl: string;
	/** What would stop a checkout. */
	errors: Notice[];
	canPay: boolean;
	/** What the checkout page would show, if the read asked for it. */
	checkout?: unknown;
	/** What this write changed, with the line that was asked for first. */
	changes: LineChange[];
	/** The coupon that this write applied or removed. */
	couponChange?: { code: string; applied: boolean };
	added: number;
	/** The same add was made moments ago. */
	repeated: boolean;
	/** The request id was known, so nothing was added. */
	replayed: boolean;
}

export interface AddRequest {
	productId: number;
	variationId?: number;
	options?: { name: string; value: string }[];
	quantity: number;
	requestId?: string;
}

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
		package?: number;
	}[];
}

/** Calls run one at a time. A signal can stop a write only until it is sent. */
export interface CartPort {
	/** `query` asks the server for more than the cart. */
	read: ( query?: object ) => Promise< CartState >;
	/** A read for the page's own use, which leaves the notices for the agent's next call. */
	peek: () => Promise< CartState >;
	add: ( request: AddRequest, signal?: AbortSignal ) => Promise< CartState >;
	/** 0 removes the line. */
	setQuantity: ( key: string, quantity: number, signal?: AbortSignal ) => Promise< CartState >;
	/** Brings back a line that was just removed, with whatever other plugins had attached to it. */
	restore: ( key: string ) => Promise< CartState >;
	applyCoupon: ( code: string, signal?: AbortSignal ) => Promise< CartState >;
	removeCoupon: ( code: string, signal?: AbortSignal ) => Promise< CartState >;
	/** `rate` is a rate's name. */
	chooseShipping: ( rate: string, signal?: AbortSignal ) => Promise< CartState >;
	/** Saves no address. */
	estimateShipping: ( place: {
		country: string;
		postcode?: string;
		state?: string;
	} ) => Promise< ShippingEstimate >;
	onUpdate: ( listener: ( state: CartState ) => void ) => void;
}

/** Equal for two carts that would check out the same. */
export const fingerprint = ( { items, totals, coupons }: Cart ): string =>
	JSON.stringify( [ items, totals, coupons ] );
