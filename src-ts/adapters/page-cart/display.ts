import type { StoreCart } from '../cart/store-cart';

/** One of the ways in which a theme shows the cart. */
export interface CartDisplay {
	/** Whether the shopper has begun a change that a tool's write must not overtake. */
	isBusy: () => boolean;
	expectWrite?: () => void;
	/** Makes it show a tool's write. */
	show: ( store: StoreCart, isFromOtherTab: boolean ) => Promise< void >;
}
