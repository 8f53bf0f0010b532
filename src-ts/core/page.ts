/** As in includes/Pages/Page.php. A product's page is named by `productId` or `url`, and a post's by `id`. */
export type PageKind = 'product' | 'post' | 'shop' | 'posts' | 'checkout' | 'myaccount';

/** Requests a page with the shopper's cookies, and gets a tool's answer in its place. */
export type AskPage = < Reply >( tool: string, page: PageKind, args: object ) => Promise< Reply >;

export interface OpenProduct {
	productId: number;
	/** The variation that the page's form has selected. */
	variationId?: number;
	/** The attributes chosen so far, as the form names them: `{ attribute_pa_size: 'm' }`. */
	options: Record< string, string >;
	/** What the quantity box holds. */
	quantity?: number;
}

/** What the open page shows at the time of the call. */
export interface PagePort {
	address: () => string;
	openProduct: () => OpenProduct | undefined;
}
