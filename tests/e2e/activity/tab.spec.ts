import { accessibilityViolations } from '../../support/accessibility';
import { leave, openOwner } from '../../support/activity';
import { runTasks } from '../../support/admin';
import { addProducts, changeProduct } from '../../support/catalogue';
import { expect, test } from '../../support/fixtures';
import { changeSettings } from '../../support/storefront';

async function visit( agent, site, owner, ...calls ) {
	await agent.open( '/pricing/' );
	for ( const [ tool, args ] of calls ) {
		await agent.call( tool, args );
	}
	await leave( agent, site );
	await expect.poll( async () => ( await owner.activity() ).steps.visit ).toBe( 1 );
	await owner.page.goto( `${ site.url }/wp-admin/tools.php?page=webmcp-lab` );
}

test( 'a search that found nothing becomes a synonym by keyboard, and shows what it finds', async ( {
	agent,
	site,
	page,
} ) => {
	const owner = await openOwner( page, site );
	const markup = '=1+1 <img src=x onerror=alert(1)> &amp;';
	await visit(
		agent,
		site,
		owner,
		[ 'search_products', { keyword: 'klavier' } ],
		[ 'search_products', { keyword: markup } ]
	);
	const section = owner.page.getByRole( 'region', { name: 'Searches that found nothing' } );
	await expect( section ).toContainText( markup );
	await expect( owner.page.locator( '.webmcp-lab-chart canvas' ) ).toBeVisible();
	expect( await accessibilityViolations( owner.page, '.wrap' ) ).toEqual( [] );
	await owner.page.setViewportSize( { width: 360, height: 740 } );
	await expect
		.poll( () => owner.page.evaluate( 'document.documentElement.scrollWidth' ) )
		.toBe( 360 );

	await section.getByLabel( 'word for “klavier”' ).fill( '鍵盤' );
	await owner.page.keyboard.press( 'Enter' );
	await expect( section ).toContainText( /It now finds: .*入門機械鍵盤/ );
	await agent.open( '/pricing/' );
	expect( await agent.call( 'search_products', { keyword: 'klavier' } ) ).toMatchObject( {
		total: 3,
	} );

	const [ file ] = await Promise.all( [
		owner.page.waitForEvent( 'download' ),
		owner.page.getByRole( 'link', { name: 'Export CSV' } ).click(),
	] );
	const csv = Buffer.concat( await ( await file.createReadStream() ).toArray() ).toString();
	expect( csv ).toMatch( /^\uFEFFkind,day,/ );
	expect( csv ).toContain( `"missed search",,"'${ markup }",,1,` );
} );

test( 'a failed visit becomes a task, which fails until the shop is put right', async ( {
	agent,
	site,
	page,
} ) => {
	await changeSettings( site, { timelines: true } );
	const owner = await openOwner( page, site );
	await visit(
		agent,
		site,
		owner,
		[ 'search_products', { keyword: '鍵盤' } ],
		[ 'add_to_cart', { productId: 117, quantity: 2 } ]
	);
	await expect( owner.page.getByRole( 'region', { name: 'Failed calls' } ) ).toContainText(
		/Add to cart\s*The product was sold out/
	);

	const visits = owner.page.getByRole( 'region', { name: 'Recent visits' } );
	await expect( visits.getByRole( 'button' ) ).toBeHidden();
	await visits.getByText( 'with a failure' ).click();
	await visits.getByRole( 'button', { name: 'Make a task' } ).click();
	await visits.getByRole( 'link', { name: 'Run it in the Tasks tab' } ).click();
	const [ row ] = await owner.api( 'history/task' );
	const { id } = JSON.parse(
		( await owner.api( `history/task/bodies&ids=${ row.id }` ) )[ row.id ]
	);
	await expect( await runTasks( owner, id ) ).toContainText( '0 passed' );

	await changeProduct( site, 117, { manage_stock: false, stock_status: 'instock' } );
	await owner.page.reload();
	await expect( await runTasks( owner, id ) ).toContainText( '3 passed' );
} );

test( 'the owner leaves a category and a product to their pages, and writes notes for agents', async ( {
	agent,
	site,
	page,
} ) => {
	const [ wine ] = await addProducts( site, {
		name: '梅酒',
		price: 500,
		in: [ 'Wines > Plum' ],
	} );
	const owner = await openOwner( page, site );
	await owner.page.setViewportSize( { width: 380, height: 740 } );
	await owner.openTab( 'settings' );
	expect( await owner.page.evaluate( 'document.documentElement.scrollWidth' ) ).toBe( 380 );
	for ( const [ kind, typed ] of [
		[ 'category', 'Wines' ],
		[ 'product', '入門' ],
	] ) {
		await owner.page
			.locator( `#webmcp-lab-page-only-${ kind } + .select2 input` )
			.pressSequentially( typed );
		await owner.page
			.locator( '.select2-results__option:not(.loading-results)', { hasText: typed } )
			.first()
			.click();
	}
	const notes = '發票隨貨附上。\nLINE：@tea <b>週一</b>不出貨 & "假日"';
	await owner.page.getByLabel( 'Notes for agents' ).fill( notes );
	await owner.api( 'check/page-only', { kind: 'product', id: 103, isOn: true } );
	await owner.page.getByRole( 'button', { name: 'Save Changes' } ).click();
	await expect( owner.page.getByText( 'Settings saved' ) ).toBeVisible();

	await agent.open( '/pricing/' );
	for ( const productId of [ wine.id, 101, 103 ] ) {
		expect( await agent.call( 'add_to_cart', { productId } ) ).toMatchObject( {
			code: 'use_product_page',
		} );
	}
	expect( await agent.call( 'add_to_cart', { productId: 102 } ) ).toMatchObject( {
		status: 'ok',
	} );
	expect( await agent.call( 'get_shop_info' ) ).toMatchObject( { notes } );
	expect( await site.php( "return get_option( 'webmcp_lab_settings' );" ) ).toMatchObject( {
		activity: true,
		timelines: false,
		weekly_mail: false,
		alert_mail: false,
	} );
} );

test( 'without “Add to cart”, no tool adds', async ( { agent, site } ) => {
	await agent.open( '/pricing/' );
	const [ { key } ] = ( await agent.call( 'add_to_cart', { productId: 101, quantity: 2 } ) ).cart
		.items;
	await agent.call( 'get_product', { productId: 102 } );
	await changeSettings( site, { disabled_tools: [ 'add_to_cart' ] } );

	expect(
		await agent.call( 'add_many_to_cart', { items: [ { productId: 102 } ] } )
	).toMatchObject( { code: 'not_offered' } );
	expect( await agent.call( 'update_cart_item', { key, quantity: 3 } ) ).toMatchObject( {
		code: 'not_offered',
	} );
	expect( await agent.call( 'update_cart_item', { key, quantity: 1 } ) ).toMatchObject( {
		status: 'ok',
	} );
	expect( await agent.serverQuantities() ).toEqual( { 101: 1 } );
	await agent.open( '/pricing/' );
	expect( ( await agent.toolNames() ).filter( ( name ) => name.startsWith( 'add' ) ) ).toEqual(
		[]
	);
} );
