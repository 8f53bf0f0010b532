import { expect, type Page } from '@playwright/test';
import { adminApi } from './admin';
import { agentOn, type Agent } from './agent';
import { placeOrder } from './checkout';
import type { TestSite } from './test-site';

/** An administrator in a browser of their own, and the figures that the route gives them. */
export async function openOwner( page: Page, site: TestSite, user = 'admin' ) {
	const context = await page.context().browser().newContext();
	const owner = agentOn( await context.newPage(), site );
	const api = await adminApi( owner, site, user );
	return {
		...owner,
		api,
		activity: ( days = 30 ) => api( `activity&days=${ days }` ),
		openTab: ( tab = 'activity' ) =>
			owner.page.goto( `${ site.url }/wp-admin/tools.php?page=webmcp-lab&tab=${ tab }` ),
	};
}

/** Ends the visit, and leaves a new guest in the same browser. */
export async function leave( { page }: Agent, site: TestSite ) {
	await page.goto( `${ site.url }/robots.txt` );
	await page.evaluate( 'sessionStorage.clear(); localStorage.clear();' );
	await page.context().clearCookies();
}

/** Previews the checkout, and waits until the site has been told of that. */
export async function preview( agent: Agent ) {
	const [ result ] = await Promise.all( [
		agent.call( 'prepare_checkout' ),
		agent.page.waitForResponse( /webmcp_lab_calls/ ),
	] );
	expect( result.status ).toBe( 'preview_ready' );
	return result;
}

/** Orders the cart on the shop's checkout, block or classic. Returns the order's id and what its page says it cost. */
export async function order( agent: Agent, isClassic = false ) {
	const { page } = agent;
	if ( isClassic ) {
		await agent.open( '/checkout/' );
		const fields = {
			first_name: '小明',
			last_name: '王大',
			address_1: '和平東路 1 號',
			city: '台北市',
			state: '台北市',
			postcode: '106',
			phone: '0912345678',
			email: 'ming@example.com',
		};
		for ( const [ name, value ] of Object.entries( fields ) ) {
			await page.locator( `#billing_${ name }` ).fill( value );
		}
		await expect( async () => {
			await page.waitForFunction( '! window.jQuery?.active' );
			await page.evaluate( "document.querySelector( '#place_order' )?.click()" );
			await page.waitForURL( /order-received/, { timeout: 15_000 } );
		} ).toPass();
	} else {
		await placeOrder( agent );
	}
	const total = await page
		.locator(
			'.woocommerce-order-overview__total,.wc-block-order-confirmation-summary-list-item'
		)
		.locator( '.amount' )
		.first()
		.innerText();
	return {
		id: Number( page.url().match( /order-received\/(\d+)/ )[ 1 ] ),
		total: Number( total.replace( /[^\d.]/g, '' ) ),
	};
}

/** As a plugin would that charges 100 more for this product in the cart than its page says. */
export const overcharge = ( site: TestSite, id: number ) =>
	site.addPlugin( `add_action( 'woocommerce_get_cart_item_from_session', function ( $line ) {
		if ( ${ id } === $line['product_id'] ) $line['data']->set_price( $line['data']->get_regular_price() + 100 );
		return $line;
	} );` );
