import { addPosts } from '../../support/catalogue';
import { totalOnPage } from '../../support/checkout';
import { expect, test } from '../../support/fixtures';
import { pricesOnPage, setUpShop, SITES, type Shop } from '../../support/real-shops';
import { buildIndex } from '../../support/search-index';
import { useClassicTheme } from '../../support/storefront';

// Each kind of plugin, as a small one that the tools know nothing of.
let shop: Shop;
test.use( { siteOptions: SITES.plain } );
test.beforeEach( async ( { site } ) => {
	shop = await setUpShop( site );
} );

test( 'a discount that leaves get_price() alone', async ( { agent, site, page } ) => {
	await site.addTestPlugin( 'page-discount' );
	await agent.open( '/product/cup/' );
	expect( await pricesOnPage( page ) ).toEqual( [ 540 ] );
	expect(
		( await agent.call( 'search_products', { minPrice: 500, maxPrice: 550 } ) ).products
	).toMatchObject( [ { id: shop.cup, price: 540 } ] );
	expect(
		( await agent.call( 'add_to_cart', { productId: shop.cup } ) ).cart.totals.subtotal
	).toBe( 540 );
} );

test( 'hidden prices', async ( { agent, site } ) => {
	await site.addTestPlugin( 'hidden-prices' );
	await agent.open( '/product/cup/' );
	expect( ( await agent.call( 'get_product' ) ).product ).toMatchObject( {
		price: null,
		priceHidden: true,
	} );
	for ( const condition of [ { maxPrice: 9000 }, { onSale: true } ] ) {
		expect( await agent.call( 'search_products', condition ) ).toMatchObject( {
			total: 0,
			hint: expect.not.stringContaining( 'from' ),
		} );
	}
	expect( await agent.call( 'add_to_cart', { productId: shop.cup } ) ).toMatchObject( {
		code: 'price_hidden',
	} );
	await agent.logIn();
	await agent.open( '/product/cup/' );
	expect( ( await agent.call( 'get_product' ) ).product.price ).toBe( 600 );
} );

test( 'a required field, a refusal in the plugin’s words, and an upload', async ( {
	agent,
	site,
} ) => {
	await site.addTestPlugin( 'gift-note' );
	await agent.open( '/product/cup/' );
	const add = ( value? ) =>
		agent.call( 'add_to_cart', {
			productId: shop.cup,
			options: value && [ { name: 'gift note', value } ],
		} );
	expect( ( await agent.call( 'get_product' ) ).product.fields ).toEqual( [
		{ name: 'Gift note', type: 'text', required: true, surcharge: 40 },
	] );
	expect( await add() ).toMatchObject( { status: 'needs_input', missing: [ 'Gift note' ] } );
	expect( await add( 'Happy birthday to you' ) ).toMatchObject( {
		status: 'refused',
		error: expect.stringContaining( 'keep it to ten letters' ),
	} );
	expect( ( await add( 'Hi' ) ).cart.items ).toMatchObject( [
		{ unitPrice: 640, options: { 'Gift note': 'Hi' } },
	] );

	await site.addPlugin(
		`add_action( 'woocommerce_before_add_to_cart_button', fn () => print '<label>Photo <input type="file" name="photo" required></label>' );`
	);
	expect( await add( 'Hi' ) ).toMatchObject( {
		status: 'refused',
		code: 'use_product_page',
		url: `${ site.url }/product/cup/`,
	} );
} );

test( 'a field that is hooked in late, and priced only in the next request', async ( {
	agent,
	site,
} ) => {
	await site.addTestPlugin( 'late-engraving' );
	await agent.open( '/' );
	const options = [ { name: 'Engraving', value: 'Amy' } ];
	const { cart, added } = await agent.call( 'add_to_cart', { productId: shop.cup, options } );
	expect( { added, ...cart } ).toMatchObject( {
		added: 1,
		items: [ { unitPrice: 800, options: { Engraving: 'Amy' } } ],
		totals: { total: Number( ( await agent.serverCart() ).totals.total_price ) },
	} );
	expect( ( await agent.call( 'get_cart' ) ).cart ).toEqual( cart );
} );

test( 'a field whose value does not reach the cart, and one that a script draws, are left to the page', async ( {
	agent,
	site,
} ) => {
	const add = () =>
		agent.call( 'add_to_cart', {
			productId: shop.cup,
			options: [ { name: 'Engraving', value: 'Amy' } ],
		} );
	await agent.open( '/' );
	for ( const markup of [
		'<label>Engraving <input name="engraving"></label>',
		'<div id="fields"></div>',
	] ) {
		const remove = await site.addPlugin( `
			add_action( 'woocommerce_before_add_to_cart_button', fn () => print '${ markup }' );
			add_filter( 'woocommerce_add_cart_item', fn ( $item ) => $item + [ 'engraving' => filter_input( INPUT_POST, 'engraving' ) ] );` );
		expect( await add(), markup ).toMatchObject( {
			status: 'refused',
			code: 'use_product_page',
		} );
		expect( await agent.serverQuantities() ).toEqual( {} );
		await remove();
	}
} );

test( 'a bundle', async ( { agent, site } ) => {
	await site.addTestPlugin( 'tea-set' );
	await agent.open( '/' );
	const { cart, added } = await agent.call( 'add_to_cart', { productId: shop.teapot } );
	const [ set, cups ] = cart.items;
	expect( [ added, set.lineTotal, cups ] ).toMatchObject( [
		1,
		3600,
		{ partOf: set.key, fixed: true, quantity: 2 },
	] );
	expect( cups ).not.toHaveProperty( 'options' );
	expect( await agent.call( 'update_cart_item', { key: cups.key, quantity: 3 } ) ).toMatchObject(
		{ code: 'line_fixed' }
	);
} );

test( 'a payment fee', async ( { agent, site, page } ) => {
	await site.addTestPlugin( 'payment-fee' );
	await site.setOptions( {
		woocommerce_cheque_settings: { enabled: 'yes', title: 'Cheque' },
		woocommerce_gateway_order: { cod: 0, cheque: 1 },
	} );
	await useClassicTheme( site );
	await agent.open( '/' );
	await agent.call( 'add_to_cart', { productId: shop.cup } );
	expect( await agent.call( 'prepare_checkout' ) ).toMatchObject( {
		paymentMethod: '貨到付款',
		cart: {
			totals: { total: 765 },
			notices: [
				{
					code: 'total_may_change',
					message: expect.stringContaining( 'TWD 720 with Cheque' ),
				},
			],
		},
	} );
	await agent.open( '/checkout/' );
	await expect( totalOnPage( page ) ).toContainText( '765' );
} );

test( 'a currency that is only shown', async ( { agent, site, page } ) => {
	await site.addTestPlugin( 'display-currency' );
	await agent.open( '/product/cup/' );
	expect( await pricesOnPage( page ) ).toEqual( [ 3000 ] );
	expect( await agent.call( 'get_product' ) ).toMatchObject( {
		currency: 'JPY',
		product: { price: 3000 },
	} );
	expect( ( await agent.call( 'add_to_cart', { productId: shop.cup } ) ).cart ).toMatchObject( {
		currency: 'JPY',
		totals: { total: 3600 },
	} );
	expect( ( await agent.call( 'prepare_checkout' ) ).cart ).toMatchObject( {
		currency: 'TWD',
		totals: { total: 720 },
		notices: [ { code: 'charged_in_other_currency' } ],
	} );
} );

test( 'a currency that the checkout changes in a transient is changed for the preview alone', async ( {
	agent,
	site,
} ) => {
	await site.php( "set_transient( 'shopper_currency', 'JPY', DAY_IN_SECONDS );" );
	await site.addPlugin( `
		add_filter( 'woocommerce_currency', fn () => get_transient( 'shopper_currency' ) );
		add_action( 'template_redirect', fn () => is_checkout() && set_transient( 'shopper_currency', 'TWD', DAY_IN_SECONDS ) );` );
	await agent.open( '/product/cup/' );
	await agent.call( 'add_to_cart', { productId: shop.cup } );
	expect( ( await agent.call( 'prepare_checkout' ) ).cart.currency ).toBe( 'TWD' );
	expect( ( await agent.call( 'get_cart' ) ).cart.currency ).toBe( 'JPY' );
} );

test( 'text for members, and a page that sends guests away', async ( { agent, site } ) => {
	await site.addTestPlugin( 'members-only' );
	const [ id, vault ] = await addPosts(
		site,
		{
			post_title: 'News',
			post_content: 'Open to all. [members]The word is osmanthus.[/members]',
		},
		{ post_title: 'Vault', post_name: 'vault', post_content: 'More osmanthus.' }
	);
	await buildIndex( site );
	await agent.open( '/' );
	expect( ( await agent.call( 'get_post', { id } ) ).post.content ).toBe(
		'Open to all. Members only.'
	);
	expect( await agent.call( 'get_post', { id: vault } ) ).toMatchObject( {
		status: 'refused',
		code: 'restricted',
	} );
	// The site's own search lists a post that only its page's redirect protects.
	for ( const keyword of [ 'osmanthus', 'osmantus', 'vault' ] ) {
		expect( await agent.call( 'search_posts', { keyword } ), keyword ).toMatchObject( {
			posts: [ { id: vault } ],
		} );
	}
	await agent.logIn();
	await agent.open( '/' );
	expect( await agent.call( 'search_posts', { keyword: 'osmanthus' } ) ).toMatchObject( {
		total: 2,
	} );
} );
