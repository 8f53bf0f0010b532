import { addPosts, changeProduct, ordersAndMails } from '../../support/catalogue';
import { expect, test } from '../../support/fixtures';
import { question } from '../../support/pages';
import { addUser, setUpShop, SITES, type Shop } from '../../support/real-shops';
import { changeSettings, useClassicTheme } from '../../support/storefront';

let shop: Shop;

test.use( { siteOptions: SITES.plain } );
test.beforeEach( async ( { site } ) => {
	shop = await setUpShop( site );
} );

/** Every row of every table, but the counts of calls, and the caches and time of visit that any page view writes. */
const ROWS = `global $wpdb;
	remove_all_actions( 'shutdown' );
	$rows = [];
	foreach ( $wpdb->get_col( 'SHOW TABLES' ) as $table ) {
		foreach ( $wpdb->get_results( "SELECT * FROM $table", ARRAY_N ) as $row ) $rows[] = "$table: " . implode( '|', $row );
	}
	return array_values( preg_grep( '/^wp_webmcp_lab_counts: |^wp_options: \\d+\\|(_site)?_transient_|^wp_usermeta: .*\\|wc_last_active\\|/', $rows, PREG_GREP_INVERT ) );`;

for ( const [ theme, user ] of [
	[ 'block', 'guest' ],
	[ 'classic', 'member' ],
] ) {
	test( `no read changes the database or a cookie, for a ${ user } on a ${ theme } theme`, async ( {
		agent,
		site,
		page,
	} ) => {
		await ( theme === 'classic' && useClassicTheme( site ) );
		await changeSettings( site, { share_orders: true } );
		const [ post, secondCheckout ] = await addPosts(
			site,
			{ post_title: 'News', post_content: 'Hello.' },
			{
				post_title: 'Pay',
				post_type: 'page',
				post_content: 'Hello. [woocommerce_checkout]<!-- wp:woocommerce/checkout /-->',
			}
		);
		if ( user === 'member' ) {
			await addUser( site, 'member', 'customer' );
			await agent.logIn( 'member' );
		}
		await agent.open( '/product/cup/' );
		await agent.call( 'add_to_cart', { productId: shop.cup } );
		await page.waitForLoadState( 'networkidle' );

		// As plugins do on any page: a cookie, a gift, and a save of the session.
		await site.addPlugin( `add_action( 'template_redirect', function () {
			if ( isset( $_GET['notice'] ) ) exit( wc_add_notice( 'Your points have arrived.' ) );
			if ( ! isset( $_SERVER['HTTP_X_WEBMCP_SURFACE'] ) ) return;
			setcookie( 'seen', uniqid(), 0, '/' );
			is_checkout() || WC()->cart->add_to_cart( ${ shop.cakes } );
			WC()->session->set( 'seen', uniqid() );
			WC()->session->save_data();
		}, 1 );` );
		await page.request.get( `${ site.url }/?notice` );
		await agent.call( 'get_cart' );

		const state = async () => ( {
			rows: await site.php( ROWS ),
			cookies: await page.context().cookies(),
		} );
		const before = await state();
		const reads = {
			search_products: { keyword: '杯' },
			search_posts: { keyword: 'hello' },
			get_product: { productId: shop.tea, reviews: true },
			get_post: { id: post },
			list_categories: {},
			get_shop_info: {},
			get_orders: {},
			estimate_shipping: { country: 'JP' },
			prepare_checkout: {},
			get_cart: {},
			get_navigation_targets: {},
		};
		const readOnly = ( await page.webmcp.tools() ).filter(
			( { annotations } ) => annotations?.readOnly
		);
		expect( readOnly.map( ( { name } ) => name ).sort() ).toEqual(
			Object.keys( reads ).sort()
		);
		for ( const [ tool, args ] of [
			...Object.entries( reads ),
			[ 'get_post', { id: secondCheckout } ],
		] as [ string, object ][] ) {
			const result = await agent.call( tool, args );
			expect( result.code, tool ).toBe(
				tool === 'get_orders' && user === 'guest' ? 'login_needed' : undefined
			);
			expect( JSON.stringify( result ), tool ).not.toMatch( /points have arrived|Billing/ );
			expect( await state(), tool ).toEqual( before );
		}
		expect( await ordersAndMails( site ) ).toEqual( { orders: 0, mails: 0 } );
		expect( await ( await page.request.get( `${ site.url }/product/cup/` ) ).text() ).toContain(
			'Your points have arrived.'
		);
	} );
}

test( 'an ordinary request is the same with the tools’ arguments and headers as without', async ( {
	site,
} ) => {
	await site.addPlugin( `
		add_action( 'init', fn () => set_transient( 'attempts', get_transient( 'attempts' ) + 1, HOUR_IN_SECONDS ) );
		add_action( 'init', fn () => setcookie( 'seen', 'yes' ) );
		add_filter( 'wp_headers', fn ( $headers ) => $headers + [ 'X-Locale' => get_locale() ] );` );
	const attempts = () => site.php( "return (int) get_transient( 'attempts' );" );
	async function get( path, init = {} ) {
		const response = await fetch( site.url + path, { ...init, redirect: 'manual' } );
		const text = await response.text();
		return [
			response.status,
			response.headers.get( 'Content-Type' ),
			response.headers.get( 'Cache-Control' ),
			response.headers.get( 'X-Locale' ),
			response.headers.getSetCookie().includes( 'seen=yes' ),
			text.replace( /<(script|style).*?<\/\1>|<[^>]*>|\s/gs, '' ),
		];
	}
	const asked = question( 'prepare_checkout' );
	const first = await attempts();
	let requests = 0;

	for ( const path of [
		'/?a',
		'/shop/?a',
		'/product/tea/?a',
		'/wp-login.php?a',
		'/wp-admin/admin-ajax.php?a',
	] ) {
		const usual = await get( path );
		const extras =
			'webmcp_locale=zh_TW&webmcp=read&webmcp_preview=1&b=/wc/store/v1/webmcp-lab/checkout';
		const route = path.includes( '.php' ) ? '&rest_route=/wc/store/v1/webmcp-lab/checkout' : '';
		const withExtras = await get( `${ path }&${ extras }${ route }`, {
			headers: asked.headers,
		} );
		// Related products come in a random order.
		const sorted = ( page ) => [ ...page.slice( 0, 5 ), [ ...page[ 5 ] ].sort().join( '' ) ];
		expect( sorted( withExtras ), path ).toEqual( sorted( usual ) );
		requests += 2;
	}
	for ( const path of [
		'/wp-login.php',
		'/wp-admin/admin-ajax.php',
		'/wp-json/wc/store/v1/none',
		'/?wc-ajax=none',
	] ) {
		expect( await get( path, asked ), path ).toEqual(
			await get( path, { ...asked, headers: { 'Content-Type': 'application/json' } } )
		);
		requests += 2;
	}
	// The reading of the count is a request too.
	expect( await attempts() ).toBe( first + requests + 1 );
} );

test( 'an estimate writes a plugin’s transient as usual, and gives a currency’s no new life', async ( {
	agent,
	site,
} ) => {
	await site.php(
		"set_transient( 'currency', 'TWD', 500 ); set_transient( 'rates', [ 'USD' => 30 ], 500 ); set_transient( 'quote', [ 'TW' ], 500 );"
	);
	await agent.open( '/' );
	await agent.call( 'add_to_cart', { productId: shop.cup } );
	await site.addPlugin( `
		add_filter( 'woocommerce_currency', fn () => get_transient( 'currency' ) );
		add_action( 'template_redirect', function () {
			set_transient( 'currency', 'JPY', 9000 );
			set_transient( 'new_currency', 'JPY', 9000 );
			set_transient( 'rates', [ 'USD' => 31 ], 9000 );
		} );` );
	await site.addPlugin(
		"add_action( 'template_redirect', fn () => set_transient( 'quote', [ 'JP' ], 9000 ) );"
	);

	expect( await agent.call( 'estimate_shipping', { country: 'TW' } ) ).toMatchObject( {
		currency: 'JPY',
	} );
	expect(
		await site.php( `return array_map(
			fn ( $name ) => [ get_transient( $name ), get_option( "_transient_timeout_$name" ) - time() > 500 ],
			[ 'currency', 'new_currency', 'rates', 'quote' ]
		);` )
	).toEqual( [
		[ 'TWD', false ],
		[ false, false ],
		[ { USD: 31 }, true ],
		[ [ 'JP' ], true ],
	] );
} );

test( 'a search is no view of its hits, and a read is one of its page', async ( {
	agent,
	site,
} ) => {
	await changeProduct( site, shop.cup, { description: 'Osmanthus.' } );
	await addPosts( site, { post_title: 'News', post_content: 'Osmanthus.' } );
	await agent.open( '/' );
	await site.addPlugin( `
		$count = fn ( $kind ) => is_singular() && add_post_meta( get_the_ID(), 'view', $kind );
		add_action( 'wp', fn () => $count( 'page' ) );
		add_filter( 'the_content', fn ( $html ) => doing_filter( 'get_the_excerpt' ) || $count( 'text' ) || true ? $html : '' );` );
	const views = () =>
		site.php(
			"global $wpdb; return $wpdb->get_col( \"SELECT CONCAT( post_id, ' ', meta_value ) FROM $wpdb->postmeta WHERE meta_key = 'view'\" );"
		);

	for ( const tool of [ 'search_products', 'search_posts' ] ) {
		expect( await agent.call( tool, { keyword: 'osmanthus' } ) ).toMatchObject( { total: 1 } );
	}
	expect( await views() ).toEqual( [] );
	await agent.call( 'get_product', { productId: shop.cup } );
	expect( await views() ).toEqual( [ `${ shop.cup } page`, `${ shop.cup } text` ] );
} );
