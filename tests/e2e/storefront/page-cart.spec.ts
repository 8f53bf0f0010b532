import { accessibilityViolations } from '../../support/accessibility';
import { ordersAndMails } from '../../support/catalogue';
import { expect, test } from '../../support/fixtures';
import { card, useClassicTheme } from '../../support/storefront';

const addButton = ( page ) => page.locator( '.add_to_cart_button[data-product_id="101"]' ).first();

async function clickAddThenAgentThenClick( agent ) {
	await agent.open( '/shop/' );
	await addButton( agent.page ).click();
	await expect.poll( () => agent.serverQuantities() ).toEqual( { 101: 1 } );
	await agent.call( 'add_to_cart', { productId: 101, quantity: 4 } );
	await addButton( agent.page ).click();
	await expect.poll( () => agent.serverQuantities() ).toEqual( { 101: 6 } );
}

test.describe( 'on a block theme', () => {
	test( 'a click, an agent’s four and a click make six, on the button and in the Mini-Cart', async ( {
		agent,
		page,
	} ) => {
		await clickAddThenAgentThenClick( agent );
		await expect( addButton( page ) ).toContainText( '6 in cart' );
		await expect( page.locator( '.wc-block-mini-cart__badge' ) ).toHaveText( '6' );
	} );

	test( 'the same holds on a page with no Mini-Cart', async ( { agent, site, page } ) => {
		await site.addPlugin(
			"add_filter( 'pre_render_block', fn ( $html, $block ) => 'woocommerce/mini-cart' === $block['blockName'] ? '' : $html, 10, 2 );"
		);
		await clickAddThenAgentThenClick( agent );
		await expect( page.locator( '.wc-block-mini-cart' ) ).toHaveCount( 0 );
	} );

	test( 'refreshes do not race the writes that follow, and reach the site’s other tabs', async ( {
		agent,
		site,
		page,
	} ) => {
		const other = await page.context().newPage();
		await other.goto( `${ site.url }/shop/`, { waitUntil: 'networkidle' } );
		await agent.open( '/shop/' );
		await Promise.all(
			[ 101, 102, 101, 103, 101 ].map( ( productId ) =>
				agent.call( 'add_to_cart', { productId } )
			)
		);
		for ( const tab of [ page, other ] ) {
			await expect( tab.locator( '.wc-block-mini-cart__badge' ) ).toHaveText( '5' );
		}
		expect( await agent.serverQuantities() ).toEqual( {
			101: 3,
			102: 1,
			103: 1,
		} );
	} );

	test( 'the Cart and Checkout blocks follow, and what the shopper typed stays', async ( {
		agent,
		page,
	} ) => {
		const total = page
			.locator( '.wc-block-components-totals-footer-item' )
			.filter( { visible: true } )
			.first();
		await agent.open( '/cart/' );
		await expect( page.getByText( 'Your cart is currently empty' ) ).toBeVisible();
		await agent.call( 'add_to_cart', { productId: 102, quantity: 2 } );
		await expect( total ).toContainText( '4,980' );

		await agent.open( '/checkout/' );
		await page.locator( '#shipping-first_name' ).fill( '小明' );
		await agent.call( 'add_to_cart', { productId: 101 } );
		await expect( total ).toContainText( '6,270' );
		await expect( page.locator( '#shipping-first_name' ) ).toHaveValue( '小明' );
	} );
} );

test.describe( 'on a classic theme', () => {
	test.beforeEach( ( { site } ) => useClassicTheme( site ) );

	test( 'a click, an agent’s four and a click make six, and the fragments follow', async ( {
		agent,
		page,
	} ) => {
		await clickAddThenAgentThenClick( agent );
		await agent.call( 'add_to_cart', { productId: 102 } );
		await expect( page.locator( '.widget_shopping_cart_content .total' ) ).toContainText(
			'10,230'
		);
	} );

	test( 'the cart page follows from empty to full and back, and checkout follows', async ( {
		agent,
		page,
	} ) => {
		await agent.open( '/cart/' );
		const { cart } = await agent.call( 'add_to_cart', { productId: 102 } );
		const { key } = cart.items[ 0 ];
		await expect( page.locator( '.order-total' ) ).toContainText( '2,490' );
		await agent.call( 'update_cart_item', { key, quantity: 2 } );
		await expect( page.locator( 'input.qty' ) ).toHaveValue( '2' );
		await agent.call( 'remove_from_cart', { key } );
		await expect( page.getByText( 'Your cart is currently empty' ) ).toBeVisible();

		await agent.call( 'add_to_cart', { productId: 101 } );
		await agent.open( '/checkout/' );
		await agent.call( 'add_to_cart', { productId: 103 } );
		await expect( page.locator( '.order-total' ) ).toContainText( '2,970' );
	} );
} );

test( 'the shopper is told of each change, and Undo takes back only the agent’s part', async ( {
	agent,
	page,
} ) => {
	const notice = card( page, 'notice' );
	const undo = async () => {
		await notice.getByRole( 'button', { name: 'Undo' } ).click();
		await expect( notice ).toContainText( 'Undone' );
	};
	await agent.open( '/pricing/' );
	const { cart } = await agent.call( 'add_to_cart', {
		productId: 101,
		quantity: 4,
	} );
	await expect( page.getByRole( 'status' ).filter( { has: notice } ) ).toContainText(
		'added 入門機械鍵盤 × 4'
	);
	expect( await accessibilityViolations( page, '.webmcp-lab-tray' ) ).toEqual( [] );
	await agent.storeApi( 'cart/add-item', { id: 101, quantity: 1 } );
	await undo();
	expect( await agent.serverQuantities() ).toEqual( { 101: 1 } );
	expect( ( await agent.call( 'get_cart' ) ).cart.notices ).toMatchObject( [
		{ code: 'quantity_changed' },
	] );

	await agent.call( 'remove_from_cart', { key: cart.items[ 0 ].key } );
	await agent.open( '/docs/' );
	await expect( notice ).toContainText( 'removed 入門機械鍵盤 × 1' );
	await undo();
	expect( await agent.serverQuantities() ).toEqual( { 101: 1 } );
	await page.keyboard.press( 'Escape' );
	await expect( notice ).toHaveCount( 0 );
} );

test( 'the preview can be dismissed, and goes when the agent or the shopper changes the cart', async ( {
	agent,
	site,
	page,
} ) => {
	const preview = card( page, 'preview' );
	const prepare = async ( total ) => {
		await agent.call( 'prepare_checkout' );
		await expect( preview.getByRole( 'row', { name: /^Total/ } ) ).toContainText( total );
	};
	await agent.open( '/shop/' );
	await agent.call( 'add_to_cart', { productId: 103 } );
	await prepare( '1,680' );
	expect( await accessibilityViolations( page, '.webmcp-lab-tray' ) ).toEqual( [] );
	await preview.getByRole( 'button', { name: 'Dismiss' } ).click();
	await expect( preview ).toHaveCount( 0 );

	await prepare( '1,680' );
	await agent.call( 'add_to_cart', { productId: 103 } );
	await expect( preview ).toHaveCount( 0 );

	await prepare( '3,360' );
	await addButton( page ).click();
	await expect( preview ).toHaveCount( 0 );
	expect( await ordersAndMails( site ) ).toEqual( { orders: 0, mails: 0 } );
} );
