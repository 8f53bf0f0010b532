import type { Page } from '@playwright/test';
import { amountIn, amountOnPage, messagesOf } from '../../support/checkout';
import { expect, test } from '../../support/fixtures';
import { addProducts } from '../../support/catalogue';
import { findBySlug, ON_THE_STACK } from '../../support/stack';

test.use( ON_THE_STACK );

const INSTALMENTS = 'ECPay Credit Installment';

/** The open page's messages, without their buttons. */
const messagesOn = ( page: Page ) =>
	page.locator( '.woocommerce-info' ).evaluateAll( ( boxes ) =>
		boxes.map( ( box ) => {
			box.querySelectorAll( '.button' ).forEach( ( button ) => button.remove() );
			return box.textContent?.replace( /\s+/g, ' ' ).trim();
		} )
	);

test( 'advanced-coupons: the cart page’s word of the free cup is passed on', async ( {
	agent,
	site,
	page,
} ) => {
	await agent.open( '/pricing/' );
	await agent.call( 'add_to_cart', { productId: ( await findBySlug( site, 'tea' ) ).id } );
	const applied = await agent.call( 'apply_coupon', { code: 'freecup' } );
	const read = await agent.call( 'get_cart' );
	const cup = [ { productId: ( await findBySlug( site, 'cup' ) ).id } ];
	const estimate = await agent.call( 'estimate_shipping', { country: 'TW', items: cup } );

	await agent.open( '/cart/' );
	const shown = [ ...new Set( await messagesOn( page ) ) ].sort();
	expect( shown.join() ).toContain( 'deals' );
	expect( messagesOf( applied, 'shop_message' ).sort() ).toEqual( shown );
	expect( messagesOf( read, 'shop_message' ).sort() ).toEqual( shown );

	const added = await agent.call( 'add_to_cart', cup[ 0 ] );
	expect( messagesOf( added, 'shop_message' ).join() ).not.toContain( 'deals' );
	await agent.open( '/cart/' );
	expect( estimate.total ).toBe( await amountOnPage( page ) );
} );

test( 'flexible-shipping: "700 more", and the days under the rate', async ( {
	agent,
	site,
	page,
} ) => {
	await agent.open( '/pricing/' );
	const added = await agent.call( 'add_to_cart', {
		productId: ( await findBySlug( site, 'tea' ) ).id,
	} );
	const { rates } = await agent.call( 'estimate_shipping', { country: 'TW' } );

	await agent.open( '/cart/' );
	const shown = await messagesOn( page );
	expect( shown.map( ( text ) => amountIn( String( text ) ) ) ).toEqual( [ 700 ] );
	expect( messagesOf( added, 'shop_message' ) ).toEqual( shown );
	const days = await page.locator( '#shipping_method .shipping-method-description' ).innerText();
	expect( rates.map( ( { description } ) => description ) ).toEqual( [
		days.trim(),
		undefined,
		undefined,
	] );
} );

test( 'ecpay and flexible-shipping: each rate is free from the amount that is given, and not below', async ( {
	agent,
	site,
} ) => {
	await agent.open( '/pricing/' );
	const info = await agent.call( 'get_shop_info' );
	expect( info.freeShipping ).toHaveLength( 3 );
	expect( info.freeShippingFrom ).toBe( info.freeShipping[ 0 ].from );

	const [ coin ] = await addProducts( site, { name: 'Coin', price: 1 } );
	await agent.storeApi( 'cart/add-item', { id: coin.id, quantity: 1 } );
	const [ { key } ] = ( await agent.serverCart() ).items;
	for ( const { rate, from } of info.freeShipping ) {
		for ( const quantity of [ from - 1, from ] ) {
			await agent.storeApi( 'cart/update-item', { key, quantity } );
			const { price } = ( await agent.serverCart() ).shipping_rates[ 0 ].shipping_rates.find(
				( { name } ) => name.startsWith( rate )
			);
			expect( price === '0', `${ rate } at ${ quantity }` ).toBe( quantity === from );
		}
	}
} );

test( 'ecpay: instalments are listed with their minimum, and 7-11 takes one call', async ( {
	agent,
	site,
	page,
} ) => {
	const instalments = page.locator( '.wc_payment_method', { hasText: INSTALMENTS } );
	const condition = async () => {
		const info = await agent.call( 'get_shop_info' );
		expect( info.paymentMethods ).toContain( INSTALMENTS );
		return info.paymentConditions.find( ( { name } ) => name === INSTALMENTS );
	};
	await agent.open( '/pricing/' );
	await agent.call( 'add_to_cart', { productId: ( await findBySlug( site, 'tea' ) ).id } );
	await agent.call( 'choose_shipping', { rate: '7-11 取貨' } );
	expect( await condition() ).toEqual( {
		name: INSTALMENTS,
		minTotal: 3000,
		notForThisCart: true,
	} );
	await agent.open( '/checkout/' );
	await expect( page.getByLabel( '7-11' ) ).toBeChecked();
	await expect( instalments ).toHaveCount( 0 );

	await agent.open( '/pricing/' );
	await agent.call( 'add_to_cart', { productId: ( await findBySlug( site, 'teapot' ) ).id } );
	expect( await condition() ).toEqual( { name: INSTALMENTS, minTotal: 3000 } );
	await agent.open( '/checkout/' );
	await expect( instalments ).toBeVisible();
} );
