import { accessibilityViolations } from '../../support/accessibility';
import { expect, test } from '../../support/fixtures';

test.beforeEach( ( { agent } ) => agent.open( '/?webmcp_lab=shop' ) );

async function expectJourneysEnd( { agent, page } ) {
	await expect( page.locator( '.cards li' ) ).toHaveText( [
		/輕量黑色外套.*1,490/,
		/防風黑色外套.*1,890/,
	] );
	await expect( page.getByLabel( 'Max price' ) ).toHaveValue( /2000|２０００/ );
	await expect( page.getByLabel( '尺寸' ).locator( 'option' ) ).toHaveText( [
		'Choose…',
		'M',
		'L',
	] );
	await expect( page.getByRole( 'region', { name: 'Checkout preview' } ) ).toContainText(
		/尺寸: M.*Subtotal\D+1,890Shipping\D+60Total\D+1,950/
	);
	expect( await agent.serverQuantities() ).toEqual( { 109: 1 } );
}

test( 'size-journey by tools', async ( { agent, page } ) => {
	const { products } = await agent.call( 'search_products', {
		keyword: '外套',
		color: '黑色',
		maxPrice: 2000,
	} );
	await agent.call( 'get_product', { productId: products[ 1 ].id } );
	await agent.call( 'add_to_cart', {
		productId: products[ 1 ].id,
		options: [ { name: '尺寸', value: 'M' } ],
	} );
	expect( ( await agent.call( 'get_cart' ) ).cart.totals ).toEqual( {
		subtotal: 1890,
		shipping: 60,
		total: 1950,
	} );
	await agent.call( 'prepare_checkout' );
	await expectJourneysEnd( { agent, page } );
} );

test( 'size-journey by hand', async ( { agent, page } ) => {
	await page.getByLabel( 'Keyword' ).fill( '外套' );
	await page.getByLabel( 'Color' ).fill( '黑色' );
	await page.getByLabel( 'Max price' ).fill( '２０００' );
	await page.keyboard.press( 'Enter' );
	await page.getByRole( 'button', { name: /防風黑色外套/ } ).click();
	await page.getByRole( 'button', { name: 'Add to cart' } ).click();
	await expect( page.getByRole( 'region', { name: 'Product', exact: true } ) ).toContainText(
		'choose 尺寸'
	);
	await page.getByLabel( '尺寸' ).selectOption( 'M' );
	await page.getByRole( 'button', { name: 'Add to cart' } ).click();
	await page.getByRole( 'button', { name: 'Preview checkout' } ).click();
	await expectJourneysEnd( { agent, page } );
	expect( await accessibilityViolations( page ) ).toEqual( [] );
} );

test( 'by hand, "2,000" is a number, a double click adds once, and a problem is told in the site’s language', async ( {
	agent,
	site,
	page,
} ) => {
	await site.addPlugin( "add_filter( 'locale', fn () => 'zh_TW' );" );
	await agent.open( '/?webmcp_lab=shop' );
	await page.getByLabel( '最高價' ).fill( 'abc' );
	await page.keyboard.press( 'Enter' );
	await expect( page.getByText( '價格請輸入數字' ) ).toBeVisible();
	await page.getByLabel( '關鍵字' ).fill( '鍵盤' );
	await page.getByLabel( '最高價' ).fill( '2,000' );
	await page.keyboard.press( 'Enter' );
	await expect( page.locator( '.cards li' ) ).toHaveText( [ /入門機械鍵盤/ ] );
	await page.getByRole( 'button', { name: /入門機械鍵盤/ } ).click();
	await page.getByRole( 'button', { name: '加入購物車' } ).dblclick();
	await expect.poll( () => agent.serverQuantities() ).toHaveProperty( '101' );
	// Cart calls are queued, so this one comes after any second add.
	expect( ( await agent.call( 'get_cart' ) ).cart.itemCount ).toBe( 1 );
} );
