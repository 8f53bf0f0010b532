import { addPosts, addProducts } from '../../support/catalogue';
import { expect, test } from '../../support/fixtures';
import * as shops from '../../support/real-shops';
import { buildIndex } from '../../support/search-index';
import { useClassicTheme } from '../../support/storefront';

const SHIRT = {
	name: 'Shirt',
	slug: 'shirt',
	options: { 'Size:size': [ 'S', 'M' ] },
	variations: [
		[ [ 'S' ], 300 ],
		[ [ 'M' ], 350 ],
	] as any,
};

test.describe( 'catalogue mode, swatches and store pickup', () => {
	test.use( { siteOptions: shops.SITES.extras } );

	test( 'yith-woocommerce-catalog-mode: the price is given and the add refused', async ( {
		agent,
		site,
		page,
	} ) => {
		const shop = await shops.setUpShop( site );
		await shops.hideAddButtons( site );
		await agent.open( '/product/cup/' );
		expect( [ ( await agent.call( 'get_product' ) ).product.price ] ).toEqual(
			await shops.pricesOnPage( page )
		);
		expect( await agent.call( 'add_to_cart', { productId: shop.cup } ) ).toMatchObject( {
			status: 'refused',
		} );
		expect( await agent.serverQuantities() ).toEqual( {} );
	} );

	test( 'woo-variation-swatches: the chosen swatch is the open variation', async ( {
		agent,
		site,
		page,
	} ) => {
		await shops.setUpShop( site );
		const [ { id, variations } ] = await addProducts( site, SHIRT );
		await agent.open( '/product/shirt/' );
		await page.locator( '.variable-item[data-value=m]' ).click();
		await expect
			.poll( async () => ( await agent.call( 'get_product' ) ).product.selectedVariationId )
			.toBe( variations[ 1 ] );
		const { cart } = await agent.call( 'add_to_cart', {
			productId: id,
			variationId: variations[ 1 ],
		} );
		expect( cart.items ).toMatchObject( [ { unitPrice: 350, options: { Size: 'M' } } ] );
	} );

	test( 'ry-woocommerce-tools: 7-11 costs 60, is free from 1,500, and needs a store', async ( {
		agent,
		site,
		page,
	} ) => {
		const shop = await shops.setUpShop( site );
		await shops.addStorePickup( site );
		await useClassicTheme( site );
		await agent.open( '/product/tea/' );
		await agent.call( 'add_to_cart', { productId: shop.tea } );
		expect( await agent.call( 'get_shop_info' ) ).toMatchObject( {
			freeShippingFrom: 1500,
			freeShippingRemaining: 700,
		} );
		expect(
			( await agent.call( 'choose_shipping', { rate: '7-ELEVEN' } ) ).cart
		).toMatchObject( { totals: { shipping: 60 }, notices: [ { code: 'pick_store' } ] } );
		await agent.open( '/cart/' );
		await expect( page.getByLabel( '7-11 超商取貨' ) ).toBeChecked();
		await agent.call( 'add_to_cart', { productId: shop.tea } );
		expect(
			( await agent.call( 'estimate_shipping', { country: 'TW' } ) ).rates
		).toContainEqual( expect.objectContaining( { name: '7-11 超商取貨', price: 0 } ) );
	} );
} );

test.describe( 'translatepress-multilingual', () => {
	test.use( { siteOptions: shops.SITES.translatePress } );

	test( 'a name that is shown can be searched for, and texts are translated', async ( {
		agent,
		site,
		page,
	} ) => {
		const shop = await shops.setUpShop( site );
		const [ id ] = await addPosts( site, {
			post_title: '退貨說明',
			post_content: '<p>七天內可以退貨。</p>',
		} );
		await shops.addEnglishDictionary( site, {
			退貨說明: 'Returns',
			'七天內可以退貨。': 'Send it back within a week.',
		} );
		await buildIndex( site );
		await agent.open( '/en/product/tea/' );
		const name = await page.locator( 'h1' ).first().innerText();
		expect( name ).toBe( 'Alishan Oolong' );

		for ( const keyword of [ name, 'oolong', 'picked by hand' ] ) {
			expect(
				( await agent.call( 'search_products', { keyword } ) ).products,
				keyword
			).toMatchObject( [ { id: shop.tea, name } ] );
		}
		expect( ( await agent.call( 'get_product' ) ).product ).toMatchObject( {
			name,
			description: 'Picked by hand at 1,000 metres.',
		} );
		expect(
			( await agent.call( 'search_posts', { keyword: 'within a week' } ) ).posts
		).toMatchObject( [ { id, title: 'Returns' } ] );
		expect( ( await agent.call( 'get_post', { id } ) ).post.content ).toBe(
			'Send it back within a week.'
		);
		expect(
			( await agent.call( 'add_to_cart', { productId: shop.tea } ) ).cart.items
		).toMatchObject( [ { name } ] );
		await agent.open( '/product/tea/' );
		expect( ( await agent.call( 'get_product' ) ).product.name ).toBe( shops.NAMES.tea );
	} );
} );

test.describe( 'Astra with no price in the shop’s list', () => {
	test.use( { siteOptions: { ...shops.SITES.plain, theme: 'astra' } } );

	test( 'a search still gives the price of the product’s page', async ( {
		agent,
		site,
		page,
	} ) => {
		await shops.setUpShop( site );
		await site.addPlugin(
			"add_filter( 'astra_woo_shop_product_structure', fn () => [ 'title' ] );"
		);
		await agent.open( '/shop/' );
		await expect( page.locator( 'ul.products' ) ).not.toContainText( '600' );
		await agent.open( '/product/cup/' );
		const [ price ] = await shops.pricesOnPage( page );
		expect(
			( await agent.call( 'search_products', { keyword: '陶瓷杯' } ) ).products
		).toMatchObject( [ { price } ] );
	} );
} );

for ( const theme of [ 'storefront', 'astra', 'blocksy' ] ) {
	test.describe( `the theme ${ theme }`, () => {
		test.use( { siteOptions: { ...shops.SITES.plain, theme } } );

		test( 'the tools give the page’s price, and add', async ( { agent, site, page } ) => {
			const shop = await shops.setUpShop( site );
			await agent.open( '/product/tea/' );
			const [ price ] = await shops.pricesOnPage( page );
			const { product } = await agent.call( 'get_product' );
			expect( product ).toMatchObject( { price, description: '海拔一千公尺手採。' } );
			expect( product ).not.toHaveProperty( 'notes' );
			expect(
				( await agent.call( 'search_products', { keyword: '烏龍' } ) ).products
			).toMatchObject( [ { price } ] );
			expect(
				( await agent.call( 'add_to_cart', { productId: shop.tea } ) ).cart.totals.subtotal
			).toBe( price );
			expect( ( await agent.call( 'prepare_checkout' ) ).cart.totals.total ).toBe(
				price + 120
			);
		} );
	} );
}
