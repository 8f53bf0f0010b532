import type { Page } from '@playwright/test';
import { expectInReach, SCREENS } from '../../support/cards';
import { addProducts } from '../../support/catalogue';
import { totalOnPage } from '../../support/checkout';
import { expect, test } from '../../support/fixtures';
import * as shops from '../../support/real-shops';
import { card, useClassicTheme } from '../../support/storefront';

const undoOn = ( page: Page ) => card( page, 'notice' ).getByRole( 'button' ).first();
const totalOnCard = ( page: Page ) => card( page, 'preview' ).locator( 'tfoot td' ).last();

for ( const [ screen, viewport ] of Object.entries( SCREENS ) ) {
	test.describe( `on a ${ screen }`, () => {
		test.use( { viewport } );

		for ( const checkout of [ 'block', 'classic' ] ) {
			test( `the ${ checkout } checkout shows the cards beside Place order, wherever that is`, async ( {
				agent,
				site,
				page,
			} ) => {
				if ( checkout === 'classic' ) {
					await useClassicTheme( site );
					await site.addPlugin( "add_filter( 'locale', fn () => 'zh_TW' );" );
				}
				await agent.storeApi( 'cart/add-item', { id: 101, quantity: 1 } );
				await agent.open( '/checkout/' );
				await agent.call( 'add_to_cart', { productId: 103 } );
				await page.waitForLoadState( 'networkidle' );
				await agent.call( 'prepare_checkout' );
				await expectInReach( totalOnCard( page ) );
				const placeOrder = page.locator(
					'#place_order, .wc-block-components-checkout-place-order-button'
				);
				for ( const block of [ 'start', 'center', 'end' ] as const ) {
					await placeOrder.evaluate(
						( button, to ) => button.scrollIntoView( { block: to } ),
						block
					);
					await expectInReach( placeOrder );
					await expectInReach( undoOn( page ) );
				}
			} );
		}

		test( 'a toast and the cards leave each other in sight', async ( { agent, page } ) => {
			await agent.open( '/cart/' );
			await agent.call( 'add_to_cart', { productId: 103 } );
			await page.evaluate(
				"wp.data.dispatch( 'core/notices' ).createInfoNotice( 'A coupon has been applied to your cart.', { type: 'snackbar', context: 'wc/cart', explicitDismiss: true } )"
			);
			await expectInReach( page.locator( '.wc-block-components-notice-snackbar' ) );
			await expectInReach( undoOn( page ) );
		} );

		test( 'Undo works over the Mini-Cart’s drawer, by keyboard too', async ( {
			agent,
			page,
		} ) => {
			await agent.open( '/shop/' );
			await page.locator( '.wc-block-mini-cart__button' ).click();
			await agent.call( 'add_to_cart', { productId: 103 } );
			await agent.call( 'prepare_checkout' );
			const onward = page.locator( '.wc-block-mini-cart__footer-checkout' );
			await expectInReach( onward );
			await expectInReach( undoOn( page ) );
			await onward.focus();
			await page.keyboard.press( 'Tab' );
			await expect( undoOn( page ) ).toBeFocused();
			await undoOn( page ).click();
			await expect.poll( () => agent.serverQuantities() ).toEqual( {} );

			await page
				.locator( '.wc-block-components-drawer__close' )
				.filter( { visible: true } )
				.press( 'Enter' );
			await expect( onward ).toBeHidden();
			await expectInReach( card( page, 'notice' ) );
		} );

		test( 'a theme’s drawer that makes the page inert leaves the cards usable', async ( {
			agent,
			site,
			page,
		} ) => {
			await site.addPlugin( `add_action( 'wp_footer', fn () => print '<dialog id="bag" style="margin:0 0 0 auto;width:340px;height:100%;max-height:none;box-sizing:border-box">
				<a href="/kasse/" style="position:absolute;inset:auto 20px 20px;padding:14px">Zur Kasse</a></dialog>' );` );
			await agent.open( '/pricing/' );
			await agent.call( 'add_to_cart', { productId: 103 } );
			await page.evaluate( 'bag.showModal()' );
			await expectInReach( undoOn( page ) );
			await expectInReach( page.getByText( 'Zur Kasse' ) );
			await page.evaluate( 'bag.remove()' );
			await undoOn( page ).click();
			await expect.poll( () => agent.serverQuantities() ).toEqual( {} );
		} );
	} );
}

/** Compares the preview's total with the checkout page's, letter by letter. */
async function expectTotalAsOnCheckout( agent, path = '/pricing/' ) {
	await agent.open( path );
	await agent.call( 'prepare_checkout' );
	const onCard = await totalOnCard( agent.page ).innerText();
	await agent.open( '/checkout/' );
	await expect( totalOnPage( agent.page ) ).toHaveText( onCard );
}

test( 'the preview writes amounts as the checkout does', async ( { agent, site } ) => {
	const [ { id } ] = await addProducts( site, { name: 'Desk', price: 12345.5 } );
	await agent.storeApi( 'cart/add-item', { id, quantity: 2 } );
	await expectTotalAsOnCheckout( agent );

	await useClassicTheme( site );
	for ( const [ currency, position, thousand, decimal, decimals ] of [
		[ 'EUR', 'right_space', '.', ',', 2 ],
		[ 'CHF', 'left_space', "'", '.', 3 ],
		[ 'SEK', 'right', '', ',', 1 ],
	] ) {
		await site.setOptions( {
			woocommerce_currency: currency,
			woocommerce_currency_pos: position,
			woocommerce_price_thousand_sep: thousand,
			woocommerce_price_decimal_sep: decimal,
			woocommerce_price_num_decimals: decimals,
		} );
		await expectTotalAsOnCheckout( agent );
	}
	await site.addPlugin( `add_filter( 'woocommerce_price_trim_zeros', '__return_true' );
		add_filter( 'woocommerce_currency_symbol', fn () => '&lt;b&gt;元' );` );
	await expectTotalAsOnCheckout( agent );
} );

for ( const [ slug, siteOptions, addDollars, query ] of [
	[
		'woocommerce-currency-switcher',
		shops.SITES.currencySwitcher,
		shops.addSwitcherDollars,
		'currency',
	],
	[
		'woo-multi-currency',
		shops.SITES.multiCurrency,
		shops.addMultiCurrencyDollars,
		'wmc-currency',
	],
] as const ) {
	test.describe( slug, () => {
		test.use( { siteOptions } );

		for ( const charged of [ 'USD', 'TWD' ] as const ) {
			test( `the preview writes ${ charged } as the checkout that charges it`, async ( {
				agent,
				site,
			} ) => {
				const shop = await shops.setUpShop( site );
				await addDollars( site, { charged } );
				await useClassicTheme( site );
				await agent.open( `/product/tea/?${ query }=USD` );
				await agent.call( 'add_to_cart', { productId: shop.teapot } );
				await expectTotalAsOnCheckout( agent, `/product/tea/?${ query }=USD` );
			} );
		}
	} );
}
