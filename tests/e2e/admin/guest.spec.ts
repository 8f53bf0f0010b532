import { exposeGuests, openTab } from '../../support/admin';
import { expect, test } from '../../support/fixtures';
import { changeSettings } from '../../support/storefront';

declare const guests: any;

test( 'guests have carts and cookies of their own, and leave the owner’s alone', async ( {
	site,
	agent,
	page,
} ) => {
	await changeSettings( site, { storefront: true } );
	await site.addPlugin( `add_action( 'wp_loaded', function () {
		if ( isset( $_GET['hop'] ) ) { setcookie( 'hopped', '一 a+b&c' ); wp_safe_redirect( '/?who' ); exit; }
		if ( isset( $_GET['who'] ) ) { wp_send_json( [ get_current_user_id(), $_COOKIE['hopped'] ?? null, $_COOKIE['script'] ?? null ] ); }
	} );` );
	await openTab( agent, site, 'tasks' );
	await agent.storeApi( 'cart/add-item', { id: 102, quantity: 1 } );
	await exposeGuests( agent );
	const ownersState = async () => ( {
		cart: await agent.serverQuantities(),
		cookies: ( await page.context().cookies() )
			.map( ( { name, value } ) => `${ name }=${ value }` )
			.sort(),
		storage: await page.evaluate( () => JSON.stringify( [ localStorage, sessionStorage ] ) ),
	} );
	const before = await ownersState();

	const seen = await page.evaluate( async () => {
		const [ one, other ] = [ guests.createGuest(), guests.createGuest() ];
		const json = async ( guest, url ) => ( await guest.fetch( url ) ).json();
		const quantities = async ( guest ) =>
			( await json( guest, '/?rest_route=/wc/store/v1/cart' ) ).items.map(
				( { id, quantity } ) => [ id, quantity ]
			);
		const redirected = await json( one, '/?hop' );
		await other.fetch( '/?add-to-cart=101&quantity=3' );

		const tab = await guests.openPage( one, '/shop/' );
		await tab.waitForTools();
		const added = await tab.call( 'add_to_cart', { productId: 101, quantity: 2 } );
		tab.window.document.cookie = 'script=yes; path=/';
		tab.window.localStorage.kept = 'for the guest';
		const byXhr = await new Promise( ( resolve ) => {
			const request = new tab.window.XMLHttpRequest();
			request.open( 'GET', '?who' );
			request.onload = () =>
				resolve( [ request.responseURL, JSON.parse( request.responseText ) ] );
			request.send();
		} );
		await tab.call( 'open_product', { productId: 101 } );
		await guests.waitUntil( () => tab.navigations, 20_000 );
		await tab.waitForTools();
		const result = {
			redirected,
			byXhr,
			added: added.status,
			transport: tab.transport(),
			path: tab.window.location.pathname,
			kept: tab.window.localStorage.getItem( 'kept' ),
			isLoggedIn: tab.window.document.body.classList.contains( 'logged-in' ),
			carts: [
				await quantities( one ),
				await quantities( other ),
				await quantities( guests.createGuest() ),
			],
		};
		tab.close();
		return result;
	} );
	expect( seen ).toEqual( {
		redirected: [ 0, '一 a+b&c', null ],
		byXhr: [ `${ site.url }/shop/?who`, [ 0, '一 a+b&c', 'yes' ] ],
		added: 'ok',
		transport: 'webmcp',
		path: expect.stringMatching( /^\/product\// ),
		kept: 'for the guest',
		isLoggedIn: false,
		carts: [ [ [ 101, 2 ] ], [ [ 101, 3 ] ], [] ],
	} );
	expect( await ownersState() ).toEqual( before );
	await expect( page.locator( 'iframe[srcdoc]' ) ).toHaveCount( 0 );
} );

test( 'a guest’s page keeps to its own security policy, and a false or old ticket is refused', async ( {
	site,
	agent,
	page,
} ) => {
	await changeSettings( site, { storefront: true } );
	await site.addPlugin(
		`add_action( 'send_headers', fn () => header( "Content-Security-Policy: connect-src 'none'; frame-ancestors 'none'" ) );`
	);
	await openTab( agent, site, 'tasks' );
	await exposeGuests( agent );
	const seen = await page.evaluate( async () => {
		const tab = await guests.openPage( guests.createGuest(), '/' );
		await guests.waitUntil( () => tab.problems.length, 20_000 );
		return { tools: tab.tools(), problem: tab.problems[ 0 ] };
	} );
	expect( seen ).toMatchObject( {
		tools: [],
		problem: { kind: 'blocked_by_csp', directive: 'connect-src' },
	} );

	const expired = await site.php(
		'return WebMCPLab\\Owner\\Guest\\Ticket::issue( time() - 1 );'
	);
	for ( const ticket of [ expired, expired.replace( /^\d+/, '9999999999' ), 'x' ] ) {
		const response = await fetch( site.url, { headers: { 'X-WebMCP-Guest': ticket } } );
		expect( response.status ).toBe( 403 );
	}
} );
