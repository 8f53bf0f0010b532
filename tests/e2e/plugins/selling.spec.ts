import { placeOrder, totalOnPage } from '../../support/checkout';
import { expect, test } from '../../support/fixtures';
import * as shops from '../../support/real-shops';
import { card, useClassicTheme } from '../../support/storefront';

const { NAMES, MEMBERS_TEXT, pricesOnPage } = shops;
const ENGRAVED = [
	{ name: '刻字', value: 'Amy' },
	{ name: '禮盒', value: '木盒' },
];
let shop: shops.Shop;

test.use( { siteOptions: shops.SITES.selling } );
test.beforeEach( async ( { site } ) => {
	shop = await shops.setUpShop( site );
} );

test( 'woo-discount-rules: the page’s price holds in results, bounds, order and the cart', async ( {
	agent,
	site,
	page,
} ) => {
	await shops.addDiscount( site, shop.earphones );
	await shops.addBulkTiers( site, shop.cakes );
	await agent.open( '/product/earphones/' );
	const [ price ] = await pricesOnPage( page );
	expect( price ).toBe( 1592 );

	expect( ( await agent.call( 'get_product' ) ).product ).toMatchObject( {
		price,
		regularPrice: 1990,
	} );
	expect(
		( await agent.call( 'search_products', { maxPrice: 1600, sort: 'price_desc' } ) )
			.products[ 0 ]
	).toMatchObject( { id: shop.earphones, price } );
	expect( ( await agent.call( 'search_products', { onSale: true } ) ).products ).toMatchObject( [
		{ id: shop.tea },
		{ id: shop.earphones },
	] );
	await agent.call( 'add_to_cart', { productId: shop.earphones } );
	const { cart } = await agent.call( 'add_to_cart', { productId: shop.cakes, quantity: 3 } );
	expect( cart.items ).toMatchObject( [
		{ unitPrice: price },
		{ unitPrice: 405, lineTotal: 1215 },
	] );
} );

test( 'woocommerce-wholesale-prices: a dealer has their own price', async ( {
	agent,
	site,
	page,
} ) => {
	await shops.addWholesalePrice( site, shop );
	for ( const price of [ 600, 350 ] ) {
		await agent.open( '/product/cup/' );
		expect( await pricesOnPage( page ) ).toEqual( [ price ] );
		expect(
			( await agent.call( 'search_products', { minPrice: price, maxPrice: price } ) ).products
		).toMatchObject( [ { id: shop.cup, price } ] );
		expect( ( await agent.call( 'get_product' ) ).product.price ).toBe( price );
		expect(
			( await agent.call( 'add_to_cart', { productId: shop.cup } ) ).cart.items[ 0 ].unitPrice
		).toBe( price );
		await agent.logIn( 'dealer' );
	}
} );

test( 'woocommerce-wholesale-prices: a hidden price cannot be found out, and nothing is added', async ( {
	agent,
	site,
	page,
} ) => {
	await shops.hidePricesFromGuests( site );
	await agent.open( '/product/cup/' );
	expect( await pricesOnPage( page ) ).toEqual( [] );

	expect( ( await agent.call( 'get_product' ) ).product ).toMatchObject( {
		price: null,
		priceHidden: true,
	} );
	const ascending = await agent.call( 'search_products' );
	expect( ascending.products ).toMatchObject(
		Array( 5 ).fill( { price: null, priceHidden: true } )
	);
	expect( await agent.call( 'search_products', { sort: 'price_desc' } ) ).toEqual( ascending );
	const bounded = await agent.call( 'search_products', { maxPrice: 700 } );
	expect( bounded ).toMatchObject( { total: 0, hint: expect.not.stringContaining( '450' ) } );
	expect( await agent.call( 'add_to_cart', { productId: shop.cup } ) ).toMatchObject( {
		status: 'refused',
	} );
	expect( await agent.serverQuantities() ).toEqual( {} );
} );

test( 'advanced-product-fields: fields are listed, asked for, priced, told apart and kept by Undo', async ( {
	agent,
	site,
	page,
} ) => {
	await shops.addEngraving( site, shop );
	await agent.open( '/product/cup/' );
	expect( ( await agent.call( 'get_product' ) ).product.fields ).toMatchObject( [
		{ name: '刻字', type: 'text', required: true },
		{
			name: '禮盒',
			type: 'choice',
			required: true,
			choices: [
				{ value: '紙盒', surcharge: 50 },
				{ value: '木盒', surcharge: 200 },
			],
		},
	] );
	const question = await agent.call( 'add_to_cart', { productId: shop.cup } );
	expect( question.status ).toBe( 'needs_input' );
	expect( JSON.stringify( [ question.missing, question.choices ] ) ).toMatch( /刻字.*禮盒/ );

	await agent.call( 'add_to_cart', { productId: shop.cup, options: ENGRAVED } );
	const { cart } = await agent.call( 'add_to_cart', {
		productId: shop.cup,
		options: [
			{ name: '刻字', value: 'Bo' },
			{ name: '禮盒', value: '紙盒' },
		],
	} );
	expect( cart.items ).toMatchObject( [
		{ unitPrice: 800, options: { 刻字: 'Amy', 禮盒: expect.stringContaining( '木盒' ) } },
		{ unitPrice: 650, options: { 刻字: 'Bo' } },
	] );
	await agent.call( 'remove_from_cart', { key: cart.items[ 0 ].key } );
	await card( page, 'notice' ).getByRole( 'button', { name: 'Undo' } ).click();
	await expect( card( page, 'notice' ) ).toContainText( 'Undone' );
	expect( ( await agent.call( 'get_cart' ) ).cart.items ).toEqual(
		expect.arrayContaining( cart.items )
	);
	await agent.open( '/cart/' );
	await expect( totalOnPage( page ) ).toContainText( '1,570' );
} );

test( 'woo-product-bundle: parts are marked and fixed, and the bundle has its price', async ( {
	agent,
	site,
	page,
} ) => {
	const productId = await shops.addBundle( site, shop );
	await agent.open( '/product/bundle/' );
	const [ price ] = await pricesOnPage( page );
	expect( price ).toBe( 1530 );
	expect( ( await agent.call( 'get_product' ) ).product.price ).toBe( price );

	const { cart } = await agent.call( 'add_to_cart', { productId } );
	const [ bundle, part ] = cart.items;
	expect( cart ).toMatchObject( {
		items: [
			{ lineTotal: price },
			...Array( 2 ).fill( { partOf: bundle.key, fixed: true, lineTotal: 0 } ),
		],
		totals: { subtotal: price },
	} );
	for ( const quantity of [ 5, 0 ] ) {
		expect( await agent.call( 'update_cart_item', { key: part.key, quantity } ) ).toMatchObject(
			{ status: 'refused', error: expect.stringContaining( '茶點禮盒' ) }
		);
	}
	expect( ( await agent.call( 'remove_from_cart', { key: bundle.key } ) ).cart ).toMatchObject( {
		items: [],
		notices: [ { code: 'parts_removed' } ],
	} );
	await card( page, 'notice' ).getByRole( 'button', { name: 'Undo' } ).click();
	await expect( card( page, 'notice' ) ).toContainText( 'Undone' );
	expect( ( await agent.call( 'get_cart' ) ).cart.totals.subtotal ).toBe( price );
} );

test( 'members: tools read what this visitor’s page shows', async ( { agent, site, page } ) => {
	const id = await shops.restrictToMembers( site, shop );
	for ( const isMember of [ false, true ] ) {
		await agent.open( '/product/teapot/' );
		expect( ( await page.locator( 'main' ).innerText() ).includes( MEMBERS_TEXT.teapot ) ).toBe(
			isMember
		);
		expect(
			( await agent.call( 'get_product' ) ).product.description.includes(
				MEMBERS_TEXT.teapot
			)
		).toBe( isMember );
		expect(
			( await agent.call( 'get_post', { id } ) ).post.content.includes( MEMBERS_TEXT.post )
		).toBe( isMember );
		expect( ( await agent.call( 'search_products', { keyword: '鶯歌' } ) ).total ).toBe(
			Number( isMember )
		);
		expect( ( await agent.call( 'search_posts', { keyword: '桂花' } ) ).total ).toBe(
			Number( isMember )
		);
		const { posts } = await agent.call( 'search_posts', { keyword: '會員通訊' } );
		expect( posts.map( ( { excerpt } ) => excerpt.includes( '桂花' ) ) ).toEqual( [
			isMember,
		] );
		expect( ( await agent.call( 'search_products', { keyword: NAMES.teapot } ) ).total ).toBe(
			1
		);
		await agent.logIn( 'member' );
	}
} );

for ( const checkout of [ 'block', 'classic' ] ) {
	test( `checkout-fees: the preview has the total that the ${ checkout } checkout opens with`, async ( {
		agent,
		site,
		page,
	} ) => {
		await shops.addPaymentFee( site );
		await ( checkout === 'classic' && useClassicTheme( site ) );
		await agent.open( '/product/cup/' );
		await agent.call( 'add_to_cart', { productId: shop.cup } );
		expect( await agent.call( 'prepare_checkout' ) ).toMatchObject( {
			paymentMethod: '貨到付款',
			cart: { totals: { fees: 30, total: 750 } },
		} );
		await agent.open( '/checkout/' );
		await expect( totalOnPage( page ) ).toContainText( '750' );
	} );
}

test( 'with discount, add-on, member and fee plugins, the order has the previewed total', async ( {
	agent,
	site,
} ) => {
	await shops.addDiscount( site, shop.earphones );
	await shops.addEngraving( site, shop );
	await shops.restrictToMembers( site, shop );
	await shops.addPaymentFee( site );
	await agent.logIn( 'member' );
	await agent.open( '/' );
	const find = async ( keyword ) =>
		( await agent.call( 'search_products', { keyword } ) ).products[ 0 ].id;
	const items = [
		{ productId: await find( '耳機' ) },
		{ productId: await find( '陶瓷杯' ), options: ENGRAVED },
		{ productId: await find( '鶯歌' ) },
	];
	expect( await agent.call( 'add_many_to_cart', { items } ) ).toMatchObject( { status: 'ok' } );
	const { total } = ( await agent.call( 'prepare_checkout' ) ).cart.totals;
	expect( total ).toBe( 1592 + 800 + 3600 + 120 + 30 );

	await placeOrder( agent );
	expect(
		await site.php( `$order = wc_get_orders( [ 'status' => 'processing' ] )[0];
			return [ (float) $order->get_total(), array_values( $order->get_items() )[1]->get_meta( '刻字' ) ];` )
	).toEqual( [ total, 'Amy' ] );
} );
