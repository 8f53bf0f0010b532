import { leave, openOwner, order, overcharge, preview } from '../../support/activity';
import { addProducts, changeProduct, ordersAndMails, wc } from '../../support/catalogue';
import { expect, test } from '../../support/fixtures';
import { card, changeSettings, useClassicTheme } from '../../support/storefront';

const add = ( agent, productId, more = {} ) => agent.call( 'add_to_cart', { productId, ...more } );
const isAssisted = ( site, id ) =>
	site.php( "return wc_get_order( $args )->meta_exists( '_webmcp_lab_assisted' );", id );
const runAlerts = ( site ) => site.php( "do_action( 'webmcp_lab_activity_alert' );" );

for ( const [ storage, checkout ] of [
	[ 'tables', 'block' ],
	[ 'posts', 'classic' ],
] ) {
	test( `orders in ${ storage } from the ${ checkout } checkout are marked, listed and summed`, async ( {
		agent,
		site,
		page,
	} ) => {
		await site.setOptions( {
			woocommerce_custom_orders_table_enabled: storage === 'tables' ? 'yes' : 'no',
		} );
		if ( checkout === 'classic' ) {
			await useClassicTheme( site );
		}
		const buy = async ( fill ) => {
			await agent.open( '/pricing/' );
			await fill();
			const placed = await order( agent, checkout === 'classic' );
			await leave( agent, site );
			return placed;
		};
		const byAgent = await buy( async () => {
			await add( agent, 101 );
			await agent.storeApi( 'cart/add-item', { id: 101, quantity: 1 } );
			expect( ( await agent.serverCart() ).items ).toMatchObject( [ { quantity: 2 } ] );
		} );
		const undone = await buy( async () => {
			await agent.storeApi( 'cart/add-item', { id: 101, quantity: 1 } );
			await add( agent, 101 );
			await card( page, 'notice' ).getByRole( 'button', { name: 'Undo' } ).click();
			await expect( card( page, 'notice' ) ).toContainText( 'Undone' );
		} );
		expect( [
			await isAssisted( site, byAgent.id ),
			await isAssisted( site, undone.id ),
		] ).toEqual( [ true, false ] );

		const owner = await openOwner( page, site );
		await owner.openTab();
		await owner.page.getByRole( 'link', { name: 'See the orders' } ).click();
		const rows = owner.page.locator( '#the-list tr' );
		await expect( rows ).toHaveText( [
			new RegExp( `#${ byAgent.id }[^]*Added by an agent` ),
		] );
		await owner.page.getByRole( 'combobox', { name: 'Agent' } ).selectOption( '' );
		await owner.page.getByRole( 'button', { name: 'Filter' } ).click();
		await expect( rows ).toHaveCount( 2 );

		await wc( site, 'POST', 'orders', {
			status: 'processing',
			currency: 'USD',
			meta_data: [ { key: '_webmcp_lab_assisted', value: '1' } ],
			fee_lines: [ { name: 'Fee', total: '40' } ],
		} as object );
		await wc( site, 'POST', `orders/${ byAgent.id }/refunds`, {
			amount: '80',
			api_refund: false,
		} as object );
		const byCurrency = { USD: { count: 1, total: 40 } };
		expect( ( await owner.activity() ).orders ).toEqual( {
			count: 2,
			total: byAgent.total - 80,
			byCurrency,
		} );
		await wc( site, 'PUT', `orders/${ byAgent.id }`, { status: 'cancelled' } );
		expect( ( await owner.activity() ).orders ).toEqual( { count: 1, total: 0, byCurrency } );
	} );
}

test( 'a price that a search quoted and the cart exceeds is told to all, and one click ends it', async ( {
	agent,
	site,
	page,
} ) => {
	await changeSettings( site, { alert_mail: true } );
	await overcharge( site, 101 );
	await agent.open( '/pricing/' );
	await agent.call( 'search_products', { keyword: '鍵盤' } );
	await agent.open( '/docs/' );
	const { cart } = await add( agent, 101, { quantity: 3 } );
	expect( cart.notices ).toEqual( [
		{ code: 'price_changed', message: expect.stringMatching( /1390.*1290/ ) },
	] );

	await add( agent, 101 );
	await runAlerts( site );
	await runAlerts( site );
	expect( ( await ordersAndMails( site ) ).mails ).toBe( 1 );
	const owner = await openOwner( page, site );
	expect( ( await owner.activity() ).mismatches ).toMatchObject( [
		{ productId: 101, quoted: 1290, charged: 1390 },
	] );
	await owner.page.goto( `${ site.url }/wp-admin/site-health.php` );
	await expect( owner.page.locator( '#health-check-site-status-critical' ) ).toContainText(
		'charged more than their agent was told'
	);

	await owner.openTab();
	const section = owner.page.getByRole( 'region', { name: 'Charged more than was quoted' } );
	await expect( section ).toContainText( /入門機械鍵盤.*1,290.*1,390/ );
	await section.getByRole( 'button' ).dblclick();
	await expect( section ).toContainText( 'now sent to this product’s page' );
	expect( await add( agent, 101 ) ).toMatchObject( { code: 'use_product_page' } );
} );

test( 'tax, a dearer variation, a chosen surcharge, an edited price and a forged quote raise no alarm', async ( {
	agent,
	site,
	page,
} ) => {
	await site.setOptions( {
		woocommerce_calc_taxes: 'yes',
		woocommerce_tax_display_shop: 'excl',
		woocommerce_tax_display_cart: 'incl',
	} );
	await wc( site, 'POST', 'taxes', { country: 'TW', rate: '5' } as object );
	const [ cup, scarf ] = await addProducts(
		site,
		{ name: 'Cup', price: 300 },
		{
			name: 'Scarf',
			options: { Color: [ 'Black', 'Gold' ] },
			variations: [
				[ [ 'Black' ], 100 ],
				[ [ 'Gold' ], 900 ],
			],
		}
	);
	const told = async ( ...args ) =>
		( ( await add( agent, args[ 0 ], args[ 1 ] ) ).cart.notices ?? [] ).map(
			( { code } ) => code
		);
	await agent.open( '/pricing/' );
	await agent.call( 'search_products', { keyword: '鍵盤' } );
	expect( await told( 101, { quantity: 7 } ) ).toEqual( [] );
	await agent.call( 'search_products', { keyword: 'scarf', color: 'black' } );
	expect( await told( scarf.id, { variationId: scarf.variations[ 1 ] } ) ).toEqual( [] );

	await changeProduct( site, 102, { regular_price: '2990' } );
	expect( await told( 102 ) ).toEqual( [ 'price_changed' ] );

	await page.evaluate( () => {
		const key = Object.keys( sessionStorage ).find( ( name ) => name.endsWith( ':quotes' ) );
		const [ signature ] = JSON.parse( sessionStorage[ key ] )[ 0 ].signed.split( '.' );
		const content = btoa(
			JSON.stringify( [ Math.floor( Date.now() / 1000 ), { 103: [ 1, '' ] } ] )
		);
		sessionStorage[ key ] = JSON.stringify( [
			{ ids: [ 103 ], signed: `${ signature }.${ content }` },
		] );
	} );
	expect( await told( 103 ) ).toEqual( [] );

	await site.addTestPlugin( 'gift-note' );
	await agent.call( 'search_products', { keyword: 'cup' } );
	expect( await told( cup.id, { options: [ { name: 'Gift note', value: 'Amy' } ] } ) ).toEqual(
		[]
	);
	expect( ( await ( await openOwner( page, site ) ).activity() ).mismatches ).toEqual( [] );
} );

test( 'an order above its preview is reported, unless the shopper changed something', async ( {
	agent,
	site,
	page,
} ) => {
	await site.addPlugin(
		"add_action( 'woocommerce_cart_calculate_fees', fn ( $cart ) => WC()->customer->get_billing_email() && $cart->add_fee( 'Handling', 30 ) );"
	);
	const buy = async ( change ) => {
		await agent.open( '/pricing/' );
		await add( agent, 101 );
		const { cart } = await preview( agent );
		await change();
		const placed = await order( agent );
		await leave( agent, site );
		return { orderId: placed.id, quoted: cart.totals.total, charged: placed.total };
	};
	const surprised = await buy( () => {} );
	await buy( () => agent.storeApi( 'cart/add-item', { id: 102, quantity: 1 } ) );

	expect( surprised.charged - surprised.quoted ).toBe( 30 );
	expect( ( await ( await openOwner( page, site ) ).activity() ).mismatches ).toMatchObject( [
		surprised,
	] );
} );

test( 'mails are off until asked for, come once, and hold no visitor’s words', async ( {
	site,
	request,
} ) => {
	await site.addPlugin(
		"add_filter( 'wp_mail', function ( $mail ) { update_option( 'sent', [ ...get_option( 'sent', [] ), $mail ] ); return $mail; } );"
	);
	const calls = [
		...Array( 9 ).fill( { tool: 'VISITOR', status: 'unavailable', cause: 'visitor' } ),
		{ tool: 'search_products', status: 'no_results', args: { keyword: 'visitor' } },
	];
	const sentAfterFlood = async () => {
		for ( let round = 0; round < 2; round++ ) {
			await request.post( `${ site.url }/?webmcp_lab_calls=1`, {
				data: { calls },
				headers: { 'X-WebMCP-Surface': 'storefront' },
			} );
			await site.php(
				`foreach ( [ 'webmcp_lab_activity_alert', 'webmcp_lab_activity_daily' ] as $job ) wp_next_scheduled( $job ) && do_action( $job );`
			);
		}
		return site.php( "return get_option( 'sent', [] );" );
	};
	expect( await sentAfterFlood() ).toEqual( [] );

	await changeSettings( site, { alert_mail: true, weekly_mail: true } );
	const sent = await sentAfterFlood();
	expect( sent ).toMatchObject( [
		{
			subject: expect.stringContaining( 'calls are failing' ),
			message: expect.stringContaining( ': 27' ),
		},
		{ subject: expect.stringContaining( 'this week' ) },
	] );
	expect( JSON.stringify( sent ) ).not.toMatch( /visitor/i );
} );
