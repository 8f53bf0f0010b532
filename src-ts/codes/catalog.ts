export const CODES = {
	product_not_found: 'The shop offers this visitor no product with that id or address.',
	product_moved:
		"The product's page leads to another product, whose `url` and `productId` are given.",
	post_not_found: 'No public post or page has that id.',
	protected: 'The post has a password, which the reader must enter on the site.',
	restricted: 'The page at `url` refuses this visitor, or shows something else.',
	too_long: 'The page is longer than the tools read. It can be read at `url`.',
	no_add_button:
		"The product's page has no button to add it, as in a shop that is only a catalogue.",
	coming_soon: 'The site or its shop has not opened yet.',
	price_hidden: 'The shop shows this shopper no price, so the product cannot be added.',
	page_too_deep: 'The page lies past the 2,000th result. Narrow the search.',
};
