import { amountOnPage } from '../../support/checkout';
import { expect, test } from '../../support/fixtures';
import * as shops from '../../support/real-shops';

test.use( { siteOptions: shops.SITES.selling } );

const TRACES = `global $wpdb; return [
	get_option( 'adds_counted' ),
	$wpdb->get_col( "SELECT session_value FROM {$wpdb->prefix}woocommerce_sessions WHERE session_key = 2" ),
	$wpdb->get_col( "SELECT meta_value FROM $wpdb->usermeta WHERE meta_key LIKE '%persistent_cart%'" ),
];`;

test( 'items are priced as the cart page then prices them, and leave no trace', async ( {
	agent,
	site,
	page,
} ) => {
	const shop = await shops.setUpShop( site );
	await shops.addBulkTiers( site, shop.earphones );
	await shops.addEngraving( site, shop );
	const bundle = await shops.addBundle( site, shop );
	await shops.addUser( site, 'ming', 'customer' );
	await site.addPlugin(
		"add_action( 'woocommerce_add_to_cart', fn () => update_option( 'adds_counted', get_option( 'adds_counted' ) + 1 ) );"
	);
	await agent.logIn( 'ming' );
	const options = [
		{ name: '刻字', value: 'Amy' },
		{ name: '禮盒', value: '木盒' },
	];

	// First with an empty cart, then with one that the items bring to a bulk price.
	for ( const items of [
		[ { productId: shop.cup, options }, { productId: shop.earphones } ],
		[ { productId: bundle }, { productId: shop.earphones, quantity: 2 } ],
	] ) {
		await agent.open( '/product/tea/' );
		await page.waitForLoadState( 'networkidle' );
		const before = await site.php( TRACES );
		const estimate = await agent.call( 'estimate_shipping', { country: 'TW', items } );
		expect( await site.php( TRACES ) ).toEqual( before );

		const { cart } = await agent.call( 'add_many_to_cart', { items } );
		await page.goto( `${ site.url }/cart/`, { waitUntil: 'networkidle' } );
		expect( estimate ).toMatchObject( {
			subtotal: cart.totals.subtotal,
			total: await amountOnPage( page ),
		} );
	}
} );

test( 'an item is priced only where its page offers it, and no choice is guessed', async ( {
	agent,
	site,
} ) => {
	const shop = await shops.setUpShop( site );
	await shops.addEngraving( site, shop );
	await agent.open( '/' );
	const estimate = ( productId: number ) =>
		agent.call( 'estimate_shipping', { country: 'TW', items: [ { productId } ] } );
	expect( await estimate( shop.cup ) ).toMatchObject( {
		status: 'needs_input',
		items: [ { index: 0 } ],
	} );

	await shops.hidePricesFromGuests( site );
	const refusal = await estimate( shop.teapot );
	expect( refusal ).toMatchObject( { status: 'refused' } );
	expect( refusal ).not.toHaveProperty( 'total' );
	await agent.open( '/product/teapot/' );
	expect( await shops.pricesOnPage( agent.page ) ).toEqual( [] );
} );
