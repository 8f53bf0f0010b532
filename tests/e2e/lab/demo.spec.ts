import { join } from 'node:path';
import { ROOT } from '../../../scripts/lib/project';
import { accessibilityViolations } from '../../support/accessibility';
import { addPosts, addProducts, changeProduct, idOf, wc } from '../../support/catalogue';
import { expect, test } from '../../support/fixtures';
import { changeSettings, useClassicTheme } from '../../support/storefront';

test.use( { siteOptions: { demo: false } } );

const inventory = ( site ) =>
	site.php( `global $wpdb; return [
		'posts'    => $wpdb->get_col( "SELECT post_title FROM $wpdb->posts WHERE post_status = 'publish' AND post_type IN ('post', 'page', 'product', 'product_variation') ORDER BY ID" ),
		'terms'    => $wpdb->get_col( "SELECT name FROM $wpdb->terms t JOIN $wpdb->term_taxonomy USING (term_id) WHERE taxonomy LIKE 'product%' ORDER BY term_id" ),
		'shipping' => (int) $wpdb->get_var( "SELECT COUNT(*) FROM {$wpdb->prefix}woocommerce_shipping_zones" ),
		'money'    => [ get_option( 'woocommerce_currency' ), (int) get_option( 'woocommerce_price_num_decimals' ) ],
		'switches' => [ get_option( 'woocommerce_coming_soon' ), get_option( 'woocommerce_cod_settings' ), ! empty( get_option( 'webmcp_lab_settings' )['storefront'] ) ],
		'reviews'  => (int) $wpdb->get_var( "SELECT COUNT(*) FROM $wpdb->comments WHERE comment_type = 'review'" ),
	];` );

const START = '/wp-admin/tools.php?page=webmcp-lab&tab=start';
const install = ( site ) => site.php( 'WebMCPLab\\Owner\\Demo\\Installer::install();' );
const remove = ( site ) => site.php( 'WebMCPLab\\Owner\\Demo\\Installer::remove();' );
const installAsReleased = ( site ) =>
	site.php(
		'require $args; WebMCPLab\\Release1\\Installer::install();',
		join( ROOT, 'tests/fixtures/version-1/demo-installer.php' )
	);
const order = ( site, id ) =>
	wc( site, 'POST', 'orders', { line_items: [ { product_id: id, quantity: 1 } ] } );

test.beforeEach( ( { site } ) => site.setOptions( { woocommerce_coming_soon: 'yes' } ) );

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

	for ( const change of [
		/leaves coming-soon/,
		/Cash on delivery/,
		/Storefront mode/,
		/TWD/,
		/WebMCP Lab 台灣/,
	] ) {
		await expect( page.locator( '#demo li' ).filter( { hasText: change } ) ).toBeVisible();
	}
	await page.getByRole( 'button', { name: 'Install demo shop' } ).click();
	await expect( page.getByText( 'The demo shop is installed.' ) ).toBeVisible();
	expect( await accessibilityViolations( page, '.wrap' ) ).toEqual( [] );
	const installed = await inventory( site );
	expect( installed ).toMatchObject( {
		money: [ 'TWD', 0 ],
		shipping: 1,
		posts: expect.arrayContaining( [ '藍牙耳機' ] ),
	} );

	expect( installed.posts ).not.toContain( '聯絡我們 Contact' );
	expect( await idOf( site, '入門機械鍵盤' ) ).toBe( 101 );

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
	await install( site );
	expect( await inventory( site ) ).toMatchObject( {
		money: before.money,
		shipping: 0,
	} );
	await remove( site );
	expect( await inventory( site ) ).toEqual( before );
} );

test( 'a shop with its own goods is led to its own tasks, and a deleted product’s id is not used again', async ( {
	agent,
	site,
	page,
} ) => {
	await addPosts( site, { import_id: 101, post_type: 'product', post_title: 'Gone' } );
	await order( site, 101 );
	await site.php( 'wp_delete_post( 101, true );' );
	await agent.logIn();
	const html = await ( await page.request.get( site.url + START ) ).text();
	expect( html ).toContain( 'Run tasks made from your own products' );
	expect( html ).not.toContain( 'The currency becomes' );

	await install( site );
	expect( await site.php( 'return get_post( 101 );' ) ).toBeNull();
	expect( await inventory( site ) ).toMatchObject( { money: [ 'USD', 2 ], shipping: 0 } );
} );

test( 'two installations at once make one demo', async ( { site } ) => {
	const before = await inventory( site );
	await Promise.all( [ install( site ), install( site ) ] );
	const { posts, shipping } = await inventory( site );
	expect( [ posts.length - before.posts.length, shipping ] ).toEqual( [ 5 + 9 + 8, 1 ] );
	await remove( site );
	expect( await inventory( site ) ).toEqual( before );
} );

test( 'what 0.1.0 installed comes out cleanly, even the copies that a double click left off its list', async ( {
	site,
} ) => {
	const before = await inventory( site );
	await installAsReleased( site );
	await site.php( `$list = get_option( 'webmcp_lab_demo' );
		update_option( 'webmcp_lab_demo', [ 'posts' => [], 'zones' => [] ] + $list );
		update_option( 'first_list', $list );` );
	await installAsReleased( site );
	await site.php( "update_option( 'webmcp_lab_demo', get_option( 'first_list' ) );" );
	expect( ( await inventory( site ) ).posts.length - before.posts.length ).toBe( 2 * 22 );
	await remove( site );
	expect( await inventory( site ) ).toEqual( before );
} );

for ( const [ release, installIt ] of Object.entries( {
	'0.1.0': installAsReleased,
	'this release': install,
} ) ) {
	test( `whatever was edited, ordered or built upon stays, and the owner is told first (${ release })`, async ( {
		agent,
		site,
		page,
	} ) => {
		const before = await inventory( site );
		await installIt( site );
		await changeProduct( site, await idOf( site, '入門機械鍵盤' ), { regular_price: '999' } );
		await order( site, await idOf( site, '藍牙耳機' ) );
		await addProducts( site, {
			name: 'Ours',
			price: 5,
			upsell_ids: [ await idOf( site, '旗艦機械鍵盤' ) ],
		} );
		await addPosts( site, {
			post_title: 'News',
			post_content:
				'<a href="/docs/">Read</a> <a href="https://example.org/contact/">them</a>',
		} );
		await site.php( `
			wp_update_post( [ 'ID' => get_page_by_path( 'pricing' )->ID, 'post_content' => 'Our prices' ] );
			wp_update_nav_menu_item( wp_create_nav_menu( 'Main' ), 0, [ 'menu-item-type' => 'post_type', 'menu-item-object' => 'page', 'menu-item-object-id' => get_page_by_path( 'returns-policy' )->ID ] );
			wp_insert_comment( [ 'comment_post_ID' => get_page_by_path( 'limited-mouse', OBJECT, 'product' )->ID, 'comment_content' => 'When?' ] );
			$size = wc_get_product( wc_get_product( get_page_by_path( 'wind-black-jacket', OBJECT, 'product' ) )->get_children()[0] );
			$size->set_sku( 'WIND-M' );
			$size->save();` );
		const kept = {
			'價格 Pricing': 'edited',
			'說明文件 Docs': 'refers to it',
			'退貨政策 Returns policy': 'refers to it',
			入門機械鍵盤: 'edited',
			藍牙耳機: 'ordered',
			旗艦機械鍵盤: 'refers to it',
			防風黑色外套: 'edited',
			限量電競滑鼠: 'refers to it',
		};
		await agent.logIn();
		const html = await ( await page.request.get( site.url + START ) ).text();
		const told = [
			...html.matchAll( /“([^“]+)” stays, because .*?(edited|ordered|refers to it)/g ),
		];
		expect( Object.fromEntries( told.map( ( found ) => found.slice( 1 ) ) ) ).toEqual( kept );
		expect( html ).toMatch( /deleted for good.*無線機械鍵盤/ );

		await remove( site );
		const after = await inventory( site );
		expect( after.posts.filter( ( title ) => ! title.includes( ' - ' ) ).sort() ).toEqual(
			[ ...before.posts, ...Object.keys( kept ), 'Ours', 'News' ].sort()
		);
		expect(
			after.posts.filter( ( title ) => title.startsWith( '防風黑色外套 - ' ) )
		).toHaveLength( 2 );
		expect( after ).toMatchObject( { money: [ 'TWD', 0 ], shipping: 1 } );
	} );
}

test( 'a shop with goods of its own keeps its settings unless the owner asks', async ( {
	site,
} ) => {
	const before = await inventory( site );
	await install( site );
	const { money, shipping, switches } = await inventory( site );
	await addProducts( site, { name: 'Our keyboard', price: 600, in: [ '鍵盤' ] } );
	const list = await site.php( "return get_option( 'webmcp_lab_demo' );" );
	await remove( site );
	expect( await inventory( site ) ).toMatchObject( {
		money,
		shipping,
		switches,
		terms: expect.arrayContaining( [ '鍵盤' ] ),
	} );

	await site.setOptions( { webmcp_lab_demo: list } );
	await site.php( 'WebMCPLab\\Owner\\Demo\\Installer::remove( true );' );
	expect( await inventory( site ) ).toMatchObject( {
		money: before.money,
		shipping: 0,
		switches: before.switches,
	} );
} );

for ( const hasGoods of [ false, true ] ) {
	test( `deleting the plugin takes the demo out while WooCommerce is off, ${ hasGoods ? 'but not the settings of a shop with goods' : 'settings and all' }`, async ( {
		site,
	} ) => {
		const before = await inventory( site );
		await install( site );
		const { money, shipping, switches } = await inventory( site );
		await ( hasGoods && addProducts( site, { name: 'Ours', price: 600 } ) );
		await site.php(
			"deactivate_plugins( [ 'woocommerce/woocommerce.php', 'webmcp-lab/webmcp-lab.php' ], true );"
		);
		await site.php( "uninstall_plugin( 'webmcp-lab/webmcp-lab.php' );" );
		expect( await inventory( site ) ).toMatchObject(
			hasGoods
				? {
						money,
						shipping,
						switches: [ ...switches.slice( 0, 2 ), false ],
						posts: [ ...before.posts, 'Ours' ],
					}
				: before
		);
	} );
}

test( 'a demo that has mixed with a site’s own menu, post and coupon comes out, and leaves what they use', async ( {
	agent,
	site,
} ) => {
	await addPosts(
		site,
		{ post_title: 'Our prices', post_name: 'pricing' },
		{ post_title: 'News', post_content: '<a href="/pricing/">Prices</a>' }
	);
	await useClassicTheme( site );
	const menu = await site.php(
		"update_option( 'nav_menu_options', [ 'auto_add' => [ $menu = wp_create_nav_menu( 'Main' ) ] ] ); return $menu;"
	);
	const before = await inventory( site );
	await installAsReleased( site );
	const labels = () =>
		site.php( "return array_column( wp_get_nav_menu_items( $args ), 'title' );", menu );
	expect( await labels() ).toContain( '退貨政策 Returns policy' );
	await addProducts( site, { name: 'Ours', price: 5 } );
	await changeSettings( site, { storefront: true } );
	await agent.open( '/' );
	expect( JSON.stringify( await agent.call( 'get_shop_info' ) ) ).not.toContain(
		'Returns policy'
	);
	await site.php(
		`$category = fn ( $name ) => get_term_by( 'name', $name, 'product_cat' )->term_id;
		wp_update_nav_menu_item( $args, 0, [ 'menu-item-type' => 'taxonomy', 'menu-item-object' => 'product_cat', 'menu-item-object-id' => $category( '鍵盤' ), 'menu-item-status' => 'publish' ] );
		$coupon = new WC_Coupon( 'ours' );
		$coupon->set_excluded_product_categories( [ $category( '外套' ) ] );
		$coupon->save();`,
		menu
	);
	await remove( site );
	const { posts, terms } = await inventory( site );
	expect( [ posts, await labels() ] ).toEqual( [ [ ...before.posts, 'Ours' ], [ '鍵盤' ] ] );
	expect(
		terms.filter(
			( name ) => /鍵盤|外套$|耳機|滑鼠/.test( name ) && ! name.startsWith( 'WebMCP' )
		)
	).toEqual( [ '鍵盤', '外套' ] );
} );

test.describe( 'on a production site', () => {
	test.use( { siteOptions: { demo: false, constants: { WP_ENVIRONMENT_TYPE: 'production' } } } );

	test( 'the demo installs only while there is no content', async ( { agent, site, page } ) => {
		await agent.logIn();
		await page.goto( site.url + START );
		await addPosts( site, { post_type: 'page', post_title: 'About us' } );
		const before = await inventory( site );
		await page.getByRole( 'button', { name: 'Install demo shop' } ).click();
		await expect( page.getByText( 'has content of its own' ) ).toBeVisible();
		expect( await inventory( site ) ).toEqual( before );
		await page.goto( site.url + START );
		await expect( page.locator( '#demo' ).getByRole( 'button' ) ).toHaveCount( 0 );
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
