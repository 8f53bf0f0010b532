import { expect, type Page } from '@playwright/test';
import type { Agent } from './agent';

const TOTAL =
	'.wc-block-components-totals-footer-item .wc-block-components-totals-item__value, .order-total strong .amount';

/** The total on the open cart or checkout page, block or classic. */
export const totalOnPage = ( page: Page ) =>
	page.locator( TOTAL ).filter( { visible: true } ).first();

/** Fills in the Checkout block as the shopper, and places the order. */
export async function placeOrder( agent: Agent ) {
	const { page } = agent;
	const address = {
		first_name: '小明',
		last_name: '王',
		address_1: '和平東路 1 號',
		city: '台北市',
		state: '台北市',
		postcode: '106',
		country: 'TW',
	};
	await agent.storeApi( 'cart/update-customer', {
		shipping_address: address,
		billing_address: { ...address, email: 'ming@example.com' },
	} );
	await agent.open( '/checkout/' );
	await expect( totalOnPage( page ) ).toBeVisible();
	await page.locator( '.wc-block-components-checkout-place-order-button' ).click();
	await page.waitForURL( /order-received/ );
}

/** The first amount in what the page shows. */
export const amountIn = ( text: string ) =>
	Number( /\d[\d,]*(\.\d+)?/.exec( text )?.[ 0 ].replaceAll( ',', '' ) );

export const amountOnPage = async ( page: Page ) =>
	amountIn( await totalOnPage( page ).innerText() );

/** The messages of a cart result's notices with this code. */
export const messagesOf = ( { cart }: any, wanted: string ): string[] =>
	( cart.notices ?? [] )
		.filter( ( { code } ) => code === wanted )
		.map( ( { message } ) => message );
