import { setTimeout as sleep } from 'node:timers/promises';
import { agentOn } from '../../support/agent';
import { onEachDatabase } from '../../support/databases';
import { FAULTS, onNextWrite, WRITES } from '../../support/faults';
import { expect } from '../../support/fixtures';

const SLOW_ADD =
	"add_action( 'woocommerce_store_api_validate_add_to_cart', fn () => usleep( 1200000 ) );";
const add = ( agent, more = {} ) => agent.call( 'add_to_cart', { productId: 101, ...more } );

/** Sends a request again from outside the page, as a proxy that held it back would. */
const deliver = ( page, request ) =>
	page.request.post( request.url(), {
		headers: request.headers(),
		data: request.postData(),
	} );

onEachDatabase( ( test ) => {
	test.beforeEach( ( { agent } ) => agent.open() );

	test( 'a new visitor’s parallel adds from two tabs are all kept', async ( {
		agent,
		site,
		context,
	} ) => {
		const other = agentOn( await context.newPage(), site );
		await other.open();
		const ids = [ 101, 102, 103, 101, 101 ];
		const results = await Promise.all(
			[ agent, other ].flatMap( ( tab ) =>
				ids.map( ( productId ) => add( tab, { productId } ) )
			)
		);
		expect( results.map( ( { added } ) => added ) ).toEqual( Array( 10 ).fill( 1 ) );
		expect( await agent.serverQuantities() ).toEqual( {
			101: 6,
			102: 2,
			103: 2,
		} );
	} );

	for ( const permalinks of [ '/%postname%/', '' ] ) {
		test( `the page’s own requests cannot undo a tool’s add (${ permalinks ? 'pretty' : 'plain' } permalinks)`, async ( {
			agent,
			site,
		} ) => {
			await site.setOptions( { permalink_structure: permalinks } );
			await agent.open();
			await add( agent );
			await Promise.all(
				[ 1, 2, 3, 4 ].flatMap( () => [
					add( agent ),
					agent.storeApi( 'cart/add-item', { id: 102, quantity: 1 } ),
					agent.call( 'search_products' ),
				] )
			);
			expect( await agent.serverQuantities() ).toEqual( {
				101: 5,
				102: 4,
			} );
		} );
	}

	test( 'a second add adds again and says how to undo; a known requestId does not', async ( {
		agent,
	} ) => {
		expect(
			( await add( agent, { quantity: 2, requestId: '1' } ) ).cart.notices
		).toBeUndefined();
		await agent.open();
		expect( await add( agent, { quantity: '2', requestId: '1' } ) ).toMatchObject( {
			status: 'ok',
			added: 0,
			replayed: true,
			cart: { itemCount: 2 },
		} );
		expect( await add( agent, { quantity: 3, requestId: '1' } ) ).toMatchObject( {
			status: 'invalid_input',
			code: 'request_id_reused',
		} );
		expect( ( await add( agent, { quantity: 2 } ) ).cart.notices ).toEqual( [
			{
				code: 'repeated_add',
				message: expect.stringMatching( /now 4.*update_cart_item.*quantity 2/ ),
			},
		] );
		expect( await agent.serverQuantities() ).toEqual( { 101: 4 } );
	} );

	test( 'each fault on a visitor’s first add ends in one item, reported', async ( {
		agent,
		page,
		context,
	} ) => {
		for ( const [ name, fault ] of Object.entries( FAULTS ) ) {
			await context.clearCookies();
			await agent.open();
			await onNextWrite( page, fault );
			const result = await add( agent );
			expect( result, name ).toMatchObject( {
				status: 'ok',
				added: 1,
				cart: { itemCount: 1 },
			} );
			expect( result.replayed, name ).toBeUndefined();
			expect( await agent.serverQuantities(), name ).toEqual( {
				101: 1,
			} );
		}
	} );

	test( 'a retry while the first request still runs adds once', async ( {
		agent,
		site,
		page,
	} ) => {
		await site.addPlugin( SLOW_ADD );
		let first;
		await onNextWrite( page, async ( route ) => {
			first = deliver( page, route.request() );
			await sleep( 600 );
			await route.abort();
		} );
		expect( await add( agent ) ).toMatchObject( {
			status: 'ok',
			added: 1,
		} );
		await first;
		expect( await agent.serverQuantities() ).toEqual( { 101: 1 } );
	} );

	test( 'a write reported as not made cannot arrive later', async ( { agent, page } ) => {
		const held = [];
		await page.route( WRITES, ( route ) => held.push( route.request() ) && route.abort() );
		expect( await add( agent ) ).toMatchObject( { status: 'unavailable' } );
		await Promise.all( held.map( ( request ) => deliver( page, request ) ) );
		expect( await agent.serverQuantities() ).toEqual( {} );
	} );

	test( 'when nothing can be confirmed the outcome is unknown, and a retry by requestId is safe', async ( {
		agent,
		page,
	} ) => {
		await onNextWrite( page, FAULTS[ 'a lost reply' ] );
		await page.route( /webmcp=settle/, ( route ) => route.abort() );
		expect( await add( agent, { requestId: 'a' } ) ).toMatchObject( {
			status: 'unknown_outcome',
			retryable: false,
		} );
		await page.unrouteAll();
		expect( await add( agent, { requestId: 'a' } ) ).toMatchObject( {
			status: 'ok',
			replayed: true,
		} );
		expect( await agent.serverQuantities() ).toEqual( { 101: 1 } );
	} );

	test( 'after a cancelled call, or leaving the page half-way, get_cart tells the truth', async ( {
		agent,
		site,
		page,
	} ) => {
		await site.addPlugin( SLOW_ADD );
		const start = `document.modelContext.getTools().then( ( tools ) => {
			window.cancel = new AbortController();
			document.modelContext.executeTool( tools.find( ( tool ) => tool.name === 'add_to_cart' ), { productId: 101 }, { signal: cancel.signal } ).catch( () => {} );
		} )`;
		for ( const interrupt of [ () => page.evaluate( 'cancel.abort()' ), () => agent.open() ] ) {
			await Promise.all( [ page.waitForRequest( WRITES ), page.evaluate( start ) ] );
			await sleep( 600 );
			await interrupt();
			const { cart } = await agent.call( 'get_cart' );
			await sleep( 1500 );
			expect( cart.itemCount ).toBeGreaterThan( 0 );
			expect( await agent.serverQuantities() ).toEqual( {
				101: cart.itemCount,
			} );
		}
	} );

	test( 'a crash in another plugin, before or after the change, is reported as what happened', async ( {
		agent,
		site,
	} ) => {
		for ( const [ crash, status, quantities ] of [
			[
				"'woocommerce_store_api_validate_add_to_cart', fn () => no_such_function()",
				'unavailable',
				{},
			],
			[ "'woocommerce_add_to_cart', fn () => no_such_function(), 99", 'ok', { 101: 1 } ],
			[
				"'woocommerce_add_to_cart', function () { throw new Exception( 'late' ); }, 1",
				'ok',
				{ 101: 1, 102: 1 },
			],
		] as any ) {
			const mend = await site.addPlugin( `add_action( ${ crash } );` );
			expect(
				await add( agent, {
					productId: quantities[ 102 ] ? 102 : 101,
				} ),
				crash
			).toMatchObject( { status } );
			expect( await agent.serverQuantities(), crash ).toEqual( quantities );
			await mend();
		}
	} );
} );
