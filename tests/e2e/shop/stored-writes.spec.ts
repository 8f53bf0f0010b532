import { agentOn } from '../../support/agent';
import { onEachDatabase } from '../../support/databases';
import { SERVER_FAULTS } from '../../support/faults';
import { expect } from '../../support/fixtures';

const add = ( agent, more = {} ) => agent.call( 'add_to_cart', { productId: 101, ...more } );

/** Starts an add of product 102 that runs `php` and then waits. Returns the function that lets it finish. */
async function startSlowAdd( site, start, php = '' ) {
	await site.addPlugin( `add_action( 'woocommerce_add_to_cart', function ( $key, $id ) {
		global $wpdb;
		if ( 102 === $id && add_option( 'slow_add_began', 1 ) ) {
			${ php }
			while ( ! $wpdb->get_var( "SELECT 1 FROM $wpdb->options WHERE option_name = 'go_on'" ) ) usleep( 50000 );
		}
	}, 1, 2 );` );
	const slow = start();
	await expect.poll( () => site.php( "return get_option( 'slow_add_began' );" ) ).toBeTruthy();
	return async () => {
		await site.setOptions( { go_on: 1 } );
		return slow;
	};
}

onEachDatabase( ( test ) => {
	test.beforeEach( ( { agent } ) => agent.open() );

	test( 'a change that was ignored or not stored is not called ok', async ( { agent, site } ) => {
		const [ { key } ] = ( await add( agent ) ).cart.items;
		const mend = await site.addPlugin( SERVER_FAULTS[ 'an ignored quantity' ] );
		expect( await agent.call( 'update_cart_item', { key, quantity: 3 } ) ).toMatchObject( {
			status: 'refused',
		} );
		await mend();
		await site.addPlugin( SERVER_FAULTS[ 'a refused session write' ] );
		expect( await add( agent ) ).toMatchObject( { status: 'unavailable', code: 'not_saved' } );
		expect( await agent.serverQuantities() ).toEqual( { 101: 1 } );
	} );

	for ( const [ fault, quantities ] of [
		[ 'a swapped product', { 101: 1, 102: 1 } ],
		[ 'a cart emptied first', { 101: 1 } ],
	] as const ) {
		test( `after ${ fault }, a retry adds nothing`, async ( { agent, site } ) => {
			await add( agent );
			await site.addPlugin( SERVER_FAULTS[ fault ] );
			expect( await add( agent, { requestId: 'a' } ) ).toMatchObject( { status: 'ok' } );
			expect( await add( agent, { requestId: 'a' } ) ).toMatchObject( {
				status: 'ok',
				replayed: true,
			} );
			expect( await agent.serverQuantities() ).toEqual( quantities );
		} );
	}

	test( 'an add that is recovered after a crash or a long delay has no false notice', async ( {
		agent,
		site,
	} ) => {
		for ( const [ productId, fault ] of [
			[ 101, 'a crash after the change' ],
			[ 102, 'a long delay after the change' ],
		] ) {
			const mend = await site.addPlugin( SERVER_FAULTS[ fault ] );
			const result = await add( agent, { productId } );
			expect( [ result.status, result.added, result.cart.notices ] ).toEqual( [
				'ok',
				1,
				undefined,
			] );
			await mend();
		}
	} );

	test( 'a slow add that loses its lock does not overwrite another tab’s', async ( {
		agent,
		site,
		context,
	} ) => {
		const other = agentOn( await context.newPage(), site );
		await add( agent );
		await other.open();
		const finish = await startSlowAdd(
			site,
			() => add( agent, { productId: 102 } ),
			`$wpdb->query( "DELETE FROM $wpdb->options WHERE option_name LIKE 'webmcp_lab_lock%'" );`
		);
		await other.storeApi( 'cart/add-item', { id: 103, quantity: 1 } );

		expect( await finish() ).toMatchObject( { status: 'ok', cart: { itemCount: 3 } } );
		expect( await agent.serverQuantities() ).toEqual( { 101: 1, 102: 1, 103: 1 } );
	} );

	test( 'an add that cannot get the lock says so and stores nothing', async ( {
		agent,
		site,
	} ) => {
		await add( agent );
		const finish = await startSlowAdd( site, () =>
			agent.storeApi( 'cart/add-item', { id: 102, quantity: 1 } )
		);
		const result = await add( agent, { productId: 103 } );
		await finish();

		expect( result ).toMatchObject( { status: 'unavailable', code: 'cart_busy' } );
		expect( await agent.serverQuantities() ).toEqual( { 101: 1, 102: 1 } );
	} );

	test( 'odd and oversized requests get a plain answer', async ( { agent, site, page } ) => {
		for ( const route of [ 'items', 'coupons' ] ) {
			expect(
				await (
					await page.request.get(
						`${ site.url }/wp-json/wc/store/v1/cart/${ route }?webmcp=read`
					)
				).json()
			).toEqual( [] );
		}
		await add( agent );
		const huge = 'x'.repeat( 1_000_000 );
		const { nonce } = (
			await page.request.get( `${ site.url }/wp-json/wc/store/v1/cart` )
		).headers();
		for ( const [ route, data ] of Object.entries( {
			'apply-coupon': { code: huge },
			'add-item': { productId: 105, options: [ { name: huge, value: huge } ] },
		} ) ) {
			const reply = await page.request.post(
				`${ site.url }/wp-json/wc/store/v1/cart/${ route }?webmcp=write`,
				{ data: { ...data, operation: 'abcdefgh' }, headers: { nonce } }
			);
			expect( await reply.text() ).toMatch( /^.{0,200}at most 500 characters.{0,200}$/ );
		}
	} );
} );
