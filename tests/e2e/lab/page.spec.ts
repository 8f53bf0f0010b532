import { definitionsOf } from '../../../scripts/lib/definitions';
import { accessibilityViolations } from '../../support/accessibility';
import { addProducts } from '../../support/catalogue';
import { expect, test } from '../../support/fixtures';

test( 'each page has exactly its tools, with honest annotations and within budget', async ( {
	agent,
	page,
} ) => {
	await agent.open();
	const tools: any[] = await definitionsOf( page );
	const having = ( hint, value ) =>
		tools
			.filter( ( tool ) => Boolean( tool.annotations?.[ hint ] ) === value )
			.map( ( { name } ) => name );
	expect( having( 'readOnlyHint', true ) ).toEqual( [
		'get_cart',
		'get_post',
		'get_product',
		'prepare_checkout',
		'search_posts',
		'search_products',
	] );
	expect( having( 'readOnlyHint', false ) ).toEqual( [
		'add_to_cart',
		'prepare_contact_message',
		'remove_from_cart',
		'update_cart_item',
	] );
	expect( having( 'untrustedContentHint', true ) ).toEqual( [
		'get_post',
		'get_product',
		'search_posts',
		'search_products',
	] );
	expect(
		tools.filter( ( { title, description } ) => ! title || description.length > 500 )
	).toEqual( [] );
	expect( Buffer.byteLength( JSON.stringify( tools ) ) ).toBeLessThanOrEqual( 6000 );

	await agent.open( '/?webmcp_lab=shop' );
	expect( await agent.toolNames() ).toEqual( [
		'add_to_cart',
		'get_cart',
		'get_product',
		'prepare_checkout',
		'search_products',
	] );
} );

test( 'the panels follow the calls, and the preview clears when the cart changes', async ( {
	agent,
	page,
} ) => {
	const complaints = [];
	page.on(
		'console',
		( message ) => message.type() === 'error' && complaints.push( message.text() )
	);
	const panel = ( name ) => page.getByRole( 'region', { name, exact: true } );
	await agent.open();
	await agent.call( 'search_products', { keyword: '鍵盤' } );
	await agent.call( 'add_to_cart', { productId: 102, quantity: 2 } );
	await agent.call( 'add_to_cart', { productId: 105 } );
	await agent.call( 'prepare_checkout' );
	await expect( panel( 'Search results' ) ).toContainText( '旗艦機械鍵盤' );
	await expect( panel( 'Cart' ) ).toContainText( '4,980' );
	await agent.call( 'get_cart' );
	await expect( panel( 'Checkout preview' ) ).toContainText( '4,980' );
	expect( await accessibilityViolations( page ) ).toEqual( [] );

	await agent.call( 'add_to_cart', { productId: 101 } );
	await expect( panel( 'Checkout preview' ) ).toContainText( 'No preview' );
	await page.getByRole( 'button', { name: 'Empty cart' } ).click();
	await expect( panel( 'Cart' ) ).toContainText( 'The cart is empty' );
	expect( await agent.serverQuantities() ).toEqual( {} );
	expect( complaints ).toEqual( [] );
} );

test( 'text from the shop and the agent stays text', async ( { agent, site, page } ) => {
	const markup = '<img src=x onerror=alert(1)>';
	const [ { id } ] = await addProducts( site, {
		name: `Mug ${ markup.replace( '<', '&lt;' ).replace( '>', '&gt;' ) }`,
		price: 5,
	} );
	for ( const path of [ '/?webmcp_lab=28', '/?webmcp_lab=shop' ] ) {
		await agent.open( path );
		await agent.call( 'search_products', { keyword: markup } );
		await agent.call( 'get_product', { productId: id } );
		await agent.call( 'add_to_cart', { productId: id } );
		await expect( page.getByRole( 'region', { name: 'Cart', exact: true } ) ).toContainText(
			markup
		);
		await expect( page.locator( 'img' ) ).toHaveCount( 0 );
	}
} );

test( 'a draft typed on a Chinese keyboard or on Windows comes out clean', async ( { agent } ) => {
	await agent.open();
	const draft = {
		name: '\uFEFF王小明 ',
		email: 'ｒｅａｄｅｒ＠ｅｘａｍｐｌｅ．ｃｏｍ',
		subject: '一\r\n二',
		message: '您好，\r\n（全形）',
	};
	expect( ( await agent.call( 'prepare_contact_message', draft ) ).draft ).toEqual( {
		name: '王小明',
		email: 'reader@example.com',
		subject: '一 二',
		message: '您好，\n（全形）',
	} );
	expect(
		await agent.call( 'prepare_contact_message', {
			...draft,
			email: 'reader',
		} )
	).toMatchObject( { status: 'invalid_input', field: 'email' } );
} );

test( 'the page follows the site into Traditional Chinese', async ( { agent, site, page } ) => {
	await site.addPlugin( "add_filter( 'locale', fn () => 'zh_TW' );" );
	await agent.open();
	await expect( page.getByRole( 'button', { name: '開始新紀錄' } ) ).toBeVisible();
	await expect( page.getByRole( 'link', { name: '查看網站' } ) ).toBeVisible();
	expect( await accessibilityViolations( page ) ).toEqual( [] );
} );

test( 'the console names what is wrong with arguments that are not JSON', async ( {
	agent,
	page,
} ) => {
	await agent.open();
	const panel = page.getByRole( 'region', { name: 'Console' } );
	await panel.getByLabel( 'Arguments (JSON)' ).fill( '{"keyword"："茶"}' );
	await panel.getByRole( 'button', { name: 'Run tool' } ).click();
	await expect( panel.getByRole( 'status' ) ).toContainText( 'must be half-width' );
} );
