import { setTimeout as sleep } from 'node:timers/promises';
import { addPosts, addProducts, changeProduct, wc } from '../../support/catalogue';
import { placeOrder, totalOnPage } from '../../support/checkout';
import { expect, test } from '../../support/fixtures';
import { addUser, setUpShop, SITES, type Shop } from '../../support/real-shops';
import { card, changeSettings, useClassicTheme } from '../../support/storefront';

const JACKET = {
	name: 'Jacket',
	slug: 'jacket',
	options: { 'Size:size': [ 'M', 'L' ] },
	variations: [
		[ [ 'M' ], 1500 ],
		[ [ 'L' ], 1700, { weight: '0.8' } ],
	] as any,
};
const undo = async ( page ) => {
	await card( page, 'notice' ).getByRole( 'button', { name: 'Undo' } ).click();
	await expect( card( page, 'notice' ) ).toContainText( 'Undone' );
};
let shop: Shop;

test.use( { siteOptions: SITES.plain } );
test.beforeEach( async ( { site } ) => {
	shop = await setUpShop( site );
} );

for ( const theme of [ 'block', 'classic' ] ) {
	test.describe( `on a ${ theme } theme`, () => {
		test.beforeEach( async ( { site } ) => theme === 'classic' && useClassicTheme( site ) );

		test( '"this one" is the open product and its chosen variation, or a pasted link', async ( {
			agent,
			site,
			page,
		} ) => {
			const [ jacket, hidden ] = await addProducts( site, JACKET, {
				name: 'Sample',
				slug: 'sample',
				price: 9,
				catalog_visibility: 'hidden',
			} );
			await agent.open( '/' );
			expect( await agent.call( 'get_product' ) ).toMatchObject( {
				status: 'invalid_input',
				field: 'productId',
			} );
			expect(
				(
					await agent.call( 'get_product', {
						url: ` ${ site.url }/product/cup/?utm_source=line `,
					} )
				).product.id
			).toBe( shop.cup );
			expect(
				await agent.call( 'get_product', { url: 'https://example.com/product/cup/' } )
			).toMatchObject( { status: 'not_found' } );

			await agent.call( 'open_product', {
				productId: jacket.id,
				variationId: jacket.variations[ 1 ],
			} );
			await expect( page.locator( 'select[name=attribute_pa_size]' ) ).toHaveValue( 'l' );
			await agent.open( '/product/jacket/' );
			await page.locator( 'select[name=attribute_pa_size]' ).selectOption( 'l' );
			expect( ( await agent.call( 'get_product' ) ).product ).toMatchObject( {
				id: jacket.id,
				selectedVariationId: jacket.variations[ 1 ],
				weight: { value: 0.8 },
			} );
			await agent.call( 'add_to_cart', {
				productId: jacket.id,
				variationId: jacket.variations[ 1 ],
			} );
			await expect( card( page, 'notice' ) ).toContainText( 'Jacket (L)' );

			await agent.open( '/product/sample/' );
			expect( ( await agent.call( 'get_product' ) ).product.id ).toBe( hidden.id );
			expect( await agent.call( 'add_to_cart', { productId: hidden.id } ) ).toMatchObject( {
				status: 'ok',
			} );
			expect( await agent.call( 'search_products', { keyword: 'sample' } ) ).toMatchObject( {
				total: 0,
			} );
		} );

		test( 'several lines go in all or not at all, with one question and one Undo', async ( {
			agent,
			site,
			page,
		} ) => {
			const [ jacket ] = await addProducts( site, JACKET );
			await agent.open( '/product/tea/' );
			const items = [
				{ productId: shop.tea },
				{ productId: shop.cakes, quantity: 2 },
				{ productId: shop.cup },
			];
			expect(
				await agent.call( 'add_many_to_cart', {
					items: [ { productId: jacket.id }, ...items, { productId: jacket.id } ],
				} )
			).toMatchObject( {
				status: 'needs_input',
				items: [ 0, 4 ].map( ( index ) => ( {
					index,
					code: 'choice_needed',
					choices: [ { name: 'Size' } ],
				} ) ),
			} );
			expect( await agent.serverQuantities() ).toEqual( {} );
			for ( const added of [ 4, 0 ] ) {
				expect(
					await agent.call( 'add_many_to_cart', { items, requestId: 'a' } )
				).toMatchObject( { added, cart: { totals: { subtotal: 2300 } } } );
			}
			await undo( page );
			expect( await agent.serverQuantities() ).toEqual( {} );
		} );

		test( 'a chosen rate shows on the cart and the checkout', async ( {
			agent,
			site,
			page,
		} ) => {
			await site.php( `$zone = new WC_Shipping_Zone( array_key_first( WC_Shipping_Zones::get_zones() ) );
				update_option( 'woocommerce_flat_rate_' . $zone->add_shipping_method( 'flat_rate' ) . '_settings', [ 'title' => '7-11 取貨', 'cost' => '60' ] );` );
			await agent.open( '/product/cup/' );
			await agent.call( 'add_to_cart', { productId: shop.cup } );
			await agent.open( '/checkout/' );
			await expect( totalOnPage( page ) ).toContainText( '720' );
			expect( await agent.call( 'choose_shipping', { rate: 'drone' } ) ).toMatchObject( {
				code: 'rate_not_found',
			} );
			expect(
				( await agent.call( 'choose_shipping', { rate: '７－１１' } ) ).cart
			).toMatchObject( {
				shippingMethod: '7-11 取貨',
				shippingTo: 'TW',
				notices: [ { code: 'pick_store' } ],
			} );
			await expect( totalOnPage( page ) ).toContainText( '660' );
			await agent.open( '/cart/' );
			await expect( totalOnPage( page ) ).toContainText( '660' );
		} );

		test( 'on a phone the cards leave Place order free, and going to the checkout keeps what was typed', async ( {
			agent,
			page,
		} ) => {
			await page.setViewportSize( { width: 375, height: 667 } );
			await agent.open( '/' );
			expect(
				await agent.call( 'navigate_to_section', { destination: 'checkout' } )
			).toMatchObject( { code: 'empty_cart' } );
			await agent.call( 'add_to_cart', { productId: shop.cup } );
			// The plugin's scripts are then there before the page's own.
			await page.route( /\/(data|jquery)\.min\.js/, ( route ) =>
				sleep( 1500 ).then( () => route.continue() )
			);
			await agent.open( '/checkout/' );
			const name = page.locator( '#shipping-first_name, #billing_first_name' ).first();
			await name.fill( '小明' );
			await agent.call( 'add_to_cart', { productId: shop.tea } );
			await agent.call( 'prepare_checkout' );
			await expect( card( page, 'preview' ).getByRole( 'link' ) ).toHaveCount( 0 );
			expect(
				await agent.call( 'navigate_to_section', { destination: 'checkout' } )
			).toMatchObject( { status: 'ok' } );
			await page
				.locator( '#place_order, .wc-block-components-checkout-place-order-button' )
				.click( { trial: true } );
			await expect( name ).toHaveValue( '小明' );
		} );
	} );
}

test( 'sales, ratings, reviews and measures', async ( { agent, site } ) => {
	await changeProduct( site, shop.cup, {
		sku: 'CUP-1',
		weight: '0.3',
		dimensions: { length: '8', width: '8', height: '10' },
	} );
	await site.php( "wp_set_object_terms( $args, 'Yingge', 'product_brand' );", shop.cup );
	for ( const [ id, rating, status ] of [
		[ shop.cup, 5, 'approved' ],
		[ shop.cup, 1, 'hold' ],
		[ shop.tea, 3, 'approved' ],
	] ) {
		await wc( site, 'POST', 'products/reviews', {
			product_id: id,
			rating,
			status,
			review: `${ status }: mail me at amy@example.com`,
			reviewer: 'Amy Lin',
			reviewer_email: 'amy@example.com',
		} );
		await site.php( 'WC_Comments::clear_transients( $args );', id );
	}
	await agent.open( '/' );
	expect( ( await agent.call( 'search_products', { onSale: true } ) ).products ).toMatchObject( [
		{ id: shop.tea, price: 800, regularPrice: 1000 },
	] );
	expect(
		( await agent.call( 'search_products', { sort: 'rating', limit: 2 } ) ).products
	).toMatchObject( [ { id: shop.cup, rating: { average: 5, count: 1 } }, { id: shop.tea } ] );
	const result = await agent.call( 'get_product', { productId: shop.cup, reviews: true } );
	expect( result.product ).toMatchObject( {
		sku: 'CUP-1',
		brands: [ 'Yingge' ],
		weight: { value: 0.3 },
		dimensions: { height: 10 },
		reviews: [ { rating: 5, text: 'approved: mail me at …' } ],
	} );
	expect( result.untrusted ).toBeDefined();
	expect( JSON.stringify( result ) ).not.toMatch( /Amy|amy@/ );
} );

test( 'the shop’s terms, and an estimate that lacks a state', async ( { agent, site } ) => {
	const [ id ] = await addPosts( site, { post_type: 'page', post_title: '退換貨政策' } );
	await site.php( `$zone = new WC_Shipping_Zone( array_key_first( WC_Shipping_Zones::get_zones() ) );
		$zone->add_location( 'US', 'country' );
		$zone->save();
		update_option( 'woocommerce_free_shipping_' . $zone->add_shipping_method( 'free_shipping' ) . '_settings', [ 'requires' => 'min_amount', 'min_amount' => '2000' ] );
		WC_Tax::_insert_tax_rate( [ 'tax_rate_country' => 'US', 'tax_rate_state' => 'CA', 'tax_rate' => '7', 'tax_rate_priority' => 1 ] );` );
	await agent.open( '/' );
	await agent.call( 'add_to_cart', { productId: shop.cup } );
	expect( await agent.call( 'get_shop_info' ) ).toMatchObject( {
		language: 'en-US',
		currency: 'TWD',
		paymentMethods: [ '貨到付款' ],
		shipsTo: [ 'TW', 'US' ],
		freeShippingFrom: 2000,
		freeShippingRemaining: 1400,
		policies: [ { id, title: '退換貨政策' } ],
	} );
	expect( ( await agent.call( 'estimate_shipping', { country: 'US' } ) ).notices ).toMatchObject(
		[ { message: expect.stringContaining( 'state tax' ) } ]
	);
	expect(
		( await agent.call( 'estimate_shipping', { country: 'US', state: 'California' } ) ).notices
	).toBeUndefined();
} );

test( 'orders are off at first, then only the shopper’s own; cards go with the order and the login', async ( {
	agent,
	site,
	page,
} ) => {
	await addUser( site, 'ming', 'customer' );
	await wc( site, 'POST', 'orders', {
		customer_id: 1,
		line_items: [ { product_id: shop.teapot } ],
	} );
	await agent.open( '/' );
	expect( await agent.toolNames() ).not.toContain( 'get_orders' );
	await changeSettings( site, { share_orders: true } );
	await agent.open( '/' );
	expect( await agent.call( 'get_orders' ) ).toMatchObject( {
		status: 'refused',
		code: 'login_needed',
	} );

	await agent.logIn( 'ming' );
	await agent.open( '/product/cup/' );
	await agent.call( 'add_to_cart', { productId: shop.cup } );
	await agent.call( 'prepare_checkout' );
	await placeOrder( agent );
	await page.goBack();
	await page.goBack();
	await expect( card( page, 'preview' ) ).toHaveCount( 0 );

	await agent.open( '/product/tea/' );
	const [ response, result ] = await Promise.all( [
		page.waitForResponse( /my-account/ ),
		agent.call( 'get_orders' ),
	] );
	expect( result.orders ).toMatchObject( [
		{
			status: 'processing',
			total: 720,
			currency: 'TWD',
			items: [ { productId: shop.cup, quantity: 1 } ],
		},
	] );
	expect( JSON.stringify( result ) ).not.toMatch( /和平|wc_order_|example\.com/ );
	expect( response.headers()[ 'cache-control' ] ).toContain( 'no-store' );

	await agent.call( 'add_to_cart', { productId: shop.tea } );
	await page.context().clearCookies();
	await agent.open( '/product/cup/' );
	expect( JSON.stringify( await agent.call( 'get_cart' ) ) ).not.toContain( '烏龍' );
	await expect( card( page, 'notice' ) ).toHaveCount( 0 );
} );

test( 'Undo brings back a displaced coupon, and leaves the shopper’s own items', async ( {
	agent,
	site,
	page,
} ) => {
	await wc( site, 'POST', 'coupons', { code: 'small', amount: '10' } );
	await wc( site, 'POST', 'coupons', { code: 'alone', amount: '50', individual_use: true } );
	await agent.open( '/product/tea/' );
	await agent.storeApi( 'cart/add-item', { id: shop.cup, quantity: 2 } );
	await agent.call( 'apply_coupon', { code: 'small' } );
	await agent.call( 'apply_coupon', { code: 'alone' } );
	await undo( page );
	expect( ( await agent.serverCart() ).coupons ).toMatchObject( [ { code: 'small' } ] );

	const [ { key } ] = ( await agent.call( 'add_to_cart', { productId: shop.cup } ) ).cart.items;
	await agent.storeApi( 'cart/update-item', { key, quantity: 2 } );
	await card( page, 'notice' ).getByRole( 'button', { name: 'Undo' } ).click();
	await expect( card( page, 'notice' ) ).toContainText( 'no longer' );
	expect( await agent.serverQuantities() ).toEqual( { [ shop.cup ]: 2 } );
} );

test( 'no text names a tool that is switched off, and a CDN’s Retry-After is honoured', async ( {
	agent,
	site,
	page,
} ) => {
	await changeSettings( site, {
		disabled_tools: [ 'search_products', 'get_post', 'estimate_shipping' ],
	} );
	await agent.open( '/' );
	const texts = [
		await page.webmcp.tools(),
		await agent.call( 'get_product', { productId: 999999 } ),
	];
	expect( JSON.stringify( texts ) ).not.toMatch( /search_products|get_post|estimate_shipping/ );

	for ( const [ wait, expected ] of [
		[ '1', { status: 'ok' } ],
		[ '120', { code: 'rate_limited', retryAfter: 120 } ],
	] as const ) {
		await page.route(
			/product\/cup/,
			( route ) =>
				route.fulfill( {
					status: 429,
					headers: { 'Retry-After': wait },
					body: 'Slow down',
				} ),
			{ times: 1 }
		);
		expect( await agent.call( 'get_product', { productId: shop.cup } ) ).toMatchObject(
			expected
		);
	}
} );

test( 'without one of WooCommerce’s internal classes, the cart tools go and the shop stays up', async ( {
	agent,
	site,
	page,
} ) => {
	await site.addPlugin(
		"add_filter( 'webmcp_lab_woocommerce_class', fn ( $class ) => str_replace( 'CartController', 'Gone', $class ) );"
	);
	await agent.open( '/product/cup/' );
	expect( await agent.toolNames() ).not.toContain( 'add_to_cart' );
	expect( ( await agent.call( 'get_product' ) ).product.price ).toBe( 600 );
	expect(
		await (
			await page.request.get( `${ site.url }/wp-json/wc/store/v1/cart?webmcp=read` )
		).json()
	).toMatchObject( { failure: { code: 'unsupported_woocommerce' } } );
	await agent.logIn();
	await page.goto( `${ site.url }/wp-admin/plugins.php` );
	await expect( page.locator( '.notice', { hasText: 'CartController' } ) ).toContainText(
		'cart tools'
	);
} );
