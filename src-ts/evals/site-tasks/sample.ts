export const SAMPLE_ROUTE = 'webmcp-lab/v1/task-sample';

/** The cheapest way to buy a product. */
export interface Purchase {
	variationId?: number;
	options: { name: string; value: string }[];
	/** What the cart's subtotal would be, by quantity. Only the quantities that may be bought. */
	subtotals: { one?: number; two?: number };
}

export interface SampleProduct {
	id: number;
	name: string;
	/** Null if a search has no single right price for it, as for a group. */
	price: number | null;
	/** No search with a lower bound than this can list it. */
	lowestPrice: number;
	purchase: Purchase | null;
}

/** The cheapest products of a category, cheapest first. */
export interface Shelf {
	/** Empty for the whole shop. */
	category: string;
	products: SampleProduct[];
}

/** What includes/Owner/Evals/Sample.php reads from WordPress and WooCommerce, without the tools' code. */
export interface Sample {
	post: { id: number; title: string } | null;
	page: { id: string; label: string; url: string } | null;
	shop: {
		currency: string;
		shelves: Shelf[];
		soldOut: { id: number; name: string } | null;
		/** A flat rate that a guest is offered, and a product that is shipped. */
		shipping?: { rate: string; productId: number } | null;
		paymentMethod?: string | null;
		/** A product that no text in the shop mentions. */
		absent: { en: string; zh_TW: string } | null;
	} | null;
}

export type Shop = NonNullable< Sample[ 'shop' ] >;
