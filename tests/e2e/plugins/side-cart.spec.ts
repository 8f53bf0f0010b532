import { expectInReach, SCREENS } from '../../support/cards';
import { expect, test } from '../../support/fixtures';
import { findBySlug, ON_THE_STACK } from '../../support/stack';
import { card } from '../../support/storefront';

test.use( ON_THE_STACK );

for ( const [ screen, viewport ] of Object.entries( SCREENS ) ) {
	test( `on a ${ screen }, the cards are over the drawer and clear of its checkout button`, async ( {
		agent,
		site,
		page,
	} ) => {
		await page.setViewportSize( viewport );
		await site.addPlugin( "add_filter( 'locale', fn () => 'zh_TW' );" );
		const tea = await findBySlug( site, 'tea' );
		await agent.open( '/product/tea/' );
		await page.locator( '#cn-accept-cookie' ).click();
		await agent.call( 'add_to_cart', { productId: tea.id } );
		await agent.call( 'prepare_checkout' );
		const undo = card( page, 'notice' ).getByRole( 'button' ).first();
		await expectInReach( page.locator( '.xoo-wsc-ft-btn-checkout' ) );
		await expectInReach( card( page, 'preview' ).getByRole( 'link' ) );
		await expectInReach( undo );
		await expect( card( page, 'preview' ).locator( 'tbody td' ) ).toHaveText(
			await page.locator( '.xoo-wsc-ft-amt-subtotal .amount' ).innerText()
		);
		await undo.click();
		await expect.poll( () => agent.serverQuantities() ).toEqual( {} );
	} );
}
