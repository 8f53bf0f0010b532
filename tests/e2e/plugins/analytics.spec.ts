import type { Page } from '@playwright/test';
import { FAULTS, onNextWrite } from '../../support/faults';
import { expect, skipBeforeWooCommerce, test } from '../../support/fixtures';
import { findBySlug, ON_THE_STACK } from '../../support/stack';

test.use( ON_THE_STACK );
// Google's plugin does nothing on an older one.
test.beforeEach( ( { site } ) => skipBeforeWooCommerce( site, '10.8' ) );

interface Reported {
	name: string;
	quantity: number;
	price: number;
	id: string;
}

/**
 * The adds that any tab reports from now on. Google's and Meta's scripts cannot be loaded, so the events stay in the
 * queues that those would read.
 */
async function watchAdds( page: Page ) {
	const reported = { google: [] as Reported[], pixel: [] as Reported[] };
	await page.context().exposeFunction( 'noteAdd', ( to, add ) => reported[ to ].push( add ) );
	await page.context().addInitScript( `{
		const noted = new WeakSet();
		const fresh = ( queue = [] ) => queue.filter( ( call ) => ! noted.has( call ) && noted.add( call ) );
		setInterval( () => {
			for ( const call of fresh( window.dataLayer ).filter( ( call ) => call[ 1 ] === 'add_to_cart' ) ) {
				call[ 2 ].items.forEach( ( { item_id, item_name, quantity, price } ) => noteAdd( 'google', { id: String( item_id ), name: item_name, quantity: +quantity, price } ) );
			}
			for ( const call of fresh( window.fbq?.queue ).map( ( call ) => [ ...call ] ).filter( ( call ) => call.includes( 'AddToCart' ) ) ) {
				const { content_name, contents: [ { id, quantity } ], value } = call.find( ( part ) => part?.contents );
				noteAdd( 'pixel', { id, name: content_name, quantity: +quantity, price: value } );
			}
		}, 20 );
	}` );
	return reported;
}

const linesOf = ( adds: Reported[] ) =>
	adds.map( ( { id, quantity } ) => [ Number( id ), quantity ] ).sort();

/** An event that waits in the session would be sent by the next page. */
async function expectAdds( page: Page, reported: Record< string, Reported[] >, lines: number[][] ) {
	await page.waitForTimeout( 500 );
	await page.reload( { waitUntil: 'networkidle' } );
	expect.soft( linesOf( reported.google ), 'Google' ).toEqual( lines.toSorted() );
	expect.soft( linesOf( reported.pixel ), 'the pixel' ).toEqual( lines.toSorted() );
}

const idsOf = ( site, ...slugs: string[] ) =>
	Promise.all( slugs.map( async ( slug ) => ( await findBySlug( site, slug ) ).id ) );

test( 'an agent’s add is reported as a person’s is', async ( { agent, site, page } ) => {
	const [ tea ] = await idsOf( site, 'tea' );
	const reported = await watchAdds( page );
	await agent.open( '/product/tea/' );
	await page.locator( 'form.cart [name=quantity]' ).fill( '2' );
	await page.locator( 'form.cart' ).evaluate( ( form: HTMLFormElement ) => {
		// A plain post, which the side cart does not take over.
		form.insertAdjacentHTML(
			'beforeend',
			`<input name="add-to-cart" value="${ form.querySelector( 'button' ).value }">`
		);
		form.submit();
	} );
	await expect.poll( () => reported.google.length + reported.pixel.length ).toBe( 2 );
	const persons = structuredClone( reported );

	// Google's plugin reports the person's add once more on this page.
	await agent.open( '/pricing/' );
	await page.waitForLoadState( 'networkidle' );
	Object.assign( reported, { google: [], pixel: [] } );
	await agent.call( 'add_to_cart', { productId: tea, quantity: 2 } );
	await expect.poll( () => reported ).toEqual( persons );
} );

for ( const [ theme, path ] of [
	[ 'astra', '/shop/' ],
	[ 'astra', '/cart/' ],
	[ 'twentytwentyfive', '/shop/' ],
] ) {
	test( `each line is reported once on ${ theme }’s ${ path }, with a second tab open`, async ( {
		agent,
		site,
		page,
	} ) => {
		await site.php( 'switch_theme( $args );', theme );
		const [ cup, tea, pot ] = await idsOf( site, 'cup', 'tea', 'teapot' );
		const reported = await watchAdds( page );
		const other = await page.context().newPage();
		await other.goto( `${ site.url }/shop/`, { waitUntil: 'networkidle' } );
		await agent.open( path );
		await page.waitForLoadState( 'networkidle' );

		await Promise.all(
			[ cup, tea, pot, pot ].map( ( productId ) =>
				agent.call( 'add_to_cart', { productId } )
			)
		);
		const list = {
			items: [
				{ productId: tea, quantity: 3 },
				{ productId: cup, quantity: 2 },
			],
			requestId: 'list',
		};
		await agent.call( 'add_many_to_cart', list );
		expect( await agent.call( 'add_many_to_cart', list ) ).toMatchObject( { replayed: true } );
		expect( await agent.serverQuantities() ).toEqual( { [ cup ]: 3, [ tea ]: 4, [ pot ]: 2 } );
		await expectAdds( page, reported, [
			[ cup, 1 ],
			[ tea, 1 ],
			[ pot, 1 ],
			[ pot, 1 ],
			[ tea, 3 ],
			[ cup, 2 ],
		] );
	} );
}

test( 'a write that goes wrong on its way is reported once, and a refused one never', async ( {
	agent,
	site,
	page,
} ) => {
	const [ cup, soda ] = await idsOf( site, 'cup', 'soda' );
	const reported = await watchAdds( page );
	await agent.open( '/pricing/' );
	const lines = [];
	for ( const fault of Object.values( FAULTS ) ) {
		await onNextWrite( page, fault );
		const quantity = lines.length + 1;
		expect( await agent.call( 'add_to_cart', { productId: cup, quantity } ) ).toMatchObject( {
			added: quantity,
		} );
		lines.push( [ cup, quantity ] );
	}
	expect(
		await agent.call( 'add_many_to_cart', {
			items: [ { productId: cup }, { productId: soda } ],
		} )
	).toMatchObject( { status: 'refused' } );
	await expectAdds( page, reported, lines );
} );

test( 'a raised quantity counts for Google by its rise, be it the agent’s or then the shopper’s', async ( {
	agent,
	site,
	page,
} ) => {
	await site.php(
		"switch_theme( 'twentytwentyfive' ); deactivate_plugins( preg_grep( '/^side-cart/', get_option( 'active_plugins' ) ) );"
	);
	const [ cup ] = await idsOf( site, 'cup' );
	const reported = await watchAdds( page );
	await agent.open( '/shop/' );
	const { cart } = await agent.call( 'add_to_cart', { productId: cup, quantity: 2 } );
	await agent.call( 'update_cart_item', { key: cart.items[ 0 ].key, quantity: 5 } );
	await page.locator( '.wc-block-mini-cart__button' ).dispatchEvent( 'click' );
	await page.locator( '.wc-block-components-quantity-selector__button--plus' ).click();
	await expect
		.poll( () => linesOf( reported.google ) )
		.toEqual( [
			[ cup, 1 ],
			[ cup, 2 ],
			[ cup, 3 ],
		] );
} );
