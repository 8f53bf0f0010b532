import { addPosts, addProducts, changeProduct } from '../../support/catalogue';
import { expect, skipBeforeWooCommerce, test } from '../../support/fixtures';
import { NAMES, setUpShop, SITES, type Shop } from '../../support/real-shops';
import { useClassicTheme } from '../../support/storefront';

let shop: Shop;

test.use( { siteOptions: SITES.plain } );
test.beforeEach( async ( { site } ) => {
	shop = await setUpShop( site );
} );

const BUTTON = '.single_add_to_cart_button';

for ( const theme of [ 'block', 'classic' ] ) {
	test( `a ${ theme } theme’s tabs, notes, button, quantity and upsells are given`, async ( {
		agent,
		site,
		page,
	} ) => {
		await ( theme === 'classic' && useClassicTheme( site ) );
		await changeProduct( site, shop.earphones, { catalog_visibility: 'hidden' } );
		await changeProduct( site, shop.cakes, {
			short_description: 'Six a box.',
			description: 'Baked daily.',
			upsell_ids: [ shop.tea, shop.earphones ],
		} );
		await agent.open( '/product/cakes/' );
		const plain = ( await agent.call( 'get_product' ) ).product;
		expect( Object.keys( plain ) ).toEqual( [
			'id',
			'name',
			'price',
			'inStock',
			'url',
			'description',
			'related',
		] );
		expect( plain.description ).toBe( 'Six a box.\nBaked daily.' );

		await site.addPlugin( `
			add_filter( 'woocommerce_product_tabs', fn ( $tabs ) => $tabs + [
				'allergens' => [ 'title' => '過敏原', 'priority' => 40, 'callback' => fn () => print '<h2>過敏原</h2>' . apply_filters( 'the_content', '含蛋、奶。<span hidden>secret</span>' ) ],
				'empty' => [ 'title' => 'Empty', 'priority' => 50, 'callback' => fn () => null ],
			] );
			add_action( 'woocommerce_after_add_to_cart_button', fn () => print '<p class="note">1 月 15 日出貨</p><p style="display:none">secret</p>' );
			add_filter( 'woocommerce_product_single_add_to_cart_text', fn () => '預購' );
			add_filter( 'woocommerce_quantity_input_args', fn ( $box ) => [ 'min_value' => 6, 'max_value' => 60, 'step' => 6, 'input_value' => 6 ] + $box );` );
		await agent.open( '/product/cakes/' );
		const box = page.locator( 'form.cart [name=quantity]' );
		await box.fill( '12' );
		const limit = async ( name ) => Number( await box.getAttribute( name ) );
		expect( ( await agent.call( 'get_product' ) ).product ).toEqual( {
			...plain,
			details: [ { title: '過敏原', text: '含蛋、奶。' } ],
			notes: await page.locator( '.note' ).innerText(),
			buttonText: await page.locator( BUTTON ).innerText(),
			quantity: {
				min: await limit( 'min' ),
				max: await limit( 'max' ),
				step: await limit( 'step' ),
			},
			selectedQuantity: 12,
			related: [ { id: shop.tea, name: NAMES.tea } ],
		} );
	} );

	test( `on a ${ theme } theme, a size with a stock of its own is sold though its parent counts none`, async ( {
		agent,
		site,
		page,
	} ) => {
		await ( theme === 'classic' && useClassicTheme( site ) );
		const [ { id, variations } ] = await addProducts( site, {
			name: 'Shirt',
			slug: 'shirt',
			manage_stock: true,
			stock_quantity: 0,
			options: { Size: [ 'S', 'M' ] },
			variations: [
				[ [ 'S' ], 300, { manage_stock: true, stock_quantity: 4 } ],
				[ [ 'M' ], 350 ],
			],
		} );
		await agent.open( '/product/shirt/' );
		await page.getByLabel( 'Size' ).first().selectOption( 'S' );
		await expect( page.locator( BUTTON ) ).not.toHaveClass( /disabled/ );

		const { product } = await agent.call( 'get_product' );
		expect( product ).toMatchObject( {
			inStock: true,
			variations: [ { inStock: true }, { inStock: false } ],
		} );
		expect( JSON.stringify( product ) ).not.toContain( 'Out of stock' );
		const add = ( value ) =>
			agent.call( 'add_to_cart', { productId: id, options: [ { name: 'Size', value } ] } );
		expect( await add( 'M' ) ).toMatchObject( { code: 'out_of_stock' } );
		expect( await add( 'S' ) ).toMatchObject( { added: 1 } );
		expect( await agent.serverQuantities() ).toEqual( { [ variations[ 0 ] ]: 1 } );
	} );
}

test( 'the newer blocks for the form and the tabs are read too', async ( {
	agent,
	site,
	page,
} ) => {
	await skipBeforeWooCommerce( site, '10.0' );
	await site.php( `$content = strtr( get_block_template( 'woocommerce/woocommerce//single-product' )->content, [
			'<!-- wp:woocommerce/add-to-cart-form /-->' => '<!-- wp:woocommerce/add-to-cart-with-options /--><!-- wp:paragraph --><p>Ships on Mondays.</p><!-- /wp:paragraph -->',
		] );
		kses_remove_filters();
		$id = wp_insert_post( wp_slash( [ 'post_type' => 'wp_template', 'post_name' => 'single-product', 'post_status' => 'publish', 'post_content' => $content ] ) );
		wp_set_object_terms( $id, get_stylesheet(), 'wp_theme' );` );
	const [ shirt ] = await addProducts( site, {
		name: 'Shirt',
		options: { Size: [ 'S', 'M' ] },
		variations: [
			[ [ 'S' ], 300 ],
			[ [ 'M' ], 350 ],
		],
	} );
	await agent.open( '/product/cup/' );
	await expect( page.locator( 'form.wc-block-add-to-cart-with-options' ) ).toBeVisible();
	for ( const [ productId, price, variationId ] of [
		[ shop.cup, 600 ],
		[ shirt.id, 300, shirt.variations[ 1 ] ],
	] ) {
		const { product } = await agent.call( 'get_product', { productId } );
		expect( product ).toMatchObject( { price, notes: 'Ships on Mondays.' } );
		expect( [ product.fields, product.buttonText ] ).toEqual( [ undefined, undefined ] );
		expect( await agent.call( 'add_to_cart', { productId, variationId } ) ).toMatchObject( {
			added: 1,
		} );
	}
} );

test( 'the shop’s own page is not refused for being a list', async ( { agent, site } ) => {
	await agent.open( '/' );
	const id = await site.php( "return wc_get_page_id( 'shop' );" );
	expect( ( await agent.call( 'get_post', { id } ) ).post ).toMatchObject( { title: 'Shop' } );
} );

test( 'an external product with no address has no button', async ( { agent, site, page } ) => {
	const [ { id } ] = await addProducts( site, {
		name: 'Book',
		slug: 'book',
		type: 'external',
		price: 300,
	} );
	await agent.open( '/product/book/' );
	await expect( page.locator( BUTTON ) ).toHaveCount( 0 );
	const refusal = await agent.call( 'add_to_cart', { productId: id } );
	expect( refusal ).toMatchObject( {
		code: 'no_add_button',
		url: `${ site.url }/product/book/`,
	} );
	expect( JSON.stringify( [ refusal, await agent.call( 'get_product' ) ] ) ).not.toContain(
		'externalUrl'
	);
} );

test( 'tabs that a plugin takes from a guest give no text, attribute or review', async ( {
	agent,
	site,
} ) => {
	await changeProduct( site, shop.cup, {
		description: 'Osmanthus glaze.',
		short_description: 'A cup.',
		weight: '2',
		attributes: [ { name: 'Kiln', options: [ 'Yingge' ], visible: true } ] as any,
	} );
	await site.php(
		"wp_insert_comment( [ 'comment_post_ID' => $args, 'comment_type' => 'review', 'comment_content' => 'Lovely.' ] );",
		shop.cup
	);
	await site.addPlugin(
		"add_filter( 'woocommerce_product_tabs', fn ( $tabs ) => is_user_logged_in() ? $tabs : [], 98 );"
	);
	await agent.open( '/product/cup/' );
	const told = async () =>
		JSON.stringify( await agent.call( 'get_product', { reviews: true } ) ).match(
			/Osmanthus|Yingge|weight|Lovely/g
		);
	expect( await told() ).toBeNull();
	await agent.logIn();
	expect( await told() ).toHaveLength( 4 );
} );

test( 'what a builder hides on every device is left out, and what it puts in tabs is kept', async ( {
	agent,
	site,
} ) => {
	const [ id ] = await addPosts( site, {
		post_title: 'Shipping',
		post_content: `<div class="x-hidden-desktop x-hidden-tablet x-hidden-mobile">Osmanthus.</div>
			<div class="x-hidden-desktop x-hidden-tablet">On phones.</div>
			<div role="tabpanel" hidden>In a tab.</div><!--nextpage-->On its second page.`,
	} );
	await agent.open( '/' );
	expect( ( await agent.call( 'get_post', { id } ) ).post.content ).toBe(
		'On phones.\nIn a tab.\nOn its second page.'
	);
	expect( await agent.call( 'search_posts', { keyword: 'osmanthus' } ) ).toMatchObject( {
		total: 0,
	} );
	expect( await agent.call( 'search_posts', { keyword: 'tab' } ) ).toMatchObject( { total: 1 } );
} );
