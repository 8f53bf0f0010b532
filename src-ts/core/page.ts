export interface OpenProduct {
	productId: number;
	/** The variation that the page's form has selected. */
	variationId?: number;
	/** The attributes chosen so far, as the form names them: `{ attribute_pa_size: 'm' }`. */
	options: Record< string, string >;
}

/** What the open page shows at the time of the call. */
export interface PagePort {
	address: () => string;
	openProduct: () => OpenProduct | undefined;
}
