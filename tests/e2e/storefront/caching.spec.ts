import { findProgram } from '../../../scripts/lib/programs';
import { agentOn } from '../../support/agent';
import { changeProduct, wc } from '../../support/catalogue';
import { expect, test } from '../../support/fixtures';
import { startCachedSite } from '../../support/page-cache';
import { missingPlugins } from '../../support/test-site';

const LOADER = /<script[^>]*webmcp-lab-loader.*?<\/script>/s;

test( 'a browser without WebMCP gets at most 500 bytes, and makes no request', async ( {
	site,
	playwright,
	launchOptions,
} ) => {
	const browser = await playwright.chromium.launch( {
		...launchOptions,
		args: [],
	} );
	const page = await browser.newPage();
	const requests = [];
	page.on( 'request', ( request ) => requests.push( request.url() ) );
	const response = await page.goto( `${ site.url }/pricing/`, {
		waitUntil: 'networkidle',
	} );
	const html = await response.text();
	expect( await response.headerValue( 'set-cookie' ) ).toBeNull();
	await browser.close();

	expect( Buffer.byteLength( html.match( LOADER )[ 0 ] ) ).toBeLessThanOrEqual( 500 );
	expect( html.replace( LOADER, '' ) ).not.toMatch( /webmcp[-_]lab/ );
	expect( requests.filter( ( url ) => /webmcp[-_]lab/.test( url ) ) ).toEqual( [] );
} );

test( 'the loader and its configuration are the same for every guest, and reading sets no cookie', async ( {
	agent,
	site,
	page,
} ) => {
	async function served() {
		const [ loader ] = (
			await ( await page.request.get( `${ site.url }/pricing/` ) ).text()
		).match( LOADER );
		const config = await page.request.get(
			site.url + loader.match( /data-config="(.*?)"/ )[ 1 ]
		);
		expect( config.headers()[ 'set-cookie' ] ).toBeUndefined();
		return loader + ( await config.text() );
	}
	const forNewcomer = await served();
	await agent.open( '/pricing/' );
	await agent.call( 'search_products' );
	await agent.call( 'get_cart' );
	// WooCommerce's own order attribution sets the sbjs cookies, from a script.
	expect(
		( await page.context().cookies() ).filter( ( { name } ) => ! name.startsWith( 'sbjs' ) )
	).toEqual( [] );

	await agent.call( 'add_to_cart', { productId: 101 } );
	await site.addPlugin( "add_filter( 'nonce_life', fn () => 1000 );" );
	expect( await served() ).toBe( forNewcomer );
} );

test( 'behind nginx, on a page older than its nonces, every tool works and carts stay apart', async ( {
	browser,
} ) => {
	test.skip(
		missingPlugins( {} ).length > 0 || ! findProgram( 'nginx' ),
		'needs woocommerce and nginx'
	);
	const site = await startCachedSite();
	try {
		await wc( site, 'POST', 'coupons', { code: 'save', amount: '100' } );
		const [ first, second ] = [
			agentOn( await browser.newPage(), site ),
			agentOn( await browser.newPage(), site ),
		];
		await first.open( '/contact/' );
		await first.call( 'search_products', { keyword: '鍵盤' } );
		await first.call( 'add_to_cart', { productId: 103 } );

		// Another lifetime ends every nonce that has been issued.
		await site.addPlugin( "add_filter( 'nonce_life', fn () => 1000 );" );
		await changeProduct( site, 101, { regular_price: '1190' } );
		const cached = second.page.waitForResponse( `${ site.url }/contact/` );
		await second.open( '/contact/' );
		expect( ( await cached ).headers()[ 'x-cache' ] ).toBe( 'HIT' );

		const used = new Set();
		async function use( name, args = {} ) {
			const result = await second.call( name, args );
			expect( result.error, name ).toBeUndefined();
			used.add( name );
			return result;
		}
		expect( ( await use( 'get_cart' ) ).cart.items ).toEqual( [] );
		expect( ( await use( 'search_products', { keyword: '鍵盤' } ) ).products[ 0 ].price ).toBe(
			1190
		);
		await use( 'search_posts', { keyword: '測試' } );
		await use( 'get_post', { id: 9 } );
		await use( 'get_product', { productId: 101 } );
		await use( 'list_categories' );
		await use( 'get_navigation_targets' );
		await use( 'prepare_contact_message', {
			name: 'Mei',
			email: 'mei@example.com',
			subject: 'Hi',
			message: 'Hello',
		} );
		await use( 'add_many_to_cart', { items: [ { productId: 101 } ] } );
		await use( 'choose_shipping', { rate: '宅配' } );
		await use( 'get_shop_info' );
		const [ kept, dropped ] = ( await use( 'add_to_cart', { productId: 102 } ) ).cart.items;
		await use( 'update_cart_item', { key: kept.key, quantity: 2 } );
		await use( 'remove_from_cart', { key: dropped.key } );
		await use( 'apply_coupon', { code: 'save' } );
		await use( 'remove_coupon', { code: 'save' } );
		expect( ( await use( 'estimate_shipping', { country: 'TW' } ) ).total ).toBe( 2380 );
		expect( ( await use( 'prepare_checkout' ) ).cart.totals.total ).toBe( 2380 );

		expect(
			( await first.call( 'add_to_cart', { productId: 103 } ) ).cart.items
		).toMatchObject( [ { productId: 103, quantity: 2 } ] );
		expect( ( await first.call( 'estimate_shipping', { country: 'TW' } ) ).total ).toBe( 3360 );
		expect( await second.serverQuantities() ).toEqual( { 101: 2 } );

		const offered = await second.toolNames();
		await use( 'open_product', { productId: 101 } );
		await second.page.waitForURL( '**/product/**' );
		await expect.poll( second.toolNames ).toEqual( offered );
		await use( 'navigate_to_section', { destination: 'docs' } );
		await second.page.waitForURL( '**/docs/' );
		expect( [ ...used ].sort() ).toEqual( offered );
		await Promise.all( [ first.page.close(), second.page.close() ] );
	} finally {
		await site.stop();
	}
} );
