import { onEachDatabase } from '../../support/databases';
import { expect } from '../../support/fixtures';
import { shareAccount } from '../../support/shop-pages';

const add = ( agent, productId = 101 ) => agent.call( 'add_to_cart', { productId } );

/** Holds the next request that meets `condition` at `hook`, after it has run `php`. Returns what lets it go on. */
async function hold( site, { hook, condition = 'true', php = '' }, start ) {
	await site.addPlugin( `add_action( '${ hook }', function () {
		global $wpdb;
		if ( ${ condition } && add_option( 'held', 1 ) ) {
			${ php }
			while ( ! $wpdb->get_var( "SELECT 1 FROM $wpdb->options WHERE option_name = 'go_on'" ) ) usleep( 50000 );
		}
	}, 1 );` );
	const held = start();
	await expect.poll( () => site.php( "return get_option( 'held' );" ) ).toBeTruthy();
	return () => site.setOptions( { go_on: 1 } ).then( () => held );
}

const storedValue = ( site, key ) =>
	site.php(
		`global $wpdb;
		$session = maybe_unserialize( $wpdb->get_var( "SELECT session_value FROM {$wpdb->prefix}woocommerce_sessions" ) );
		return maybe_unserialize( $session[ $args ] ?? null );`,
		key
	);

onEachDatabase( ( test ) => {
	test( 'one account on two devices loses no add, by tool or by the page', async ( {
		agent,
		site,
		browser,
	} ) => {
		const device = await shareAccount( agent, site, browser );
		await agent.open();
		for ( let round = 0; round < 15; round++ ) {
			const [ result ] = await Promise.all( [
				add( agent ),
				round % 3
					? device.storeApi( 'cart/add-item', { id: 100 + ( round % 3 ), quantity: 1 } )
					: device.page.request.get( `${ site.url }/?add-to-cart=103` ),
			] );
			expect( result ).toMatchObject( { status: 'ok', added: 1 } );
		}
		expect( await agent.serverQuantities() ).toEqual( { 101: 20, 102: 5, 103: 5 } );
		await device.page.context().close();
	} );

	test( 'a slow page holds up no write, puts no older cart back, and keeps what else it stored', async ( {
		agent,
		site,
		page,
	} ) => {
		await agent.open();
		const [ { key } ] = ( await add( agent, 103 ) ).cart.items;
		await add( agent );
		const finish = await hold(
			site,
			{
				hook: 'template_redirect',
				condition: "isset( $_GET['slow'] )",
				php: `WC()->session->set( 'recently_viewed', [ 105 ] );
					foreach ( WC()->cart->get_cart() as $line ) $line['data']->set_price( 5 );
					WC()->cart->calculate_totals();`,
			},
			() => page.request.get( `${ site.url }/?slow` )
		);
		expect( await add( agent ) ).toMatchObject( { status: 'ok' } );
		expect( await agent.call( 'remove_from_cart', { key } ) ).toMatchObject( { status: 'ok' } );
		await finish();

		expect( await storedValue( site, 'recently_viewed' ) ).toEqual( [ 105 ] );
		expect( await agent.serverQuantities() ).toEqual( { 101: 2 } );
	} );

	test( 'no page, image or read waits for a slow write', async ( { agent, site, page } ) => {
		await agent.open();
		await add( agent );
		await site.addPlugin(
			"add_filter( 'query', fn ( $sql ) => str_contains( $sql, 'webmcp_lab_lock_' ) && ! headers_sent() && header( 'X-Asked-For-Lock: 1' ) ? $sql : $sql );"
		);
		const finish = await hold( site, { hook: 'woocommerce_add_to_cart' }, () =>
			add( agent, 102 )
		);
		const replies = [
			await page.request.get( `${ site.url }/cart/` ),
			await page.request.get( `${ site.url }/missing.png` ),
			await page.request.get( `${ site.url }/wp-json/wc/store/v1/cart` ),
			await page.request.post( `${ site.url }/?wc-ajax=get_refreshed_fragments` ),
		];
		expect( replies.map( ( reply ) => reply.headers()[ 'x-asked-for-lock' ] ) ).toEqual(
			Array( 4 ).fill( undefined )
		);
		expect( await finish() ).toMatchObject( { status: 'ok' } );
		expect( await agent.serverQuantities() ).toEqual( { 101: 1, 102: 1 } );
		const own = await page.request.get( `${ site.url }/?add-to-cart=103`, { maxRedirects: 0 } );
		expect( own.headers()[ 'x-asked-for-lock' ] ).toBe( '1' );
	} );

	test( 'a plugin’s own way to add, which takes no turn, is kept beside a tool’s add', async ( {
		agent,
		site,
		page,
	} ) => {
		await agent.open();
		await add( agent );
		const finish = await hold(
			site,
			{
				hook: 'wc_ajax_drawer_add',
				php: 'WC()->cart->add_to_cart( 101, 2 ); WC()->cart->add_to_cart( 103 );',
			},
			() => page.request.post( `${ site.url }/?wc-ajax=drawer_add` )
		);
		await add( agent );
		await add( agent, 102 );
		await finish();

		const { items, totals } = await agent.serverCart();
		expect( items.map( ( { id, quantity } ) => [ id, quantity ] ) ).toEqual( [
			[ 101, 4 ],
			[ 102, 1 ],
			[ 103, 1 ],
		] );
		expect( totals.total_items ).toBe( String( 4 * 1290 + 2490 + 1680 ) );
	} );

	test( 'a page that began before a member’s cart was emptied does not fill it again', async ( {
		agent,
		site,
		page,
	} ) => {
		await agent.logIn();
		await agent.open();
		const [ { key } ] = ( await add( agent ) ).cart.items;
		const finish = await hold(
			site,
			{
				hook: 'before_woocommerce_init',
				condition: "isset( $_GET['slow'] )",
				php: 'get_user_meta( 1 );',
			},
			() => page.request.get( `${ site.url }/?slow` )
		);
		await agent.call( 'remove_from_cart', { key } );
		await finish();
		expect( await agent.serverQuantities() ).toEqual( {} );
	} );

	test( 'a member’s add counts once, though another page finds it in the saved cart first', async ( {
		agent,
		site,
		page,
	} ) => {
		await agent.logIn();
		const finish = await hold( site, { hook: 'woocommerce_add_to_cart_redirect' }, () =>
			page.request.get( `${ site.url }/?add-to-cart=103` )
		);
		expect( await agent.serverQuantities() ).toEqual( { 103: 1 } );
		await finish();
		expect( await agent.serverQuantities() ).toEqual( { 103: 1 } );
	} );

	test( 'a write that read an older session from a replica loses nothing', async ( {
		agent,
		site,
	} ) => {
		await agent.open();
		await add( agent );
		await site.php(
			'global $wpdb; update_option( "replica", $wpdb->get_var( "SELECT session_value FROM {$wpdb->prefix}woocommerce_sessions" ) );'
		);
		await add( agent, 102 );
		await site.addPlugin( `add_filter( 'query', function ( $sql ) {
			$is_load = str_starts_with( $sql, 'SELECT session_value FROM' ) && isset( $_GET['webmcp'] );
			return $is_load && add_option( 'lagged', 1 ) ? "SELECT option_value FROM wp_options WHERE option_name = 'replica'" : $sql;
		} );` );

		expect( await add( agent, 103 ) ).toMatchObject( { status: 'ok', cart: { itemCount: 3 } } );
		expect( await site.php( "return get_option( 'lagged' );" ) ).toBe( '1' );
		expect( await agent.serverQuantities() ).toEqual( { 101: 1, 102: 1, 103: 1 } );
	} );
} );
