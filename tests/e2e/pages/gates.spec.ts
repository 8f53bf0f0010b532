import { addPosts, addProducts, changeProduct } from '../../support/catalogue';
import { expect, test } from '../../support/fixtures';
import { askPage } from '../../support/pages';
import { pricesOnPage, setUpShop, SITES, type Shop } from '../../support/real-shops';
import { changeSettings, useClassicTheme } from '../../support/storefront';

let shop: Shop;
let news: number;

test.use( { siteOptions: SITES.plain } );
test.beforeEach( async ( { site } ) => {
	shop = await setUpShop( site );
	await changeProduct( site, shop.cup, { description: 'Glazed with osmanthus.' } );
	[ news ] = await addPosts( site, {
		post_title: 'News',
		post_name: 'news',
		post_content: 'The word is osmanthus.',
	} );
} );

const GUEST = '! is_user_logged_in()';
const AT_ADDRESS = `${ GUEST } && preg_match( '#/(product/cup|news)/#', $_SERVER['REQUEST_URI'] )`;
const ON_PAGE = `${ GUEST } && is_single( [ 'cup', 'news' ] )`;
const NOTICE = `( function () { file_put_contents( $file = WP_CONTENT_DIR . '/notice.php', '<h1>Back soon</h1>' ); return $file; } )()`;
const REFUSED = { status: 'refused', code: 'restricted' };

/** Each keeps a guest from the cup and the news. */
const PAGE_GATES = {
	'reads the address on init': `add_action( 'init', fn () => ${ AT_ADDRESS } && wp_redirect( wp_login_url() ) && exit );`,
	'dies on send_headers': `add_action( 'send_headers', fn () => ${ AT_ADDRESS } && wp_die( 'Members only.', 403 ) );`,
	'prints a form, for a GET alone': `add_action( 'wp', fn () => ${ ON_PAGE } && 'GET' === $_SERVER['REQUEST_METHOD'] && exit( '<form>Are you 18?</form>' ) );`,
	'reads the cart': `add_action( 'template_redirect', fn () => ${ ON_PAGE } && WC()->cart && WC()->cart->is_empty() && wp_redirect( home_url() ) && exit );`,
	'is not loaded for REST': `if ( ! str_contains( $_SERVER['REQUEST_URI'], 'wp-json' ) ) add_filter( 'template_include', fn ( $file ) => ${ ON_PAGE } ? ${ NOTICE } : $file, 99 );`,
	'replaces the finished page': `add_action( 'template_redirect', fn () => ${ ON_PAGE } && ob_start( fn () => 'Members only.' ) );`,
};

for ( const [ name, code ] of Object.entries( PAGE_GATES ) ) {
	test( `a gate that ${ name } holds for the tools`, async ( { agent, site, page } ) => {
		await site.addPlugin( code );
		await agent.open( '/' );
		const shown = await page.request.get( `${ site.url }/product/cup/`, { maxRedirects: 0 } );
		expect( await shown.text() ).not.toContain( 'osmanthus' );

		for ( const [ tool, args, path ] of [
			[ 'get_product', { productId: shop.cup }, 'product/cup' ],
			[ 'add_to_cart', { productId: shop.cup }, 'product/cup' ],
			[ 'get_post', { id: news }, 'news' ],
		] as const ) {
			expect( await agent.call( tool, args ), tool ).toEqual( {
				...REFUSED,
				error: expect.any( String ),
				retryable: false,
				url: `${ site.url }/${ path }/`,
			} );
		}
		expect( await agent.serverQuantities() ).toEqual( {} );
		expect( ( await agent.call( 'get_product', { productId: shop.tea } ) ).status ).toBe(
			'ok'
		);

		await agent.logIn();
		expect( ( await agent.call( 'get_post', { id: news } ) ).post.content ).toContain(
			'osmanthus'
		);
		expect( await agent.call( 'add_to_cart', { productId: shop.cup } ) ).toMatchObject( {
			added: 1,
		} );
	} );
}

/** Each closes the whole site to a guest. */
const SITE_GATES = {
	'a forced login': `add_action( 'init', fn () => ${ GUEST } && wp_using_themes() && wp_redirect( wp_login_url() ) && exit, 1 );`,
	'a template in place of every page': `add_filter( 'template_include', fn ( $file ) => ${ GUEST } ? ${ NOTICE } : $file, 99 );`,
	'a post in place of every page': `add_action( 'template_redirect', fn () => ${ GUEST } && query_posts( [ 'page_id' => wc_get_page_id( 'myaccount' ) ] ), 11 );`,
	'a notice in a classic theme’s header': `add_action( 'get_header', fn () => ${ GUEST } && wp_die( 'Back soon', 200 ) );`,
	'a login at the top of a classic theme’s header file': `add_action( 'classic_theme_header_top', fn () => ${ GUEST } && wp_redirect( wp_login_url() ) && exit );`,
	'a notice in the head, after code that needs the shop’s list': `add_action( 'wp_head', fn () => is_shop() && wc_get_product( get_the_ID() )->get_id(), 1 );
		add_action( 'wp_head', fn () => ${ GUEST } && exit( 'Back soon' ) );`,
	'a notice in the head': `add_action( 'wp_head', fn () => ${ GUEST } && exit( 'Back soon' ) );`,
	'a notice in a classic theme’s head': `add_action( 'wp_head', fn () => ${ GUEST } && wp_die( 'Back soon', 200 ), 99 );`,
	'a notice as the body opens, on a shop that marks its prices': `add_filter( 'render_block', fn ( $html ) => $html );
		add_action( 'wp_body_open', fn () => ${ GUEST } && exit( 'Back soon' ) );`,
	'a notice in the head, on a shop that draws no price': `add_filter( 'render_block_woocommerce/product-price', '__return_empty_string', PHP_INT_MAX );
		add_action( 'wp_head', fn () => ${ GUEST } && exit( 'Back soon' ) );`,
	'a notice as scripts are queued': `add_action( 'wp_enqueue_scripts', fn () => ${ GUEST } && exit( 'Back soon' ) );`,
	'a login as a classic theme’s scripts are queued': `add_action( 'wp_enqueue_scripts', fn () => ${ GUEST } && wp_die( 'Log in first', 200 ), 99 );`,
	'a notice in place of every finished page': `add_action( 'template_redirect', fn () => ${ GUEST } && ob_start( fn () => 'Back soon' ) );`,
};

for ( const [ name, code ] of Object.entries( SITE_GATES ) ) {
	test( `${ name } closes search, categories and shop information too`, async ( {
		agent,
		site,
		page,
	} ) => {
		await ( name.includes( 'classic' ) && useClassicTheme( site ) );
		await agent.open( '/' );
		await site.addPlugin( code );
		expect( await ( await page.request.get( `${ site.url }/shop/` ) ).text() ).not.toContain(
			'product/cup'
		);

		const calls = Object.entries( {
			search_products: {},
			search_posts: { keyword: 'news' },
			list_categories: {},
			get_shop_info: {},
			get_product: { productId: shop.cup },
			get_post: { id: news },
		} );
		for ( const [ tool, args ] of calls ) {
			expect( await agent.call( tool, args ), tool ).toMatchObject( {
				...REFUSED,
				url: expect.stringContaining( site.url ),
			} );
		}
		await agent.logIn();
		for ( const [ tool, args ] of calls ) {
			expect( ( await agent.call( tool, args ) ).status, tool ).toBe( 'ok' );
		}
	} );
}

test( 'a search draws WooCommerce’s patterns and blocks in a post as its page does', async ( {
	agent,
	site,
	page,
} ) => {
	const content = `<!-- wp:pattern {"slug":"woocommerce-blocks/banner"} /-->
		<!-- wp:group --><div><!-- wp:woocommerce/order-confirmation-summary -->Quince<!-- /wp:woocommerce/order-confirmation-summary --></div><!-- /wp:group -->`;
	const [ id ] = await addPosts( site, {
		post_title: 'Offers',
		post_name: 'offers',
		post_content: content,
	} );
	await agent.open( '/offers/' );
	await expect( page.locator( 'main' ) ).toContainText( 'Holiday Sale' );
	await expect( page.locator( 'main' ) ).not.toContainText( 'Quince' );
	expect( ( await agent.call( 'search_posts', { keyword: 'holiday' } ) ).posts ).toMatchObject( [
		{ id },
	] );
	expect( ( await agent.call( 'search_posts', { keyword: 'quince' } ) ).status ).toBe(
		'no_results'
	);
} );

test( 'code in the head that needs the shop’s list does not close a search', async ( {
	agent,
	site,
	page,
} ) => {
	await site.addPlugin(
		`add_action( 'wp_head', fn () => is_shop() && print '<meta name="first" content="' . wc_get_product( get_the_ID() )->get_id() . '">' );`
	);
	await agent.open( '/shop/' );
	await expect( page.locator( 'meta[name="first"]' ) ).toHaveCount( 1 );
	expect( await agent.call( 'search_products' ) ).toMatchObject( {
		total: await page.locator( 'main li .wp-block-post-title' ).count(),
	} );
} );

test( 'a search leaves out what a plugin takes out of the shop’s own list', async ( {
	agent,
	site,
	page,
} ) => {
	await addProducts( site, { name: 'Merlot', price: 900, in: [ 'Wine' ] } );
	await site.addPlugin( `add_action( 'woocommerce_product_query', function ( $query ) {
		$query->set( 'post__not_in', [ ${ shop.cup } ] );
		$query->set( 'tax_query', [ [ 'taxonomy' => 'product_cat', 'field' => 'slug', 'terms' => [ 'wine' ], 'operator' => 'NOT IN' ] ] + $query->get( 'tax_query' ) );
	} );` );
	await agent.open( '/shop/' );
	const listed = await page.locator( 'main li .wp-block-post-title' ).allInnerTexts();
	const { products } = await agent.call( 'search_products', { limit: 20 } );
	expect( products.map( ( { name } ) => name ).sort() ).toEqual( listed.sort() );
	expect( listed ).toHaveLength( 4 );
} );

test( 'a search leaves out what a plugin takes out of every main query, but not out of the blog alone', async ( {
	agent,
	site,
	page,
} ) => {
	const [ open ] = await addPosts( site, { post_title: 'Open news' } );
	await site.addPlugin( `
		add_filter( 'posts_where', fn ( $where, $query ) => $query->is_main_query() && ! is_singular() ? "$where AND ID NOT IN ( ${ news }, ${ shop.cup } )" : $where, 10, 2 );
		add_action( 'pre_get_posts', fn ( $query ) => $query->is_main_query() && $query->is_home() && $query->set( 'post__not_in', [ ${ open } ] ) );` );
	await agent.open( '/?s=news' );
	expect( await page.locator( 'main .wp-block-post-title' ).first().innerText() ).toBe(
		'Open news'
	);
	expect( ( await agent.call( 'search_posts', { keyword: 'news' } ) ).posts ).toMatchObject( [
		{ id: open },
	] );
	expect( await agent.call( 'search_products' ) ).toMatchObject( { total: 4 } );
} );

test( 'a list says of each line why its page does not offer it', async ( { agent, site } ) => {
	await site.addPlugin( PAGE_GATES[ 'dies on send_headers' ] );
	const [ shirt ] = await addProducts( site, {
		name: 'Shirt',
		options: { Size: [ 'S', 'M' ] },
		variations: [
			[ [ 'S' ], 300 ],
			[ [ 'M' ], 350 ],
		],
	} );
	await agent.open( '/' );
	const items = [ shop.tea, shirt.id, shop.cup, 99999 ].map( ( productId ) => ( { productId } ) );
	expect( await agent.call( 'add_many_to_cart', { items } ) ).toMatchObject( {
		...REFUSED,
		items: [
			{ index: 1, code: 'choice_needed' },
			{
				index: 2,
				productId: shop.cup,
				code: 'restricted',
				url: `${ site.url }/product/cup/`,
			},
			{ index: 3, code: 'product_not_found' },
		],
	} );
	expect( await agent.serverQuantities() ).toEqual( {} );
} );

test( 'an add needs a pass, which a read gives and the server checks', async ( {
	agent,
	site,
	page,
} ) => {
	await agent.open( '/product/cup/' );
	await agent.call( 'add_to_cart', { productId: shop.tea } );
	const asked = [];
	page.on(
		'request',
		( request ) => request.headers()[ 'x-webmcp-surface' ] && asked.push( request.url() )
	);
	await agent.call( 'get_product' );
	await agent.call( 'add_to_cart', { productId: shop.cup } );
	expect( asked ).toEqual( [
		`${ site.url }/product/cup/`,
		expect.stringContaining( 'add-item' ),
	] );

	const { nonce } = (
		await page.request.get( `${ site.url }/wp-json/wc/store/v1/cart` )
	).headers();
	const { pass } = (
		await askPage( site, '/product/cup/', 'add_to_cart', { productId: shop.cup } )
	).answer;
	const forged = await page.request.post(
		`${ site.url }/wp-json/wc/store/v1/cart/add-item?webmcp=write`,
		{
			data: {
				id: shop.cakes,
				amount: 1,
				operation: 'abcdefgh',
				passes: { [ shop.cakes ]: pass },
			},
			headers: { nonce },
		}
	);
	expect( await forged.json() ).toMatchObject( { failure: { code: 'page_unread' } } );

	// A pass that has ended is fetched again, and the page now refuses.
	await site.addPlugin( PAGE_GATES[ 'dies on send_headers' ] );
	expect( await agent.call( 'add_to_cart', { productId: shop.cup } ) ).toMatchObject( REFUSED );
	expect( await agent.serverQuantities() ).toEqual( { [ shop.tea ]: 1, [ shop.cup ]: 1 } );
} );

test( 'a product that only its group’s page sells is added while that page is open to the visitor', async ( {
	agent,
	site,
} ) => {
	await addProducts( site, {
		name: 'Set',
		slug: 'set',
		type: 'grouped',
		grouped_products: [ shop.cup ],
	} );
	await site.addPlugin(
		"add_action( 'template_redirect', fn () => is_single( 'cup' ) && wp_redirect( home_url( '/product/set/' ) ) && exit );"
	);
	await agent.open( '/' );
	expect( await agent.call( 'add_to_cart', { productId: shop.cup } ) ).toMatchObject( {
		added: 1,
	} );
	await site.addPlugin(
		"add_action( 'wp', fn () => is_single( 'set' ) && wp_die( 'Members only.', 403 ) );"
	);
	expect( ( await agent.call( 'add_to_cart', { productId: shop.cup } ) ).error ).toBeTruthy();
	expect( await agent.serverQuantities() ).toEqual( { [ shop.cup ]: 1 } );
} );

test( 'no price is quoted that the block templates leave out', async ( { agent, site, page } ) => {
	const dropPrice = ( slug ) =>
		site.php(
			`$content = preg_replace( '#<!-- wp:woocommerce/product-price .*?/-->#', '', get_block_template( "woocommerce/woocommerce//$args" )->content );
			kses_remove_filters();
			$id = wp_insert_post( wp_slash( [ 'post_type' => 'wp_template', 'post_name' => $args, 'post_status' => 'publish', 'post_content' => $content ] ) );
			wp_set_object_terms( $id, get_stylesheet(), 'wp_theme' );`,
			slug
		);
	const hidden = { price: null, priceHidden: true };
	const hit = async () =>
		( await agent.call( 'search_products', { keyword: '陶瓷杯' } ) ).products[ 0 ];

	await dropPrice( 'single-product' );
	await agent.open( '/product/cup/' );
	expect( await pricesOnPage( page ) ).toEqual( [] );
	expect( ( await agent.call( 'get_product' ) ).product ).toMatchObject( hidden );
	expect( await agent.call( 'add_to_cart', { productId: shop.cup } ) ).toMatchObject( {
		code: 'price_hidden',
	} );

	await agent.open( '/shop/' );
	await expect( page.locator( 'main' ) ).toContainText( '600' );
	expect( await hit() ).toMatchObject( { price: 600 } );

	await dropPrice( 'archive-product' );
	await agent.open( '/shop/' );
	await expect( page.locator( 'main' ) ).not.toContainText( '600' );
	expect( await hit() ).toMatchObject( hidden );
} );

test( 'no price is quoted that a classic theme’s hooks leave out', async ( {
	agent,
	site,
	page,
} ) => {
	await useClassicTheme( site );
	await changeProduct( site, shop.tea, { catalog_visibility: 'hidden' } );
	await site.addPlugin( `add_action( 'wp', function () {
		remove_action( 'woocommerce_single_product_summary', 'woocommerce_template_single_price' );
		remove_action( 'woocommerce_after_shop_loop_item_title', 'woocommerce_template_loop_price' );
	} );` );
	await agent.open( '/shop/' );
	await expect( page.locator( '.products' ) ).not.toContainText( '600' );
	const hidden = { price: null, priceHidden: true };
	expect( ( await agent.call( 'search_products' ) ).products ).toMatchObject(
		Array( 4 ).fill( hidden )
	);
	expect( ( await agent.call( 'get_product', { productId: shop.cup } ) ).product ).toMatchObject(
		hidden
	);
} );

test( 'a price that the finished page changes is the one that is quoted', async ( {
	agent,
	site,
	page,
} ) => {
	await site.addPlugin(
		"add_action( 'template_redirect', fn () => ob_start( fn ( $html ) => preg_replace( '/(?<=>|;)600(?=<)/', '550', $html ) ) );"
	);
	await agent.open( '/product/cup/' );
	expect( [ ( await agent.call( 'get_product' ) ).product.price ] ).toEqual(
		await pricesOnPage( page )
	);
	expect( await pricesOnPage( page ) ).toEqual( [ 550 ] );
} );

test( 'a tool is answered only where this visitor has it', async ( { agent, site } ) => {
	const isAnswered = async ( tool, surface ) =>
		Boolean( await askPage( site, '/shop/', tool, {}, surface ) );
	await agent.open( '/' );
	await changeSettings( site, {
		disabled_tools: [ 'search_products', 'add_to_cart', 'get_cart', 'apply_coupon' ],
	} );
	expect( await isAnswered( 'search_products', 'storefront' ) ).toBe( false );
	expect( await isAnswered( 'list_categories', 'storefront' ) ).toBe( true );
	expect( await isAnswered( 'search_products', 'lab' ) ).toBe( true );
	expect( await isAnswered( 'list_categories', 'lab' ) ).toBe( false );
	for ( const [ tool, args ] of Object.entries( {
		get_cart: {},
		apply_coupon: { code: 'a' },
	} ) ) {
		expect( await agent.call( tool, args ) ).toMatchObject( { code: 'not_offered' } );
	}
	expect( ( await agent.call( 'add_to_cart', { productId: shop.cup } ) ).error ).toBeTruthy();

	await changeSettings( site, { disabled_tools: [], storefront: false } );
	for ( const [ tool, args ] of Object.entries( {
		search_products: {},
		get_post: { id: news },
		get_cart: {},
	} ) ) {
		expect( ( await agent.call( tool, args ) ).error, tool ).toBeTruthy();
	}
	expect( await agent.serverQuantities() ).toEqual( {} );
} );

test.describe( 'on a production site with the tools off', () => {
	test.use( {
		siteOptions: { ...SITES.plain, constants: { WP_ENVIRONMENT_TYPE: 'production' } },
	} );

	test( 'only the administrator’s lab and the owner’s check are answered', async ( {
		agent,
		site,
	} ) => {
		await changeSettings( site, { storefront: false } );
		for ( const surface of [ 'storefront', 'lab', 'other' ] ) {
			expect(
				await askPage( site, '/shop/', 'search_products', {}, surface ),
				surface
			).toBeFalsy();
		}
		const ticket = await site.php(
			"return WebMCPLab\\Owner\\Guest\\Ticket::issue( time() + 60, 'check' );"
		);
		const asked = await fetch( `${ site.url }/shop/`, {
			method: 'POST',
			headers: {
				'Content-Type': 'application/json',
				'X-WebMCP-Surface': 'lab',
				'X-WebMCP-Guest': ticket,
			},
			body: JSON.stringify( { tool: 'search_products' } ),
		} );
		expect( ( await asked.json() ).webmcp.answer.total ).toBe( 5 );

		await agent.logIn();
		await agent.open();
		expect( await agent.call( 'add_to_cart', { productId: shop.cup } ) ).toMatchObject( {
			added: 1,
		} );
	} );
} );
