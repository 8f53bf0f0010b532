import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { addPosts, addProducts, wc } from './catalogue';
import type { TestSite, TestSiteOptions } from './test-site';

const siteWith = ( ...plugins: string[] ): TestSiteOptions => ( {
	plugins: [ 'woocommerce', ...plugins ],
	demo: false,
} );

/** Each is a site of its own, so plugins that do nothing until they are set up share one. */
export const SITES = {
	plain: siteWith(),
	selling: siteWith(
		'woo-discount-rules',
		'woocommerce-wholesale-prices',
		'advanced-product-fields-for-woocommerce',
		'woo-product-bundle',
		'members',
		'checkout-fees-for-woocommerce'
	),
	extras: siteWith(
		'yith-woocommerce-catalog-mode',
		'woo-variation-swatches',
		'ry-woocommerce-tools'
	),
	contentControl: siteWith( 'content-control' ),
	currencySwitcher: siteWith( 'woocommerce-currency-switcher' ),
	multiCurrency: siteWith( 'woo-multi-currency' ),
	countryPrices: siteWith( 'woocommerce-product-price-based-on-countries' ),
	translatePress: siteWith( 'translatepress-multilingual' ),
};

export const NAMES = {
	tea: '阿里山烏龍茶',
	cup: '陶瓷杯',
	cakes: '鳳梨酥',
	teapot: '紫砂壺',
	earphones: '無線耳機',
};

/** Product ids. Each product's page is `/product/<key>/`. */
export type Shop = Record< keyof typeof NAMES, number >;

/** TWD without decimals, 5% tax included, shipping in Taiwan for 120, cash on delivery, storefront mode. */
export async function setUpShop( site: TestSite ): Promise< Shop > {
	await site.php(
		`foreach ( $args as $name => $value ) update_option( "woocommerce_$name", $value );
		WC_Tax::_insert_tax_rate( [ 'tax_rate_country' => 'TW', 'tax_rate' => '5', 'tax_rate_name' => '營業稅', 'tax_rate_priority' => 1, 'tax_rate_shipping' => 0 ] );
		WebMCPLab\\Base\\Settings::change( [ 'storefront' => true ] );
		${ zone( 'TW', '宅配', 120 ) }`,
		{
			currency: 'TWD',
			price_num_decimals: '0',
			default_country: 'TW',
			default_customer_address: 'base',
			coming_soon: 'no',
			cod_settings: { enabled: 'yes', title: '貨到付款' },
			calc_taxes: 'yes',
			prices_include_tax: 'yes',
			tax_display_shop: 'incl',
			tax_display_cart: 'incl',
		}
	);
	const prices = { tea: 1000, cup: 600, cakes: 450, teapot: 3600, earphones: 1990 };
	const slugs = Object.keys( NAMES ) as ( keyof Shop )[];
	const made = await addProducts(
		site,
		...slugs.map( ( slug ) => ( {
			name: NAMES[ slug ],
			slug,
			price: prices[ slug ],
			...( slug === 'tea' && { sale_price: '800', description: '海拔一千公尺手採。' } ),
		} ) )
	);
	return Object.fromEntries( slugs.map( ( slug, i ) => [ slug, made[ i ].id ] ) ) as Shop;
}

const zone = ( country: string, title: string, cost: number ) => `
	$zone = new WC_Shipping_Zone();
	$zone->set_zone_name( '${ country }' );
	$zone->add_location( '${ country }', 'country' );
	$zone->save();
	update_option(
		'woocommerce_flat_rate_' . $zone->add_shipping_method( 'flat_rate' ) . '_settings',
		[ 'title' => '${ title }', 'tax_status' => 'none', 'cost' => '${ cost }' ]
	);`;

const setMeta = ( site: TestSite, id: number, meta: object ) =>
	site.php(
		'foreach ( $args[1] as $key => $value ) update_post_meta( $args[0], $key, $value );',
		[ id, meta ]
	);

/** Its password is "password", as `agent.logIn( name )` expects. */
export const addUser = ( site: TestSite, name: string, role: string ) =>
	site.php(
		"return wp_insert_user( [ 'user_login' => $args[0], 'user_pass' => 'password', 'user_email' => \"$args[0]@example.com\", 'role' => $args[1] ] );",
		[ name, role ]
	);

/** The amounts that the open product page shows as its price, without those that are struck out. */
export const pricesOnPage = ( page: Page ): Promise< number[] > =>
	page.evaluate( () => {
		const box = document.querySelector(
			'.summary .price, .wp-block-woocommerce-product-price[data-is-descendent-of-single-product-template]'
		);
		return [ ...( box?.querySelectorAll< HTMLElement >( '.amount' ) ?? [] ) ]
			.filter( ( amount ) => ! amount.closest( 'del' ) && amount.checkVisibility() )
			.map( ( amount ) => Number( amount.innerText.replace( /[^\d.]/g, '' ) ) );
	} );

const addDiscountRule = ( site: TestSite, productIds: number[], rule: object ) =>
	site.php(
		`global $wpdb;
		$row = array_map( fn ( $value ) => is_array( $value ) ? json_encode( $value ) : $value, $args );
		$wpdb->insert( "{$wpdb->prefix}wdr_rules", $row );`,
		{
			title: 'Rule',
			priority: 1,
			filters: [
				productIds.length
					? { type: 'products', method: 'in_list', value: productIds.map( String ) }
					: { type: 'all_products' },
			],
			conditions: [],
			additional: { condition_relationship: 'and' },
			product_adjustments: [],
			cart_adjustments: [],
			bulk_adjustments: [],
			set_adjustments: [],
			rule_language: [],
			...rule,
		}
	);

/** woo-discount-rules: 20% off these products, or off all if none is named. The earphones then cost 1,592. */
export const addDiscount = ( site: TestSite, ...productIds: number[] ) =>
	addDiscountRule( site, productIds, {
		discount_type: 'wdr_simple_discount',
		product_adjustments: { type: 'percentage', value: '20' },
	} );

/** woo-discount-rules: 10% off from three pieces. */
export const addBulkTiers = ( site: TestSite, productId: number ) =>
	addDiscountRule( site, [ productId ], {
		discount_type: 'wdr_bulk_discount',
		bulk_adjustments: {
			operator: 'product',
			ranges: [ { from: '3', to: '', type: 'percentage', value: '10', label: '' } ],
		},
	} );

/** woocommerce-wholesale-prices: the user "dealer" pays 350 for the cup. */
export async function addWholesalePrice( site: TestSite, { cup }: Shop ) {
	await setMeta( site, cup, {
		wholesale_customer_wholesale_price: '350',
		wholesale_customer_have_wholesale_price: 'yes',
	} );
	await addUser( site, 'dealer', 'wholesale_customer' );
}

/** woocommerce-wholesale-prices: a guest sees no price and no button. */
export const hidePricesFromGuests = ( site: TestSite ) =>
	site.setOptions( { wwp_hide_price_add_to_cart: 'yes' } );

/** advanced-product-fields-for-woocommerce: the cup needs 刻字 (text) and 禮盒 (紙盒 +50 or 木盒 +200). */
export function addEngraving( site: TestSite, { cup }: Shop ) {
	const field = { required: 'true', conditionals: [] };
	const choice = { selected: 'false', pricing_type: 'fixed' };
	return site.php(
		`$group = SW_WAPF\\Includes\\Classes\\Field_Groups::raw_json_to_field_group( $args[1] );
		update_post_meta( $args[0], '_wapf_fieldgroup', $group->to_array() );`,
		[
			cup,
			{
				id: `p_${ cup }`,
				type: 'wapf_product',
				layout: { labels_position: 'above', mark_required: 'true' },
				fields: [
					{ ...field, id: 'engraving', label: '刻字', type: 'text' },
					{
						...field,
						id: 'box',
						label: '禮盒',
						type: 'select',
						choices: [
							{ ...choice, slug: 'paper', label: '紙盒', pricing_amount: 50 },
							{ ...choice, slug: 'wood', label: '木盒', pricing_amount: 200 },
						],
					},
				],
			},
		]
	);
}

/** woo-product-bundle: 茶點禮盒 at /product/bundle/, one tea and two cakes at 10% off, for 1,530. Returns its id. */
export const addBundle = ( site: TestSite, { tea, cakes }: Shop ): Promise< number > =>
	site.php(
		`$bundle = new WC_Product_Woosb();
		$bundle->set_props( [ 'name' => '茶點禮盒', 'slug' => 'bundle', 'regular_price' => '1700', 'sale_price' => '1530' ] );
		$bundle->update_meta_data( 'woosb_ids', [ 'a' => [ 'id' => $args[0], 'qty' => 1 ], 'b' => [ 'id' => $args[1], 'qty' => 2 ] ] );
		$bundle->update_meta_data( 'woosb_discount', '10' );
		$bundle->update_meta_data( 'woosb_disable_auto_price', 'off' );
		return $bundle->save();`,
		[ tea, cakes ]
	);

export const MEMBERS_TEXT = { post: '會員暗號是桂花。', teapot: '會員才知道的窯址在鶯歌。' };

/** members: the teapot's text and the post 會員通訊 are for the user "member". Returns the post's id. */
export async function restrictToMembers( site: TestSite, { teapot }: Shop ) {
	const [ post ] = await addPosts( site, {
		post_title: '會員通訊',
		post_content: MEMBERS_TEXT.post,
		meta_input: { _members_access_role: 'customer' },
	} );
	await wc( site, 'PUT', `products/${ teapot }`, { description: MEMBERS_TEXT.teapot } );
	await setMeta( site, teapot, { _members_access_role: 'customer' } );
	await addUser( site, 'member', 'customer' );
	return post;
}

/** checkout-fees-for-woocommerce: 30 for cash on delivery. */
export const addPaymentFee = ( site: TestSite ) =>
	site.setOptions( {
		alg_gateways_fees_enabled_cod: 'yes',
		alg_gateways_fees_text_cod: '貨到付款手續費',
		alg_gateways_fees_type_cod: 'fixed',
		alg_gateways_fees_value_cod: '30',
	} );

/** woocommerce-currency-switcher: USD at 0.03, chosen by `?currency=USD`. */
export function addSwitcherDollars( site: TestSite, { charged }: { charged: 'USD' | 'TWD' } ) {
	const usual = { position: 'left', description: '', hide_on_front: 0, flag: '' };
	const twd = { name: 'TWD', rate: 1, symbol: 'NT$', is_etalon: 1, hide_cents: 1, decimals: 0 };
	const usd = {
		name: 'USD',
		rate: 0.03,
		symbol: 'US$',
		is_etalon: 0,
		hide_cents: 0,
		decimals: 2,
	};
	return site.setOptions( {
		woocs: { TWD: { ...usual, ...twd }, USD: { ...usual, ...usd } },
		woocs_welcome_currency: 'TWD',
		woocs_is_multiple_allowed: Number( charged === 'USD' ),
	} );
}

/** woo-multi-currency: USD at 0.03, chosen by `?wmc-currency=USD`. */
export const addMultiCurrencyDollars = (
	site: TestSite,
	{ charged }: { charged: 'USD' | 'TWD' }
) =>
	site.setOptions( {
		woo_multi_currency_params: {
			enable: 1,
			currency_default: 'TWD',
			currency: [ 'TWD', 'USD' ],
			currency_rate: [ 1, 0.03 ],
			currency_rate_fee: [ 0, 0 ],
			currency_hidden: [ 0, 0 ],
			currency_decimals: [ 0, 2 ],
			currency_custom: [ '', '' ],
			currency_pos: [ 'left', 'left' ],
			enable_multi_payment: Number( charged === 'USD' ),
		},
	} );

/** woocommerce-product-price-based-on-countries: to Japan the tea costs ¥6,000, and shipping ¥2,000. */
export async function addJapanPrices( site: TestSite, { tea }: Shop ) {
	await site.php( zone( 'JP', '國際快遞', 400 ) );
	await site.setOptions( {
		wc_price_based_country_based_on: 'shipping',
		wc_price_based_country_shipping_exchange_rate: 'yes',
		wc_price_based_country_regions: {
			japan: { name: 'Japan', countries: [ 'JP' ], currency: 'JPY', exchange_rate: '5' },
		},
	} );
	await setMeta( site, tea, {
		_japan_price_method: 'manual',
		_japan_regular_price: '6000',
		_japan_sale_price: '',
		_japan_price: '6000',
	} );
}

/** translatepress-multilingual: zh_TW, with English under /en/. The tea is "Alishan Oolong". */
export async function addEnglishDictionary( site: TestSite, more: Record< string, string > = {} ) {
	const languages = [ 'zh_TW', 'en_US' ];
	await site.php( "update_option( 'trp_settings', $args + get_option( 'trp_settings' ) );", {
		'default-language': 'zh_TW',
		'translation-languages': languages,
		'publish-languages': languages,
		'url-slugs': { zh_TW: 'zh', en_US: 'en' },
	} );
	await site.php(
		`global $wpdb;
		$query = TRP_Translate_Press::get_trp_instance()->get_component( 'query' );
		$query->check_original_table();
		$query->check_original_meta_table();
		$query->check_table( 'zh_TW', 'en_US' );
		$gettext = $query->get_query_component( 'gettext_table_creation' );
		$gettext->check_gettext_original_table();
		$gettext->check_gettext_original_meta_table();
		array_map( [ $gettext, 'check_gettext_table' ], [ 'zh_TW', 'en_US' ] );
		foreach ( $args as $original => $translated ) {
			$wpdb->insert( $query->get_table_name( 'en_US' ), compact( 'original', 'translated' ) + [ 'status' => 2 ] );
		}`,
		{
			[ NAMES.tea ]: 'Alishan Oolong',
			'海拔一千公尺手採。': 'Picked by hand at 1,000 metres.',
			...more,
		}
	);
	// Until its tables were made, TranslatePress logged that it missed them.
	await rm( join( site.folder, 'wp-content/debug.log' ), { force: true } );
}

/** yith-woocommerce-catalog-mode: prices are shown, but nothing can be added. */
export const hideAddButtons = ( site: TestSite ) =>
	site.setOptions( {
		ywctm_hide_add_to_cart_settings: { action: 'hide', where: 'all', items: 'all' },
	} );

/** ry-woocommerce-tools: pickup at 7-11 for 60, free from 1,500. */
export async function addStorePickup( site: TestSite ) {
	await site.setOptions( { RY_WT_enabled_ecpay_shipping: 'yes' } );
	await site.php( `
		$zone = new WC_Shipping_Zone( array_key_first( WC_Shipping_Zones::get_zones() ) );
		update_option(
			'woocommerce_ry_ecpay_shipping_cvs_711_' . $zone->add_shipping_method( 'ry_ecpay_shipping_cvs_711' ) . '_settings',
			[ 'title' => '7-11 超商取貨', 'tax_status' => 'none', 'cost' => '60', 'cost_requires' => 'min_amount', 'min_amount' => '1500' ]
		);` );
}
