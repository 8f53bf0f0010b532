import { TESTED_PLUGINS, TESTED_THEMES } from '../site/tested-versions';

type Row = [ slug: string, version: string, kind: string ];

/** Compared with the shop's own pages once. No test runs them. */
const TRIED_ONCE: Row[] = [
	[ 'advanced-dynamic-pricing-for-woocommerce', '4.8.3', 'Discount rules' ],
	[ 'yaypricing', '3.5.6', 'Discount rules' ],
	[ 'tier-pricing-table', '7.1.5', 'Prices by quantity' ],
	[ 'price-by-user-role-for-woocommerce', '1.9.1', 'Prices by role; hidden prices' ],
	[ 'wpc-name-your-price', '2.1.4', 'Open prices' ],
	[ 'yaycurrency', '3.0.2', 'Currencies' ],
	[ 'currency-switcher-woocommerce', '2.16.2', 'Currencies' ],
	[ 'flexible-product-fields', '2.14.7', 'Product fields' ],
	[ 'woo-extra-product-options', '3.3.7', 'Product fields' ],
	[ 'woocommerce-product-addon', '34.0.7', 'Product fields' ],
	[ 'yith-woocommerce-product-add-ons', '4.30.0', 'Product fields' ],
	[ 'woo-custom-product-addons', '3.0.9', 'Product fields; left to the page' ],
	[ 'yith-woocommerce-product-bundles', '2.11.0', 'Bundles' ],
	[ 'wpc-grouped-product', '5.3.1', 'Bundles' ],
	[ 'wpc-composite-products', '7.3.6', 'Bundles; left to the page' ],
	[ 'woocommerce-pay-for-payment', '2.1.8', 'Payment fees' ],
	[ 'groups', '4.2.0', 'Restricted content' ],
	[ 'password-protected', '2.7.3', 'Restricted content' ],
	[ 'restrict-content', '3.2.23', 'Restricted content' ],
	[ 'ultimate-member', '2.12.1', 'Restricted content' ],
	[ 'wp-members', '3.4.9.5', 'Restricted content' ],
	[ 'bogo', '3.8.2', 'Languages' ],
];

const line = ( cells: string[] ): string => `| ${ cells.join( ' | ' ) } |`;

export const pluginTable = (): string =>
	[
		'| Slug on wordpress.org | Version | Kind | Checked |',
		'|---|---|---|---|',
		...Object.entries( TESTED_PLUGINS ).map( ( [ slug, { version, kind } ] ) =>
			line( [ slug, version, kind, 'tests' ] )
		),
		...Object.entries( TESTED_THEMES ).map( ( row ) => line( [ ...row, 'Theme', 'tests' ] ) ),
		...TRIED_ONCE.map( ( row ) => line( [ ...row, 'once' ] ) ),
	].join( '\n' );
