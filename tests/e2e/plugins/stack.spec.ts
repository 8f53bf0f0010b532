import type { Page } from '@playwright/test';
import { totalOnPage } from '../../support/checkout';
import { expect, test } from '../../support/fixtures';
import { pricesOnPage } from '../../support/real-shops';
import { buildIndex } from '../../support/search-index';
import {
	findBySlug,
	ON_THE_STACK,
	productPages,
	productViews,
	readTabs,
} from '../../support/stack';

test.use( ON_THE_STACK );

const RESTRICTED = { status: 'refused', code: 'restricted' };

const descriptionOn = ( page: Page ) => page.locator( '#tab-description p' ).innerText();
const articleOn = ( page: Page ) => page.locator( '.entry-content > p' ).first().innerText();

/** A refusal that gives the page's address, and none of what the page keeps back. */
function expectClosed( result: any, url: string, keptBack: unknown[] ) {
	expect.soft( result ).toMatchObject( { ...RESTRICTED, url } );
	// The port could hold the digits of a price.
	const said = JSON.stringify( result ).replaceAll( new URL( url ).host, '' );
	keptBack.forEach( ( secret ) => expect.soft( said ).not.toContain( String( secret ) ) );
}

test( 'age-gate: nothing is given or added until the shopper has answered', async ( {
	agent,
	site,
	page,
} ) => {
	const wine = await findBySlug( site, 'plum-wine' );
	const notes = await findBySlug( site, 'tasting-notes' );
	const yes = page.locator( '.age-gate__submit--yes' );
	for ( const { url } of [ notes, wine ] ) {
		await page.goto( url );
		await expect( yes ).toBeVisible();
		await expect( page.locator( '.entry-content, .price' ) ).toHaveCount( 0 );
	}

	await agent.open( '/pricing/' );
	const before = {
		product: await agent.call( 'get_product', { productId: wine.id } ),
		post: await agent.call( 'get_post', { id: notes.id } ),
		add: await agent.call( 'add_to_cart', { productId: wine.id } ),
		cart: await agent.serverQuantities(),
	};

	// In another tab, so that the agent's own must not hold on to the refusal.
	const tab = await page.context().newPage();
	await tab.goto( wine.url );
	await tab.locator( '.age-gate__submit--yes' ).click();
	const description = await descriptionOn( tab );
	const [ price ] = await pricesOnPage( tab );
	await tab.goto( notes.url );
	const article = await articleOn( tab );
	await tab.close();

	expectClosed( before.product, wine.url, [ price, description ] );
	expectClosed( before.add, wine.url, [ price, description ] );
	expectClosed( before.post, notes.url, [ article ] );
	expect.soft( before.cart ).toEqual( {} );

	expect( ( await agent.call( 'get_product', { productId: wine.id } ) ).product ).toMatchObject( {
		price,
		description,
	} );
	expect( ( await agent.call( 'get_post', { id: notes.id } ) ).post.content ).toContain(
		article
	);
	expect(
		( await agent.call( 'add_to_cart', { productId: wine.id } ) ).cart.items
	).toMatchObject( [ { productId: wine.id, unitPrice: price, quantity: 1 } ] );
} );

test( 'elementor: a shop that is coming soon is closed to a guest, and open to its administrator', async ( {
	agent,
	site,
	page,
} ) => {
	const tea = await findBySlug( site, 'tea' );
	const story = await findBySlug( site, 'story' );
	await page.goto( story.url );
	const article = await page.locator( '.elementor-widget-text-editor' ).first().innerText();
	await page.goto( tea.url );
	const name = await page.locator( 'h1' ).innerText();
	const description = await descriptionOn( page );
	const [ price ] = await pricesOnPage( page );
	const listings = {
		search_products: { keyword: name },
		search_posts: { keyword: '茶園' },
		list_categories: {},
		get_shop_info: {},
	};

	await agent.open( '/pricing/' );
	await site.setOptions( { elementor_maintenance_mode_mode: 'coming_soon' } );
	const tab = await page.context().newPage();
	await tab.goto( tea.url );
	await expect( tab.getByText( '敬請期待' ) ).toBeVisible();
	await expect( tab.getByText( description ) ).toHaveCount( 0 );
	await tab.close();

	for ( const tool of [ 'get_product', 'add_to_cart' ] ) {
		expectClosed( await agent.call( tool, { productId: tea.id } ), tea.url, [
			price,
			description,
		] );
	}
	expectClosed( await agent.call( 'get_post', { id: story.id } ), story.url, [ article ] );
	for ( const [ tool, args ] of Object.entries( listings ) ) {
		expect.soft( await agent.call( tool, args ), tool ).toMatchObject( RESTRICTED );
	}
	expect.soft( await agent.serverQuantities() ).toEqual( {} );

	await agent.logIn();
	await agent.open( '/product/tea/' );
	expect( await pricesOnPage( page ) ).toEqual( [ price ] );
	expect( ( await agent.call( 'get_product', { productId: tea.id } ) ).product ).toMatchObject( {
		name,
		price,
	} );
	expect( ( await agent.call( 'get_post', { id: story.id } ) ).post.content ).toContain(
		article
	);
	for ( const [ tool, args ] of Object.entries( listings ) ) {
		expect( await agent.call( tool, args ), tool ).toMatchObject( { status: 'ok' } );
	}
} );

for ( const { kind, slug, path, search, hits } of [
	{ kind: 'page', slug: 'story', path: '/story/', search: 'search_posts', hits: 'posts' },
	{
		kind: 'product',
		slug: 'gift-box',
		path: '/product/gift-box/',
		search: 'search_products',
		hits: 'products',
	},
] ) {
	test( `elementor: a ${ kind }’s hidden widget is left out, and its tabs are given`, async ( {
		agent,
		site,
		page,
	} ) => {
		const { id } = await findBySlug( site, slug );
		await buildIndex( site );
		await agent.open( path );
		const [ shown, hidden ] = await page.locator( '.elementor-widget-text-editor' ).all();
		const tabs = await readTabs(
			page,
			'.elementor-tab-desktop-title',
			'.elementor-tab-content'
		);
		expect( tabs ).toHaveLength( 2 );
		for ( const width of [ 400, 900, 1280 ] ) {
			await page.setViewportSize( { width, height: 720 } );
			await expect( hidden ).toBeHidden();
		}
		const shownText = await shown.innerText();
		const hiddenText = ( await hidden.textContent() ).trim();

		const given = JSON.stringify(
			kind === 'page'
				? await agent.call( 'get_post', { id } )
				: await productPages( agent, id )
		);
		for ( const text of [ shownText, ...tabs.flatMap( Object.values ) ] ) {
			expect.soft( given ).toContain( text );
		}
		expect.soft( given ).not.toContain( hiddenText );
		expect
			.soft( ( await agent.call( search, { keyword: shownText } ) )[ hits ] )
			.toMatchObject( [ { id } ] );
		expect
			.soft( ( await agent.call( search, { keyword: hiddenText } ) )[ hits ] )
			.toEqual( [] );
	} );
}

test( 'post-views-counter: a search is no view, and a read is at most one', async ( {
	agent,
	site,
} ) => {
	const tea = await findBySlug( site, 'tea' );
	const cup = await findBySlug( site, 'cup' );
	await buildIndex( site );
	await agent.open( '/product/tea/' );
	const atFirst = await productViews( site );
	expect( atFirst[ tea.id ], 'a visit is counted' ).toBe( 1 );

	for ( const args of [ { keyword: '鍵盤' }, { limit: 20 } ] ) {
		expect( ( await agent.call( 'search_products', args ) ).products.length ).toBeGreaterThan(
			1
		);
	}
	const searched = await productViews( site );
	expect.soft( searched ).toEqual( atFirst );

	expect( ( await agent.call( 'get_product', { productId: cup.id } ) ).product.id ).toBe(
		cup.id
	);
	const read = await productViews( site );
	expect( [ 0, 1 ] ).toContain( read[ cup.id ] - searched[ cup.id ] );
	expect( read ).toEqual( { ...searched, [ cup.id ]: read[ cup.id ] } );
} );

test( 'yikes-inc-easy-custom-woocommerce-product-tabs: further tabs are the details', async ( {
	agent,
	site,
	page,
} ) => {
	const cakes = await findBySlug( site, 'cakes' );
	await page.goto( cakes.url );
	const tabs = await readTabs(
		page,
		'.wc-tabs li:not(.description_tab, .reviews_tab) a',
		'.wc-tab:not(#tab-description, #tab-reviews)'
	);
	expect( tabs ).toHaveLength( 2 );

	await agent.open( '/pricing/' );
	const pages = await productPages( agent, cakes.id );
	// A panel repeats its title as a heading, which the text may keep.
	expect( pages.flatMap( ( { details } ) => details ?? [] ) ).toEqual(
		tabs.map( ( { title, text } ) => ( { title, text: expect.stringContaining( text ) } ) )
	);
} );

test( 'woo-min-max-quantity-step-control-single: the quantity is the form’s', async ( {
	agent,
	site,
	page,
} ) => {
	const soda = await findBySlug( site, 'soda' );
	await page.goto( soda.url );
	const limits = await page
		.locator( 'form.cart [name=quantity]' )
		.evaluate( ( { min, max, step }: HTMLInputElement ) => ( {
			min: Number( min ),
			step: Number( step ),
			...( max && { max: Number( max ) } ),
		} ) );
	expect( limits.min ).toBeGreaterThan( 1 );

	await agent.open( '/pricing/' );
	expect(
		( await agent.call( 'get_product', { productId: soda.id } ) ).product.quantity
	).toEqual( limits );
} );

test( 'the tools give the product page’s price and notes, and the checkout’s total', async ( {
	agent,
	site,
	page,
} ) => {
	const tea = await findBySlug( site, 'tea' );
	await page.goto( tea.url, { waitUntil: 'networkidle' } );
	const name = await page.locator( 'h1' ).innerText();
	const [ price ] = await pricesOnPage( page );
	const squeezed = ( text: string ) => text.replace( /\s/g, '' );
	const visible = squeezed( await page.locator( 'div.product' ).first().innerText() );

	await agent.open( '/pricing/' );
	expect( ( await agent.call( 'search_products', { keyword: name } ) ).products ).toMatchObject( [
		{ id: tea.id, price },
	] );
	const pages = await productPages( agent, tea.id );
	expect( pages[ 0 ].price ).toBe( price );
	const notes: string[] = pages.flatMap( ( product ) => product.notes?.split( '\n' ) ?? [] );
	expect( notes.filter( ( line ) => ! visible.includes( squeezed( line ) ) ) ).toEqual( [] );
	expect( ( await agent.call( 'add_to_cart', { productId: tea.id } ) ).cart.items ).toMatchObject(
		[ { unitPrice: price } ]
	);
	const { total } = ( await agent.call( 'prepare_checkout' ) ).cart.totals;

	await page.goto( `${ site.url }/checkout/`, { waitUntil: 'networkidle' } );
	expect( total ).toBe(
		Number( ( await totalOnPage( page ).innerText() ).replace( /\D/g, '' ) )
	);
	expect( total, 'shipping is charged' ).toBeGreaterThan( price );
} );
