export const CODES = {
	use_product_page:
		'The product needs something that only its own page can take, such as an upload; `url` is that page.',
};
