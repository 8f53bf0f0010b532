import { changeProduct } from '../../support/catalogue';
import { amountOnPage, messagesOf, placeOrder } from '../../support/checkout';
import { runEval } from '../../support/eval-command';
import { expect, test } from '../../support/fixtures';
import { setUpShop, SITES, type Shop } from '../../support/real-shops';

let shop: Shop;

test.use( { siteOptions: SITES.plain } );
test.beforeEach( async ( { site, agent } ) => {
	shop = await setUpShop( site );
	await agent.open( '/' );
} );

const orderTotal = ( site ) =>
	site.php( "return (float) wc_get_orders( [ 'status' => 'processing' ] )[0]->get_total();" );

test( 'the preview has the fee of its payment method, which the Checkout block shows only later', async ( {
	agent,
	site,
	page,
} ) => {
	await site.addTestPlugin( 'payment-fee' );
	await site.setOptions( {
		woocommerce_cheque_settings: { enabled: 'yes', title: 'Cheque' },
		woocommerce_gateway_order: { cod: 0, cheque: 1 },
	} );
	await agent.call( 'add_to_cart', { productId: shop.cup } );
	const preview = await agent.call( 'prepare_checkout' );
	await page.goto( `${ site.url }/checkout/`, { waitUntil: 'networkidle' } );
	await expect( page.getByLabel( preview.paymentMethod ) ).toBeChecked();
	expect( preview.pageMayShow ).toBe( await amountOnPage( page ) );

	// The block tells the server of a method only as it is chosen.
	for ( const method of [ 'Cheque', preview.paymentMethod ] ) {
		await Promise.all( [
			page.waitForResponse( /calc_totals/ ),
			page.getByLabel( method ).check(),
		] );
	}
	await expect.poll( () => amountOnPage( page ) ).toBe( preview.cart.totals.total );
	await placeOrder( agent );
	expect( preview.cart.totals ).toMatchObject( { fees: 45, total: await orderTotal( site ) } );
} );

test( 'the shop check allows for a fee that the Checkout block shows later', async ( { site } ) => {
	await site.addTestPlugin( 'payment-fee' );
	expect( await runEval( [ '--audit', '--url', site.url ] ) ).toMatchObject( { code: 0 } );
} );

test( 'a guest is told to log in where the checkout asks for it', async ( {
	agent,
	site,
	page,
} ) => {
	const isTold = async () =>
		messagesOf( await agent.call( 'prepare_checkout' ), 'login_needed' ).length;
	await agent.call( 'add_to_cart', { productId: shop.cup } );
	expect( await isTold() ).toBe( 0 );

	const remove = await site.addPlugin(
		"add_action( 'template_redirect', function () { if ( is_checkout() && ! is_user_logged_in() ) { wp_safe_redirect( wc_get_page_permalink( 'myaccount' ) ); exit; } } );"
	);
	expect( await isTold() ).toBe( 1 );
	await agent.open( '/checkout/' );
	await expect( page ).toHaveURL( /my-account/ );
	await remove();

	await site.setOptions( { woocommerce_enable_guest_checkout: 'no' } );
	await agent.open( '/checkout/' );
	await expect( page.getByText( 'You must be logged in to checkout' ).first() ).toBeVisible();
	expect( await isTold() ).toBe( 1 );

	await site.setOptions( { woocommerce_enable_signup_and_login_from_checkout: 'yes' } );
	await agent.open( '/checkout/' );
	await expect( page.getByRole( 'button', { name: 'Place order' } ) ).toBeVisible();
	expect( await isTold() ).toBe( 0 );
} );

test( 'the local site takes an order for a product whose stock is counted', async ( {
	agent,
	site,
} ) => {
	await changeProduct( site, shop.cup, { manage_stock: true, stock_quantity: 3 } );
	await agent.call( 'add_to_cart', { productId: shop.cup, quantity: 2 } );
	await placeOrder( agent );
	expect(
		await site.php( 'return wc_get_product( $args )->get_stock_quantity();', shop.cup )
	).toBe( 1 );
} );
