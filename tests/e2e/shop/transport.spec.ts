import { expect, test } from '../../support/fixtures';

async function shopsAsUsual( agent ) {
	await agent.open();
	expect( await agent.call( 'search_posts', { keyword: '測試' } ) ).toMatchObject( { total: 1 } );
	expect(
		await agent.call( 'search_products', {
			keyword: '鍵盤',
			maxPrice: 3000,
		} )
	).toMatchObject( { total: 2 } );
	expect( await agent.call( 'add_to_cart', { productId: 102, quantity: 2 } ) ).toMatchObject( {
		cart: { totals: { total: 4980 } },
	} );
	expect( await agent.serverQuantities() ).toEqual( { 102: 2 } );
}

test( 'plain permalinks work', async ( { agent, site } ) => {
	await site.setOptions( { permalink_structure: '' } );
	await shopsAsUsual( agent );
} );

test.describe( 'in a subfolder', () => {
	test.use( { siteOptions: { path: '/store' } } );
	test( 'the tools work', ( { agent } ) => shopsAsUsual( agent ) );
} );

test( 'a guest who logs in keeps shopping, and nothing personal reaches the agent', async ( {
	agent,
	site,
} ) => {
	await site.php( `$customer = new WC_Customer( wc_create_new_customer( 'member@example.com', 'member', 'password' ) );
		$customer->set_props( [ 'billing_email' => 'member@example.com', 'shipping_address_1' => 'Private Road', 'shipping_country' => 'TW' ] );
		$customer->save();` );
	await shopsAsUsual( agent );
	await agent.logIn( 'member' );
	const results = [
		await agent.call( 'add_to_cart', { productId: 101 } ),
		await agent.call( 'prepare_checkout' ),
	];
	expect( results ).toMatchObject( [ { added: 1 }, { status: 'preview_ready' } ] );
	expect( await agent.serverQuantities() ).toEqual( { 101: 1, 102: 2 } );
	expect( JSON.stringify( results ) ).not.toMatch( /member|Private|nonce|token/i );
} );

test( 'once warm, each tool makes one request and a preview two, with no token and no WordPress nonce', async ( {
	agent,
	page,
} ) => {
	await shopsAsUsual( agent );
	const requests = [];
	page.on( 'request', ( request ) => requests.push( request ) );
	await agent.call( 'search_products', { color: 'black' } );
	await agent.call( 'get_product', { productId: 105 } );
	await agent.call( 'add_to_cart', {
		productId: 105,
		options: [ { name: 'size', value: 'M' } ],
	} );
	await agent.call( 'prepare_checkout' );
	expect( requests ).toHaveLength( 5 );
	expect(
		requests
			.flatMap( ( request ) => Object.keys( request.headers() ) )
			.filter( ( name ) => /x-wp-nonce|cart-token/.test( name ) )
	).toEqual( [] );
} );

test( 'other Store API clients get the same answers as without the plugin', async ( {
	site,
	request,
} ) => {
	const read = () =>
		Promise.all(
			[ 'cart', 'products?search=鍵盤&max_price=2000' ].map( async ( route ) => {
				const response = await request.get(
					`${ site.url }/wp-json/wc/store/v1/${ route }`
				);
				return [ Object.keys( response.headers() ), await response.json() ];
			} )
		);
	const withPlugin = await read();
	await site.php( "deactivate_plugins( 'webmcp-lab/webmcp-lab.php' );" );
	expect( withPlugin ).toEqual( await read() );
} );

const FAULTS = {
	timeout: () => {},
	network_error: ( route ) => route.abort(),
	server_error: ( route ) =>
		route.fulfill( {
			status: 200,
			contentType: 'text/html',
			body: '<h1>Maintenance</h1>',
		} ),
};

for ( const [ code, fault ] of Object.entries( FAULTS ) ) {
	test( `with every request ending in ${ code }, tools are listed and fail clearly`, async ( {
		agent,
		page,
	} ) => {
		await page.route( '**', ( route ) =>
			route.request().headers()[ 'x-webmcp-surface' ] ? fault( route ) : route.continue()
		);
		await agent.open();
		const results = await Promise.all( [
			agent.call( 'get_post', { id: 9 } ),
			agent.call( 'search_products' ),
			agent.call( 'add_to_cart', { productId: 101 } ),
		] );
		expect( results ).toMatchObject(
			Array( 3 ).fill( { status: 'unavailable', code, retryable: true } )
		);
	} );
}

test( 'a plugin that locks the REST API is quoted, and no retry is advised', async ( {
	agent,
	site,
} ) => {
	const lock = ( condition ) =>
		site.addPlugin(
			`add_filter( 'rest_authentication_errors', fn () => ${ condition } ? new WP_Error( 'locked', 'Members only.', [ 'status' => 401 ] ) : null, 999 );`
		);
	const refusal = { error: expect.stringMatching( /Members only\.$/ ), retryable: false };
	await agent.open();
	const unlock = await lock( "'POST' === $_SERVER['REQUEST_METHOD']" );
	expect( await agent.call( 'add_to_cart', { productId: 101 } ) ).toMatchObject( refusal );
	expect( await agent.serverQuantities() ).toEqual( {} );
	await unlock();
	await lock( 'true' );
	expect( await agent.call( 'get_cart' ) ).toMatchObject( refusal );
	expect( await agent.call( 'search_products' ) ).toMatchObject( { status: 'ok' } );
} );

test( 'with cookies blocked, an add says so and claims nothing', async ( { agent, site } ) => {
	await site.addPlugin( "add_filter( 'woocommerce_set_cookie_enabled', '__return_false' );" );
	await agent.open();
	expect( await agent.call( 'add_to_cart', { productId: 101 } ) ).toMatchObject( {
		status: 'unavailable',
		code: 'no_session',
	} );
} );

test( 'a short rate limit is waited out, and a long one reported', async ( { agent, site } ) => {
	const limit = ( seconds ) =>
		site.addPlugin(
			`add_filter( 'woocommerce_store_api_rate_limit_options', fn () => [ 'enabled' => true, 'limit' => 2, 'seconds' => ${ seconds } ] );`
		);
	await agent.open();
	const lift = await limit( 3 );
	for ( let add = 0; add < 3; add++ ) {
		expect( await agent.call( 'add_to_cart', { productId: 101 } ) ).toMatchObject( {
			added: 1,
		} );
	}
	await lift();
	await site.php( 'global $wpdb; $wpdb->query( "DELETE FROM {$wpdb->prefix}wc_rate_limits" );' );
	const liftLong = await limit( 600 );
	await agent.call( 'get_cart' );
	await agent.call( 'get_cart' );
	expect( await agent.call( 'add_to_cart', { productId: 101 } ) ).toMatchObject( {
		status: 'unavailable',
		code: 'rate_limited',
		retryable: true,
	} );
	await liftLong();
	expect( await agent.serverQuantities() ).toEqual( { 101: 3 } );
} );
