import { expect, type Browser, type Page } from '@playwright/test';
import { agentOn, type Agent } from './agent';
import type { TestSite } from './test-site';

/** Three simple products of the demo shop, by id. */
export const productNames = ( site: TestSite ): Promise< Record< number, string > > =>
	site.php(
		'return array_map( "get_the_title", array_combine( $args, $args ) );',
		[ 101, 102, 103 ]
	);

/** Logs this browser in as a customer, and returns a second browser on the same account. */
export async function shareAccount( agent: Agent, site: TestSite, browser: Browser ) {
	await site.php( "wc_create_new_customer( 'member@example.com', 'member', 'password' );" );
	const context = await browser.newContext( { viewport: agent.page.viewportSize() } );
	const device = agentOn( await context.newPage(), site );
	await agent.logIn( 'member' );
	await device.logIn( 'member' );
	return device;
}

export const addButton = ( page: Page, id: number ) =>
	page.locator( `.add_to_cart_button[data-product_id="${ id }"]` ).first();

/** A line of the Cart block, the Mini-Cart or the classic cart. */
export const cartLine = ( page: Page, name: string ) =>
	page.locator( '.wc-block-cart-items__row,.cart_item' ).filter( { hasText: name } );

export const quantityField = ( page: Page, name: string ) =>
	cartLine( page, name ).locator( 'input[type=number]' );

export const plusButton = ( page: Page, name: string ) =>
	cartLine( page, name ).locator( '.wc-block-components-quantity-selector__button--plus' );

/** Waits until the page has asked the shop nothing for longer than a quantity field waits. */
export function watchRequests( page: Page ) {
	const open = new Set();
	let last = 0;
	page.on(
		'request',
		( request ) => /fetch|xhr/.test( request.resourceType() ) && open.add( request )
	);
	const end = ( request ) => open.delete( request ) && ( last = Date.now() );
	page.on( 'requestfinished', end ).on( 'requestfailed', end );
	page.on( 'framenavigated', () => open.clear() );
	return async () => {
		const start = Date.now();
		await expect
			.poll( () => ! open.size && Date.now() - Math.max( last, start ) > 600, {
				intervals: [ 50 ],
				timeout: 30_000,
			} )
			.toBe( true );
	};
}
