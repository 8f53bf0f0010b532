import { accessibilityViolations } from '../../support/accessibility';
import { addPosts, addProducts, idOf } from '../../support/catalogue';
import { expect, test } from '../../support/fixtures';

test.use( { siteOptions: { demo: false } } );

const inventory = ( site ) =>
	site.php( `global $wpdb; return [
		'posts'    => $wpdb->get_col( "SELECT post_title FROM $wpdb->posts WHERE post_status = 'publish' AND post_type IN ('post', 'page', 'product', 'product_variation') ORDER BY ID" ),
		'terms'    => $wpdb->get_col( "SELECT name FROM $wpdb->terms t JOIN $wpdb->term_taxonomy USING (term_id) WHERE taxonomy LIKE 'product%' ORDER BY term_id" ),
		'shipping' => count( WC_Shipping_Zones::get_zones() ),
		'money'    => [ get_woocommerce_currency(), wc_get_price_decimals() ],
	];` );

test( 'an admin installs the demo twice and removes it, from the plugin’s row', async ( {
	agent,
	site,
	page,
} ) => {
	await addPosts( site, {
		post_type: 'page',
		post_title: 'Our own contact page',
		post_name: 'contact',
	} );
	const before = await inventory( site );
	await agent.logIn();
	await agent.serverCart();
	await page.goto( `${ site.url }/wp-admin/plugins.php` );
	await expect( page.getByRole( 'link', { name: 'Open the lab' } ) ).toHaveAttribute(
		'href',
		/webmcp_lab=28/
	);
	await page.getByRole( 'link', { name: 'Demo shop' } ).click();

	await page.getByRole( 'button', { name: 'Install demo shop' } ).click();
	await expect( page.getByText( 'The demo shop is installed.' ) ).toBeVisible();
	expect( await accessibilityViolations( page, '.wrap' ) ).toEqual( [] );
	const installed = await inventory( site );
	expect( installed ).toMatchObject( {
		money: [ 'TWD', 0 ],
		shipping: 1,
		posts: expect.arrayContaining( [ '藍牙耳機' ] ),
	} );

	// The admin's session dates from when the shop was in another country.
	await agent.open();
	const { cart } = await agent.call( 'add_to_cart', {
		productId: await idOf( site, '藍牙耳機' ),
	} );
	expect( cart ).toMatchObject( { shippingStatus: 'estimated', totals: { shipping: 0 } } );
	await page.goBack();

	await page.getByRole( 'button', { name: 'Install demo shop' } ).click();
	await page.waitForLoadState();
	expect( await inventory( site ) ).toEqual( installed );

	await page.getByRole( 'button', { name: 'Remove demo shop' } ).click();
	await expect( page.getByText( 'The demo shop is not installed.' ) ).toBeVisible();
	expect( await inventory( site ) ).toEqual( before );
} );

test( 'a shop with its own products keeps its currency, shipping and terms', async ( { site } ) => {
	await addProducts( site, {
		name: 'Our keyboard',
		price: 10,
		in: [ '鍵盤' ],
	} );
	const before = await inventory( site );
	await site.php( 'WebMCPLab\\Owner\\Demo\\Installer::install();' );
	expect( await inventory( site ) ).toMatchObject( {
		money: before.money,
		shipping: 0,
	} );
	await site.php( 'WebMCPLab\\Owner\\Demo\\Installer::remove();' );
	expect( await inventory( site ) ).toEqual( before );
} );

test( 'products added after the demo keep the currency that they were priced in', async ( {
	site,
} ) => {
	await site.php( 'WebMCPLab\\Owner\\Demo\\Installer::install();' );
	await addProducts( site, {
		name: 'Our keyboard',
		price: 10,
		in: [ '鍵盤' ],
	} );
	await site.php( 'WebMCPLab\\Owner\\Demo\\Installer::remove();' );
	expect( await inventory( site ) ).toMatchObject( {
		money: [ 'TWD', 0 ],
		shipping: 1,
		terms: expect.arrayContaining( [ '鍵盤' ] ),
	} );
} );

test( 'changing the demo needs the capability and the nonce', async ( { agent, site, page } ) => {
	const before = await inventory( site );
	await site.php(
		"wp_insert_user( [ 'user_login' => 'manager', 'user_pass' => 'password', 'role' => 'shop_manager' ] );"
	);
	for ( const user of [ 'manager', 'admin' ] ) {
		await agent.logIn( user );
		const response = await page.request.post( `${ site.url }/wp-admin/admin-post.php`, {
			form: { action: 'webmcp_lab_demo', _wpnonce: 'wrong' },
		} );
		expect( response.status() ).toBe( 403 );
	}
	expect( await inventory( site ) ).toEqual( before );
} );
