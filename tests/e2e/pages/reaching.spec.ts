import { findProgram } from '../../../scripts/lib/programs';
import { agentOn } from '../../support/agent';
import { addPosts, changeProduct } from '../../support/catalogue';
import { expect, test } from '../../support/fixtures';
import { startCachedSite } from '../../support/page-cache';
import { setUpShop, SITES, type Shop } from '../../support/real-shops';
import { useClassicTheme } from '../../support/storefront';
import { missingPlugins } from '../../support/test-site';

const redirect = ( condition, address ) =>
	`add_action( 'template_redirect', fn () => ${ condition } && wp_redirect( ${ address } ) && exit );`;

test.describe( 'an open shop', () => {
	let shop: Shop;
	test.use( { siteOptions: SITES.plain } );
	test.beforeEach( async ( { site } ) => {
		shop = await setUpShop( site );
	} );

	const NOISE = {
		'prints comments from start to end': `foreach ( [ 'init', 'wp', 'template_redirect', 'shutdown' ] as $hook ) add_action( $hook, fn () => wp_using_themes() && ! wp_is_serving_rest_request() && ! str_contains( $_SERVER['REQUEST_URI'], 'wp-json' ) && print '<!-- hello -->', 999 );`,
		'flushes the head early':
			"add_action( 'wp_head', function () { ob_flush(); flush(); }, 999 );",
		'switches the site’s search off': `add_action( 'parse_query', fn ( $query ) => $query->is_search() && $query->set_404() ); ${ redirect( "isset( $_GET['s'] )", 'home_url()' ) }`,
		'draws the shop with a template of its own': `add_filter( 'template_include', function ( $usual ) {
			file_put_contents( $file = WP_CONTENT_DIR . '/list.php', '<?php $list = new WP_Query( [ "post_type" => get_query_var( "post_type" ) ] ); while ( $list->have_posts() ) { $list->the_post(); the_title(); }' );
			return is_singular() ? $usual : $file;
		}, 99 );`,
	};

	for ( const [ name, code ] of Object.entries( NOISE ) ) {
		test( `is not closed by a plugin that ${ name }`, async ( { agent, site } ) => {
			const [ id ] = await addPosts( site, { post_title: 'News', post_content: 'Hello.' } );
			await agent.open( '/' );
			await site.addPlugin( code );
			expect( await agent.call( 'search_products' ) ).toMatchObject( { total: 5 } );
			expect( await agent.call( 'search_posts', { keyword: 'news' } ) ).toMatchObject( {
				total: 1,
			} );
			expect( ( await agent.call( 'get_post', { id } ) ).post.content ).toBe( 'Hello.' );
			expect(
				( await agent.call( 'get_product', { productId: shop.cup } ) ).product.price
			).toBe( 600 );
			expect( await agent.call( 'add_to_cart', { productId: shop.cup } ) ).toMatchObject( {
				added: 1,
			} );
		} );
	}

	test( 'is searched though some products end the request', async ( { agent, site } ) => {
		await site.addPlugin( `
			add_action( 'template_redirect', fn () => is_single( 'tea' ) && exit( header( 'Location: /' ) ) );
			add_shortcode( 'away', fn () => wp_redirect( '/' ) && exit );
			add_shortcode( 'gone', fn () => exit( header( 'Location: /' ) ) );` );
		for ( const [ slug, more ] of Object.entries( {
			tea: '',
			cup: '[away]',
			cakes: '[gone]',
			teapot: '[away]',
			earphones: '[unknown]',
		} ) ) {
			await changeProduct( site, shop[ slug ], { description: `Osmanthus. ${ more }` } );
		}
		await agent.open( '/' );
		expect( await agent.call( 'search_products' ) ).toMatchObject( { total: 5 } );
		expect(
			( await agent.call( 'search_products', { keyword: 'osmanthus' } ) ).products
		).toMatchObject( [ { id: shop.tea }, { id: shop.earphones } ] );
	} );

	test( 'says where a product has moved', async ( { agent, site } ) => {
		await site.addPlugin(
			redirect(
				"preg_match( '#/product/(cup|cakes)/#', $_SERVER['REQUEST_URI'] )",
				"home_url( '/product/teapot/' )"
			)
		);
		await changeProduct( site, shop.cakes, { status: 'draft' } );
		await agent.open( '/' );
		for ( const [ tool, args ] of [
			[ 'get_product', { productId: shop.cup } ],
			[ 'add_to_cart', { productId: shop.cup } ],
			[ 'get_product', { url: `${ site.url }/product/cakes/?add-to-cart=${ shop.tea }` } ],
		] as const ) {
			expect( await agent.call( tool, args ), tool ).toMatchObject( {
				status: 'not_found',
				code: 'product_moved',
				url: `${ site.url }/product/teapot/`,
				productId: shop.teapot,
			} );
		}
		expect(
			await agent.call( 'get_product', { url: `${ site.url }/product/nothing/` } )
		).toMatchObject( { code: 'product_not_found' } );
		expect( await agent.serverQuantities() ).toEqual( {} );
	} );

	test( 'follows and remembers a redirect to the same page, and finds a renamed one again', async ( {
		agent,
		site,
		page,
	} ) => {
		await agent.open( '/' );
		await site.setOptions( { woocommerce_default_customer_address: 'geolocation_ajax' } );
		const asked = [];
		page.on(
			'request',
			( request ) => request.headers()[ 'x-webmcp-surface' ] && asked.push( request.url() )
		);
		for ( const [ tool, args ] of Object.entries( {
			search_products: {},
			get_product: { productId: shop.cup },
		} ) ) {
			expect( ( await agent.call( tool, args ) ).status, tool ).toBe( 'ok' );
			asked.length = 0;
			expect( ( await agent.call( tool, args ) ).status, tool ).toBe( 'ok' );
			expect( asked ).toEqual( [ expect.stringMatching( /\?v=\w{12}$/ ) ] );
		}

		await changeProduct( site, shop.cup, { slug: 'mug' } );
		await changeProduct( site, shop.cakes, { slug: 'cup' } );
		expect(
			( await agent.call( 'get_product', { productId: shop.cup } ) ).product
		).toMatchObject( {
			price: 600,
			url: `${ site.url }/product/mug/`,
		} );
	} );

	test( 'is unavailable behind a check for bots, or in maintenance', async ( {
		agent,
		site,
		page,
	} ) => {
		await agent.open( '/product/cup/' );
		const unavailable = {
			status: 'unavailable',
			retryable: true,
			url: `${ site.url }/product/cup/`,
		};
		for ( const code of [
			"add_action( 'init', fn () => wp_die( 'Checking your browser…', 403 ) );",
			"add_action( 'wp', fn () => wp_die( 'Back soon', 503 ) );",
		] ) {
			const remove = await site.addPlugin( code );
			expect( await agent.call( 'get_product' ), code ).toMatchObject( unavailable );
			await remove();
		}
		await page.route( /product\/cup/, ( route ) =>
			route.fulfill( {
				status: 403,
				headers: { 'cf-mitigated': 'challenge' },
				body: '<title>Just a moment</title>',
			} )
		);
		expect( await agent.call( 'get_product' ) ).toMatchObject( unavailable );
		expect( await agent.call( 'add_to_cart', { productId: shop.cup } ) ).toMatchObject(
			unavailable
		);
	} );

	for ( const theme of [ 'block', 'classic' ] ) {
		test( `previews and estimates where the ${ theme } checkout sends a guest away`, async ( {
			agent,
			site,
		} ) => {
			await ( theme === 'classic' && useClassicTheme( site ) );
			await site.addPlugin( redirect( 'is_checkout()', 'wp_login_url()' ) );
			await agent.open( '/' );
			expect( await agent.call( 'estimate_shipping', { country: 'TW' } ) ).toMatchObject( {
				code: 'empty_cart',
			} );
			await agent.call( 'add_to_cart', { productId: shop.cup } );
			const total = Number( ( await agent.serverCart() ).totals.total_price );
			expect( await agent.call( 'estimate_shipping', { country: 'TW' } ) ).toMatchObject( {
				total,
			} );
			expect( await agent.call( 'prepare_checkout' ) ).toMatchObject( {
				paymentMethod: '貨到付款',
				cart: { totals: { total } },
			} );
		} );
	}
} );

test( 'a cache that ignores query strings and headers neither serves nor keeps an answer', async ( {
	browser,
	request,
} ) => {
	test.skip(
		missingPlugins( {} ).length > 0 || ! findProgram( 'nginx' ),
		'needs woocommerce and nginx'
	);
	const site = await startCachedSite( `
		set $page $uri;
		if ( $args ~ webmcp_lab ) { set $page $request_uri; }
		if ( $uri ~ wp-json ) { set $page $request_id; }
		if ( $uri = /product/moved/ ) { return 301 $scheme://$http_host/product/entry-keyboard/; }
		proxy_cache_key $page; proxy_ignore_headers Cache-Control Expires Set-Cookie Vary;` );
	try {
		const agent = agentOn( await browser.newPage(), site );
		const addresses = [ '/shop/', '/product/entry-keyboard/', '/', '/testing-webmcp-tools/' ];
		const prices = async () => [
			( await agent.call( 'search_products', { keyword: '入門' } ) ).products[ 0 ].price,
			( await agent.call( 'get_product', { productId: 101 } ) ).product.price,
		];
		await agent.open( '/contact/' );
		expect( await prices() ).toEqual( [ 1290, 1290 ] );
		expect( await agent.call( 'search_posts', { keyword: '測試' } ) ).toMatchObject( {
			total: 1,
		} );
		expect( await agent.call( 'get_post', { id: 9 } ) ).toMatchObject( { status: 'ok' } );
		for ( const state of [ 'MISS', 'HIT' ] ) {
			for ( const address of addresses ) {
				expect(
					( await request.get( site.url + address ) ).headers(),
					address
				).toMatchObject( {
					'x-cache': state,
					'content-type': expect.stringContaining( 'text/html' ),
				} );
			}
		}

		await changeProduct( site, 101, { regular_price: '1190' } );
		expect( await prices() ).toEqual( [ 1190, 1190 ] );
		expect(
			await agent.call( 'get_product', { url: `${ site.url }/product/moved/` } )
		).toMatchObject( {
			code: 'product_moved',
			productId: 101,
		} );
		await agent.page.close();
	} finally {
		await site.stop();
	}
} );
