import { totalOnPage } from '../../support/checkout';
import { expect, test } from '../../support/fixtures';
import * as shops from '../../support/real-shops';
import { useClassicTheme } from '../../support/storefront';

const codes = ( notices = [] ) => notices.map( ( { code } ) => code );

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

		for ( const [ charged, total, checkout ] of [
			[ 'USD', 27.6, 'classic' ],
			[ 'USD', 27.6, 'block' ],
			[ 'TWD', 920, 'classic' ],
			[ 'TWD', 920, 'block' ],
		] as const ) {
			test( `prices are in USD, and the preview in ${ charged } as the ${ checkout } checkout charges`, async ( {
				agent,
				site,
				page,
			} ) => {
				const shop = await shops.setUpShop( site );
				await addDollars( site, { charged } );
				if ( checkout === 'classic' ) {
					await useClassicTheme( site );
				}
				await agent.open( `/product/tea/?${ query }=USD` );
				expect( await shops.pricesOnPage( page ) ).toEqual( [ 24 ] );

				expect( await agent.call( 'get_product' ) ).toMatchObject( {
					currency: 'USD',
					product: { price: 24, regularPrice: 30 },
				} );
				expect(
					await agent.call( 'search_products', { minPrice: 20, maxPrice: 25 } )
				).toMatchObject( { currency: 'USD', products: [ { price: 24 } ] } );
				expect(
					( await agent.call( 'add_to_cart', { productId: shop.tea } ) ).cart
				).toMatchObject( { currency: 'USD', totals: { subtotal: 24 } } );
				const { cart } = await agent.call( 'prepare_checkout' );
				expect( cart ).toMatchObject( { currency: charged, totals: { total } } );
				expect( codes( cart.notices ).includes( 'charged_in_other_currency' ) ).toBe(
					charged === 'TWD'
				);
				expect( await agent.call( 'estimate_shipping', { country: 'TW' } ) ).toMatchObject(
					{ currency: charged, total }
				);
				// Without the currency in its address, a page shows the one that is stored.
				await agent.open( '/product/tea/' );
				await agent.call( 'prepare_checkout' );
				await agent.open( '/product/tea/' );
				expect( await shops.pricesOnPage( page ) ).toEqual( [ 24 ] );
				expect( ( await agent.call( 'get_cart' ) ).cart.currency ).toBe( 'USD' );

				await agent.open( '/checkout/' );
				await expect( totalOnPage( page ) ).toContainText( String( total ) );
			} );
		}
	} );
}

test.describe( 'woocommerce-product-price-based-on-countries', () => {
	test.use( { siteOptions: shops.SITES.countryPrices } );

	test( 'an estimate is in the currency of its country, and a notice names both', async ( {
		agent,
		site,
		page,
	} ) => {
		const shop = await shops.setUpShop( site );
		await shops.addJapanPrices( site, shop );
		await agent.open( '/product/tea/' );
		await agent.call( 'add_to_cart', { productId: shop.tea } );
		const estimate = await agent.call( 'estimate_shipping', { country: 'JP' } );
		expect( estimate ).toMatchObject( { currency: 'JPY', total: 8000 } );
		expect( ( await agent.call( 'get_cart' ) ).cart ).toMatchObject( {
			currency: 'TWD',
			totals: { total: 920 },
		} );

		await agent.storeApi( 'cart/update-customer', {
			shipping_address: { country: 'JP' },
			billing_address: { country: 'JP' },
		} );
		expect( ( await agent.call( 'get_cart' ) ).cart.notices ).toMatchObject( [
			{ message: expect.stringContaining( 'JPY 6000; it was TWD 800' ) },
			{ code: 'shipping_changed', message: expect.stringContaining( '國際快遞' ) },
		] );
		await agent.open( '/cart/' );
		await expect( totalOnPage( page ) ).toContainText( '8,000' );
	} );
} );
