import { expect, test } from '../../support/fixtures';

test.describe( 'on a production site', () => {
	test.use( {
		siteOptions: {
			plugins: [],
			constants: { WP_ENVIRONMENT_TYPE: 'production' },
		},
	} );

	test( 'only administrators open the lab, until the setting opens it', async ( {
		agent,
		site,
		page,
	} ) => {
		const statuses = () =>
			Promise.all(
				[ '28', 'shop', 'navigation', '２８' ].map( async ( name ) =>
					( await page.request.get( `${ site.url }/?webmcp_lab=${ name }` ) ).status()
				)
			);
		expect( await statuses() ).toEqual( [ 403, 403, 403, 403 ] );

		await site.php(
			"wp_insert_user( [ 'user_login' => 'editor', 'user_pass' => 'password', 'role' => 'editor' ] );"
		);
		await agent.logIn( 'editor' );
		expect( await statuses() ).toEqual( [ 403, 403, 403, 403 ] );
		await agent.logIn();
		expect( await statuses() ).toEqual( [ 200, 200, 200, 200 ] );

		await page.context().clearCookies();
		await site.setOptions( { webmcp_lab_settings: { lab_open: true } } );
		expect( await statuses() ).toEqual( [ 200, 200, 200, 200 ] );
	} );
} );

test( 'the lab is never cached or indexed', async ( { site, request } ) => {
	const headers = ( await request.get( `${ site.url }/?webmcp_lab=28` ) ).headers();
	expect( headers[ 'cache-control' ] ).toContain( 'no-store' );
	expect( headers[ 'x-robots-tag' ] ).toContain( 'noindex' );
} );

test( 'coming-soon mode withholds tools and routes from guests, but not from the owner', async ( {
	agent,
	site,
	page,
} ) => {
	await agent.open();
	await site.setOptions( {
		woocommerce_coming_soon: 'yes',
		woocommerce_store_pages_only: 'no',
	} );
	for ( const [ tool, args ] of Object.entries( {
		search_posts: { keyword: '測試' },
		get_post: { id: 9 },
		search_products: {},
		get_product: { productId: 101 },
		add_to_cart: { productId: 101 },
	} ) ) {
		expect( await agent.call( tool, args ), tool ).toMatchObject( {
			status: 'refused',
			code: 'coming_soon',
		} );
	}

	await site.setOptions( { woocommerce_store_pages_only: 'yes' } );
	await agent.open();
	await expect( page.locator( '.banner' ) ).toContainText( 'coming-soon' );
	expect( await agent.toolNames() ).toEqual( [
		'get_post',
		'prepare_contact_message',
		'search_posts',
	] );

	await site.setOptions( { woocommerce_store_pages_only: 'no' } );
	await agent.logIn();
	await agent.open();
	expect( await agent.call( 'get_post', { id: 9 } ) ).toMatchObject( {
		status: 'ok',
	} );
	expect( await agent.call( 'add_to_cart', { productId: 101 } ) ).toMatchObject( {
		status: 'ok',
	} );
} );
