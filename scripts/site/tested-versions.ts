/** The releases that are downloaded and tested, by their wordpress.org slug. The manual's table is made from these. */
export const TESTED_PLUGINS: Record< string, { version: string; kind: string } > = {
	woocommerce: { version: '10.9.1', kind: 'The shop' },
	'woo-discount-rules': { version: '2.6.6', kind: 'Discount rules' },
	'woocommerce-wholesale-prices': { version: '2.2.7.2', kind: 'Prices by role; hidden prices' },
	'yith-woocommerce-catalog-mode': { version: '2.53.0', kind: 'Catalogue mode' },
	'woocommerce-currency-switcher': { version: '1.4.5', kind: 'Currencies' },
	'woo-multi-currency': { version: '2.2.14', kind: 'Currencies' },
	'woocommerce-product-price-based-on-countries': {
		version: '3.4.10',
		kind: 'Prices by country',
	},
	'advanced-product-fields-for-woocommerce': { version: '1.6.11', kind: 'Product fields' },
	'woo-product-bundle': { version: '8.5.6', kind: 'Bundles' },
	'woo-variation-swatches': { version: '2.1.2', kind: 'Variation swatches' },
	'checkout-fees-for-woocommerce': { version: '3.0.0', kind: 'Payment fees' },
	'ry-woocommerce-tools': { version: '2026.7.19', kind: 'Convenience-store pickup' },
	members: { version: '3.2.21', kind: 'Restricted content' },
	'content-control': { version: '2.5.0', kind: 'Restricted content' },
	polylang: { version: '3.8.5', kind: 'Languages' },
	'translatepress-multilingual': { version: '3.2.3', kind: 'Languages' },
	'contact-form-7': { version: '6.1.6', kind: 'Contact forms' },
	'wpforms-lite': { version: '2.0.0.2', kind: 'Contact forms' },
	fluentform: { version: '6.2.2', kind: 'Contact forms' },
	autoptimize: { version: '3.1.15', kind: 'Script optimiser' },
	'litespeed-cache': { version: '7.8.0.1', kind: 'Script optimiser' },
	'wp-optimize': { version: '4.5.0', kind: 'Script optimiser' },
	'wp-super-cache': { version: '3.1.0', kind: 'Page cache' },
	'ai-provider-for-openai': { version: '1.0.3', kind: 'Model provider' },
	'ai-provider-for-anthropic': { version: '1.0.4', kind: 'Model provider' },
};

export const TESTED_THEMES: Record< string, string > = {
	storefront: '4.6.2',
	astra: '4.13.1',
	blocksy: '2.1.53',
};
