import { addProducts } from '../../support/catalogue';
import { amountOnPage, messagesOf } from '../../support/checkout';
import { expect, test } from '../../support/fixtures';
import { setUpShop, SITES, type Shop } from '../../support/real-shops';
import { card, useClassicTheme } from '../../support/storefront';

const addRate = ( site, method: string, settings: object ) =>
	site.php(
		`$zone = new WC_Shipping_Zone( array_key_first( WC_Shipping_Zones::get_zones() ) );
		update_option( "woocommerce_{$args[0]}_" . $zone->add_shipping_method( $args[0] ) . '_settings', $args[1] );`,
		[ method, settings ]
	);
const ratesOf = async ( agent ) => ( await agent.serverCart() ).shipping_rates[ 0 ].shipping_rates;

test( 'the demo shop: no one threshold while a cheaper cart ships free, and a short add names the other rate', async ( {
	agent,
} ) => {
	await agent.open( '/' );
	const info = await agent.call( 'get_shop_info' );
	expect( info ).not.toHaveProperty( 'freeShippingFrom' );
	expect( info.freeShipping ).toMatchObject( [
		{ rate: '宅配', from: 0, dependsOnItems: true },
		{ rate: '滿額免運', from: 6000 },
	] );

	const [ { id } ] = ( await agent.call( 'search_products', { keyword: '鍵盤' } ) ).products;
	const added = await agent.call( 'add_to_cart', { productId: id } );
	const [ home, store ] = await ratesOf( agent );
	expect( home ).toMatchObject( { price: '0', selected: true } );
	expect( added.cart.otherRates ).toEqual( [
		{ name: store.name, price: Number( store.price ) },
	] );
	expect( Buffer.byteLength( JSON.stringify( added ) ) ).toBeLessThan( 480 );
	expect( ( await agent.call( 'get_shop_info' ) ).freeShippingRemaining ).toBe( 0 );
} );

test.describe( 'a plain shop', () => {
	let shop: Shop;
	test.use( { siteOptions: SITES.plain } );
	test.beforeEach( async ( { site, agent } ) => {
		shop = await setUpShop( site );
		await agent.open( '/' );
	} );

	test( 'a threshold that is only in code is found, and the filter has the last word', async ( {
		agent,
		site,
	} ) => {
		await site.addPlugin( `add_filter( 'woocommerce_package_rates', function ( $rates ) {
			foreach ( $rates as $rate ) if ( WC()->cart->get_displayed_subtotal() > 1233 ) $rate->set_cost( 0 );
			return $rates;
		} );` );
		const { freeShippingFrom } = await agent.call( 'get_shop_info' );
		const [ under, coin ] = await addProducts(
			site,
			{ name: 'Under', price: freeShippingFrom - 1 },
			{ name: 'Coin', price: 1 }
		);
		await agent.storeApi( 'cart/add-item', { id: under.id } );
		expect( await ratesOf( agent ) ).toMatchObject( [ { price: '120' } ] );
		await agent.storeApi( 'cart/add-item', { id: coin.id } );
		expect( await ratesOf( agent ) ).toMatchObject( [ { price: '0' } ] );

		await site.addPlugin(
			"add_filter( 'webmcp_lab_free_shipping_rule', fn () => [ 'from' => 77 ] );"
		);
		expect( ( await agent.call( 'get_shop_info' ) ).freeShipping ).toMatchObject( [
			{ from: 77 },
		] );
	} );

	test( 'no carrier is asked about a cart that nobody has, and a hundred zones are not all tried', async ( {
		agent,
		site,
	} ) => {
		await site.php( `foreach ( array_slice( array_keys( WC()->countries->get_countries() ), 0, 100 ) as $code ) {
			$zone = new WC_Shipping_Zone();
			$zone->add_location( $code, 'country' );
			$zone->save();
			update_option( 'woocommerce_flat_rate_' . $zone->add_shipping_method( 'flat_rate' ) . '_settings', [ 'cost' => '500' ] );
		}` );
		await site.addPlugin( `add_action( 'woocommerce_flat_rate_shipping_add_rate', fn () => wp_remote_get( home_url( '/rates' ) ) );
			add_filter( 'pre_http_request', fn () => error_log( 'carrier asked' ) ? new WP_Error( 'mock' ) : false );` );
		const info = await agent.call( 'get_shop_info' );
		expect( info.shipsTo ).toHaveLength( 101 );
		expect( info.hint ).toContain( 'estimate_shipping' );
		expect( await site.log() ).not.toContain( 'carrier asked' );
	} );

	test( 'payment methods say which totals and countries they are for', async ( {
		agent,
		site,
	} ) => {
		await site.setOptions( {
			woocommerce_cheque_settings: { enabled: 'yes', title: 'Cheque' },
		} );
		await site.addPlugin( `add_filter( 'woocommerce_available_payment_gateways', function ( $gateways ) {
			if ( WC()->cart && WC()->cart->total > 3720 ) unset( $gateways['cod'] );
			if ( WC()->customer && 'JP' !== WC()->customer->get_billing_country() ) unset( $gateways['cheque'] );
			return $gateways;
		} );` );
		expect( await agent.call( 'get_shop_info' ) ).toMatchObject( {
			paymentMethods: [ 'Cheque', '貨到付款' ],
			paymentConditions: [
				{
					name: 'Cheque',
					offeredIn: [ 'JP' ],
					notOfferedIn: expect.arrayContaining( [ 'TW' ] ),
				},
				{ name: '貨到付款', maxTotal: 3720 },
			],
		} );
		await agent.storeApi( 'cart/add-item', { id: shop.teapot } );
		expect( await agent.serverCart() ).toMatchObject( {
			totals: { total_price: '3720' },
			payment_methods: [ 'cod' ],
		} );
		await agent.storeApi( 'cart/add-item', { id: shop.cup } );
		await agent.storeApi( 'cart/update-customer', { billing_address: { country: 'JP' } } );
		expect( ( await agent.serverCart() ).payment_methods ).toEqual( [ 'cheque' ] );
	} );

	test( 'the cart page’s messages are passed on, and one that waits for the shopper still does', async ( {
		agent,
		site,
		page,
	} ) => {
		await useClassicTheme( site );
		await site.addPlugin( `add_action( 'woocommerce_before_cart', fn () => wc_print_notice( 'Closed on <b>Monday</b>.', 'notice' ) );
			add_action( 'woocommerce_check_cart_items', fn () => is_cart() && wc_add_notice( 'Cups are fragile.', 'notice' ) );
			add_action( 'wp_loaded', function () { if ( isset( $_GET['greet'] ) ) { wc_add_notice( 'Welcome back.' ); exit; } } );
			add_action( 'woocommerce_before_calculate_totals', function ( $cart ) {
				foreach ( is_cart() && isset( $_GET['webmcp'] ) ? $cart->get_cart() : [] as $line ) $line['data']->set_price( 1 );
			} );` );
		await agent.call( 'add_to_cart', { productId: shop.cup } );
		await page.request.get( `${ site.url }/?greet` );
		const added = await agent.call( 'add_to_cart', { productId: shop.cup } );

		await page.goto( `${ site.url }/cart/` );
		const shown = await page.locator( '.woocommerce-info' ).allInnerTexts();
		expect( shown ).toHaveLength( 2 );
		expect( messagesOf( added, 'shop_message' ).sort() ).toEqual(
			shown.map( ( text ) => text.trim() ).sort()
		);
		await expect( page.locator( '.woocommerce-message' ) ).toContainText( 'Welcome back.' );
		expect( added.cart.totals.total ).toBe( await amountOnPage( page ) );
	} );

	test( 'a rate that changes unasked is told once, whoever chose it', async ( {
		agent,
		site,
	} ) => {
		await addRate( site, 'flat_rate', { title: '7-11 超商取貨', cost: '60' } );
		await addRate( site, 'free_shipping', {
			title: '免運',
			requires: 'min_amount',
			min_amount: '2000',
		} );
		const told = async ( tool: string, args = {} ) =>
			messagesOf( await agent.call( tool, args ), 'shipping_changed' );
		const chosen = async () =>
			( await ratesOf( agent ) ).find( ( { selected } ) => selected ).name;
		await agent.storeApi( 'cart/add-item', { id: shop.cup } );
		const [ , store ] = await ratesOf( agent );
		await agent.storeApi( 'cart/select-shipping-rate', { rate_id: store.rate_id } );

		const [ moved ] = await told( 'add_to_cart', { productId: shop.teapot } );
		expect( moved ).toContain( `from "${ store.name }" to "${ await chosen() }"` );
		await expect( card( agent.page, 'notice' ) ).toContainText(
			`from ${ store.name } to ${ await chosen() }`
		);
		expect( await told( 'get_cart' ) ).toEqual( [] );

		expect( await told( 'choose_shipping', { rate: 'pick up at 7-Eleven' } ) ).toEqual( [] );
		expect( await chosen() ).toBe( store.name );
		await agent.storeApi( 'cart/select-shipping-rate', {
			rate_id: ( await ratesOf( agent ) )[ 2 ].rate_id,
		} );
		expect( await told( 'get_cart' ) ).toEqual( [ expect.stringContaining( 'to "免運"' ) ] );
	} );
} );
