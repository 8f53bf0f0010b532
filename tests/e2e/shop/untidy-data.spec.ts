import { addPosts, addProducts, wc } from '../../support/catalogue';
import { expect, test } from '../../support/fixtures';

const found = async ( agent, args ) => ( await agent.call( 'search_products', args ) ).products;
const details = async ( agent, productId ) =>
	( await agent.call( 'get_product', { productId } ) ).product;
const isOlderThan = ( site, version ) =>
	site.php( 'return version_compare( WC_VERSION, $args, "<" );', version );

test.beforeEach( ( { agent } ) => agent.open( '/pricing/' ) );

test( 'text inside a shortcode is read and found', async ( { agent, site } ) => {
	const text = '[box]Woven from alpaca.[/box]';
	await site.addPlugin( `add_shortcode( 'box', fn ( $_, $text ) => "<div>$text</div>" );` );
	const [ { id } ] = await addProducts( site, { name: 'Scarf', price: 5, description: text } );
	const [ post ] = await addPosts( site, { post_title: 'Wool', post_content: text } );
	expect( ( await details( agent, id ) ).description ).toBe( 'Woven from alpaca.' );
	expect( await found( agent, { keyword: 'alpaca' } ) ).toMatchObject( [ { id } ] );
	expect( await found( agent, { keyword: 'scarf box' } ) ).toEqual( [] );
	expect( ( await agent.call( 'search_posts', { keyword: 'alpaca' } ) ).posts ).toMatchObject( [
		{ id: post, excerpt: 'Woven from alpaca.' },
	] );
} );

test( 'an earlier variation wins over "any", as on the page', async ( { agent, site } ) => {
	const options = { Size: [ 'S', 'XL' ] };
	const [ hat ] = await addProducts(
		site,
		{
			name: 'Hat',
			options,
			variations: [
				[ [ 'XL' ], 250 ],
				[ [ '' ], 150 ],
			],
		},
		{
			name: 'Cap',
			options,
			variations: [
				[ [ 'S' ], 100, { stock_status: 'outofstock' } ],
				[ [ '' ], 100 ],
			],
		}
	);
	expect( await found( agent, { keyword: 'hat', size: 'XL' } ) ).toMatchObject( [
		{ price: 250 },
	] );
	expect(
		(
			await agent.call( 'add_to_cart', {
				productId: hat.id,
				options: [ { name: 'Size', value: 'XL' } ],
			} )
		).cart.totals.subtotal
	).toBe( 250 );
	expect( await found( agent, { keyword: 'cap', size: 'S', inStock: true } ) ).toEqual( [] );
	expect( await found( agent, { keyword: 'cap', size: 'XL', inStock: true } ) ).toHaveLength( 1 );
} );

test( 'an attribute that the page hides is left out, and two of one name are told apart', async ( {
	agent,
	site,
} ) => {
	const [ mug, rug ] = await addProducts(
		site,
		{ name: 'Mug', price: 5, options: { 'Supplier:supplier': [ 'Acme' ] } },
		{ name: 'Rug', price: 5, options: { 'Size:width': [ '80 cm' ], 'Size:length': [ '2 m' ] } }
	);
	await site.php(
		"$product = wc_get_product( $args ); $attribute = clone $product->get_attributes()['pa_supplier']; $attribute->set_visible( false ); $product->set_attributes( [ $attribute ] ); $product->save();",
		mug.id
	);
	expect( ( await details( agent, mug.id ) ).attributes ).toBeUndefined();
	expect( await found( agent, { keyword: 'acme' } ) ).toEqual( [] );
	expect( ( await details( agent, rug.id ) ).attributes ).toEqual( {
		Size: '80 cm',
		'Size (2)': '2 m',
	} );
} );

test( 'a group has its hidden members', async ( { agent, site } ) => {
	const members = await addProducts(
		site,
		...[ 100, 200 ].map( ( price ) => ( {
			name: `Part ${ price }`,
			price,
			catalog_visibility: 'hidden',
		} ) )
	);
	const [ { id } ] = await addProducts( site, {
		name: 'Kit',
		type: 'grouped',
		grouped_products: members.map( ( member ) => member.id ),
	} );
	expect( await details( agent, id ) ).toMatchObject( {
		price: 100,
		priceIsFrom: true,
		inStock: true,
		children: [ { price: 100 }, { price: 200 } ],
	} );
	expect( await found( agent, { keyword: 'kit' } ) ).toMatchObject( [
		{ price: 100, inStock: true },
	] );
	expect( await agent.call( 'add_to_cart', { productId: members[ 1 ].id } ) ).toMatchObject( {
		status: 'ok',
	} );
} );

test( 'pickup is not delivery', async ( { agent, site } ) => {
	await site.setOptions( {
		woocommerce_pickup_location_settings: {
			enabled: 'yes',
			title: 'Collect',
			tax_status: 'none',
			cost: '',
		},
		pickup_location_pickup_locations: [
			{
				name: 'Shop',
				address: {
					address_1: '1 Road',
					city: 'Taipei',
					state: '',
					postcode: '106',
					country: 'TW',
				},
				details: '',
				enabled: true,
			},
		],
	} );
	await agent.call( 'add_to_cart', { productId: 101 } );
	expect( await agent.call( 'estimate_shipping', { country: 'JP' } ) ).toMatchObject( {
		shippingStatus: 'unavailable',
		shipping: null,
		rates: [ { pickup: true } ],
	} );

	await site.setOptions( { woocommerce_shipping_cost_requires_address: 'yes' } );
	await agent.page.context().clearCookies();
	await agent.open( '/pricing/' );
	// Before 10.0, WooCommerce does not wait for an address while it offers pickup.
	expect( ( await agent.call( 'add_to_cart', { productId: 101 } ) ).cart.shippingStatus ).toBe(
		( await isOlderThan( site, '10.0' ) ) ? 'estimated' : 'not_calculated'
	);
} );

test( 'coupons with signs are applied and shown as typed', async ( { agent, site } ) => {
	await agent.call( 'add_to_cart', { productId: 101 } );
	for ( const code of [ 'tea&cake', '新春！100' ] ) {
		await wc( site, 'POST', 'coupons', { code, amount: '100' } );
		expect( ( await agent.call( 'apply_coupon', { code } ) ).cart ).toMatchObject( {
			coupons: [ code ],
			totals: { discount: 100 },
		} );
		expect( ( await agent.call( 'remove_coupon', { code } ) ).cart.coupons ).toBeUndefined();
	}
} );

test( 'a fraction is added only where the shop sells so', async ( { agent, site } ) => {
	const add = ( quantity ) => agent.call( 'add_to_cart', { productId: 101, quantity } );
	expect( await add( 1.5 ) ).toMatchObject( { status: 'invalid_input', field: 'quantity' } );
	await site.addPlugin( `add_action( 'init', function () { remove_filter( 'woocommerce_stock_amount', 'intval' ); add_filter( 'woocommerce_stock_amount', 'floatval' ); } );
		foreach ( [ 'store_api_product_quantity_multiple_of', 'store_api_product_quantity_minimum', 'quantity_input_step' ] as $hook ) add_filter( "woocommerce_$hook", fn () => 0.5 );` );
	// Before 10.1, the Store API takes whole quantities alone.
	expect( await add( 1.5 ) ).toMatchObject(
		( await isOlderThan( site, '10.1' ) )
			? { code: 'quantity_not_allowed', allowed: { step: 1, inCart: 0 } }
			: { added: 1.5, cart: { totals: { subtotal: 1935 } } }
	);
	expect( await add( 0.2 ) ).toMatchObject( { code: 'quantity_not_allowed' } );
} );
