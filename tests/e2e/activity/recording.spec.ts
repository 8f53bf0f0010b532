import { setTimeout as sleep } from 'node:timers/promises';
import { leave, openOwner } from '../../support/activity';
import { runTasks } from '../../support/admin';
import { onEachDatabase } from '../../support/databases';
import { only, runEval } from '../../support/eval-command';
import { expect, test } from '../../support/fixtures';
import { addUser } from '../../support/real-shops';
import { changeSettings } from '../../support/storefront';

const report = ( request, site, calls, visit = 'abcdef' ) =>
	request.post( `${ site.url }/?webmcp_lab_calls=1`, {
		data: { visit, calls },
		headers: { 'X-WebMCP-Surface': 'storefront' },
	} );

const miss = ( keyword ) => ( {
	tool: 'search_products',
	status: 'no_results',
	args: { keyword },
} );

const storedText = ( site ) =>
	site.php( `global $wpdb;
		return json_encode( array_map( fn ( $name ) => $wpdb->get_results( "SELECT * FROM {$wpdb->prefix}webmcp_lab_$name" ), [ 'counts', 'timelines' ] ), JSON_UNESCAPED_UNICODE );` );

test( 'a call shows within three seconds of its page being left, and waits for no report', async ( {
	agent,
	site,
	page,
	context,
} ) => {
	const owner = await openOwner( page, site );
	expect( await owner.activity() ).toMatchObject( {
		calls: {},
		failures: [],
		missedSearches: [],
		orders: { count: 0, total: 0 },
		mismatches: [],
	} );
	await agent.open( '/pricing/' );
	const requests = [];
	page.on( 'request', ( request ) => requests.push( request.url() ) );
	await agent.call( 'search_products', { keyword: '鍵盤' } );
	await agent.call( 'get_product', { productId: 'many' } );
	expect( requests.filter( ( url ) => url.includes( 'webmcp_lab_calls' ) ) ).toEqual( [] );

	await page.goto( 'about:blank' );
	await sleep( 3000 );
	expect( await owner.activity( 1 ) ).toMatchObject( {
		calls: { search_products: 1, get_product: 1 },
		failures: [ { tool: 'get_product', code: 'invalid_argument', count: 1 } ],
	} );
	expect( await context.cookies() ).toEqual(
		expect.not.arrayContaining( [
			expect.objectContaining( { name: expect.stringMatching( /webmcp|woocommerce/ ) } ),
		] )
	);
} );

test( 'the lab, task runs and the eval command are not counted, and nothing is while counting is off', async ( {
	agent,
	site,
	page,
} ) => {
	const owner = await openOwner( page, site );
	await agent.open();
	await agent.call( 'search_products', { keyword: 'zither' } );
	await leave( agent, site );
	await owner.openTab( 'tasks' );
	await expect( await runTasks( owner, 'add-this-one' ) ).toContainText( '3 passed' );
	expect( ( await runEval( [ '--url', site.url, ...only( 'add-this-one' ) ] ) ).code ).toBe( 0 );

	await agent.open( '/pricing/' );
	await changeSettings( site, { activity: false } );
	await agent.call( 'search_products', { keyword: 'zither' } );
	await leave( agent, site );
	await sleep( 6000 );
	expect( ( await owner.activity() ).calls ).toEqual( {} );
} );

test( 'no draft, field, coupon, postcode, e-mail address or phone number is kept', async ( {
	agent,
	site,
	page,
} ) => {
	await changeSettings( site, { timelines: true } );
	const sent = [];
	page.on(
		'request',
		( request ) =>
			request.url().includes( 'webmcp_lab_calls' ) && sent.push( request.postData() )
	);
	await agent.open( '/contact/' );
	await agent.call( 'prepare_contact_message', {
		name: 'SECRET',
		email: 'secret@example.com',
		message: 'SECRET',
	} );
	await agent.call( 'add_many_to_cart', {
		items: [ { productId: 101, options: [ { name: 'Note', value: 'SECRET' } ] } ],
	} );
	await agent.call( 'apply_coupon', { code: 'SECRET' } );
	await agent.call( 'estimate_shipping', { country: 'TW', postcode: '10667' } );
	for ( const contact of [
		'ming.wang@example.com',
		'ｍｉｎｇ＠example.com',
		'0912-345-678',
		'＋８８６ ９１２ ３４５ ６７８',
		'(02) 2345 6789',
	] ) {
		await agent.call( 'search_products', { keyword: `古箏 ${ contact }` } );
	}
	await page.waitForResponse( /webmcp_lab_calls/ );

	expect( sent.join() ).not.toMatch( /secret|10667/i );
	const stored = await storedText( site );
	expect( stored ).toMatch( /apply_coupon.*estimate_shipping/ );
	expect( stored ).not.toMatch( /secret|10667|ming|345|127\.0\.0\.1/i );
	const owner = await openOwner( page, site );
	expect( ( await owner.activity() ).missedSearches ).toEqual( [
		{ keyword: '古箏 …', count: 5 },
	] );

	await changeSettings( site, { timelines: false } );
	expect( await storedText( site ) ).toMatch( /,\[\]\]$/ );
} );

test( 'the route and the tab are for administrators and shop managers', async ( {
	site,
	page,
	request,
} ) => {
	await addUser( site, 'manager', 'shop_manager' );
	await addUser( site, 'writer', 'editor' );
	const manager = await openOwner( page, site, 'manager' );
	const writer = await openOwner( page, site, 'writer' );
	expect( await manager.activity() ).toHaveProperty( 'calls' );
	expect( await manager.api( 'activity/synonym', { keyword: 'a', meaning: 'b' } ) ).toMatchObject(
		{ code: 'rest_forbidden' }
	);
	expect( await writer.activity() ).toMatchObject( { code: 'rest_forbidden' } );
	const address = `${ site.url }/?rest_route=/webmcp-lab/v1/activity`;
	expect( ( await request.get( address ) ).status() ).toBe( 401 );
	expect( ( await manager.page.request.get( address ) ).status() ).toBe( 401 );

	await manager.openTab( 'settings' );
	await expect( manager.page.locator( '.nav-tab' ) ).toHaveText( [ 'Activity' ] );
	await expect( manager.page.getByText( 'No agent came in this period' ) ).toBeVisible();
	expect( await manager.page.content() ).not.toContain( 'ticket' );
	expect( ( await writer.openTab() ).status() ).toBe( 403 );
} );

onEachDatabase( ( variant ) => {
	variant( 'parallel reports lose no count', async ( { site, page, request } ) => {
		const words = [ 'cafe', 'café', '🎻' ];
		await Promise.all(
			Array.from( { length: 30 }, () => report( request, site, words.map( miss ) ) )
		);
		const { calls, missedSearches } = await ( await openOwner( page, site ) ).activity();
		expect( calls ).toEqual( { search_products: 90 } );
		expect( missedSearches ).toEqual( words.map( ( keyword ) => ( { keyword, count: 30 } ) ) );
	} );

	variant(
		'a flood is bounded, forges no alarm, and is pruned in time',
		async ( { site, page, request } ) => {
			await changeSettings( site, { timelines: true } );
			for ( let batch = 0; batch < 15; batch++ ) {
				const junk = Array.from(
					{ length: 100 },
					( _, number ) => `w${ batch }x${ number }`
				);
				await report(
					request,
					site,
					junk.map( ( word ) => miss( word + 'y'.repeat( 300 ) ) )
				);
				await report(
					request,
					site,
					junk.map( ( word ) => ( {
						tool: word,
						status: 'refused',
						cause: word,
						steps: [ word ],
					} ) )
				);
			}
			for ( const odd of [
				null,
				'text',
				[
					null,
					5,
					{ tool: [], status: {} },
					{
						tool: 'get_product',
						status: 'ok',
						args: { productId: 1e30, items: [ 1 ] },
						steps: [ [] ],
					},
				],
			] ) {
				expect( ( await report( request, site, odd ) ).status() ).toBe( 204 );
			}
			const rows = () =>
				site.php(
					'global $wpdb; return array_map( "intval", array_column( $wpdb->get_results( "SELECT kind, COUNT(*) AS n FROM {$wpdb->prefix}webmcp_lab_counts GROUP BY kind" ), "n", "kind" ) );'
				);
			expect( await rows() ).toEqual( { call: 2, own_call: 30, failure: 200, missed: 200 } );
			expect( await ( await openOwner( page, site ) ).activity() ).toMatchObject( {
				mismatches: [],
				orders: { count: 0 },
			} );

			const age = ( days ) =>
				site.php(
					`global $wpdb;
				foreach ( [ 'counts', 'timelines' ] as $name ) $wpdb->query( $wpdb->prepare( "UPDATE {$wpdb->prefix}webmcp_lab_$name SET day = %s", wp_date( 'Y-m-d', time() - $args * 86400 ) ) );
				do_action( 'webmcp_lab_activity_daily' );`,
					days
				);
			await age( 14 );
			expect( await storedText( site ) ).toMatch( /missed.*,\[\]\]$/ );
			await age( 90 );
			expect( await rows() ).toEqual( { call: 2, own_call: 30, failure: 200 } );
			await age( 731 );
			expect( await rows() ).toEqual( [] );
		}
	);
} );
