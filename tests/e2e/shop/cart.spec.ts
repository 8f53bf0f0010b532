import { addProducts, changeProduct, ordersAndMails, wc } from '../../support/catalogue';
import { expect, test } from '../../support/fixtures';

const codes = ( { cart } ) => ( cart.notices ?? [] ).map( ( { code } ) => code );

test.beforeEach( ( { agent } ) => agent.open() );

test( 'update is absolute, 0 removes, and a missing line is not found', async ( { agent } ) => {
	await agent.call( 'add_to_cart', { productId: 101, quantity: 2 } );
	const [ first, second ] = ( await agent.call( 'add_to_cart', { productId: 102 } ) ).cart.items;
	expect(
		(
			await agent.call( 'update_cart_item', {
				key: first.key,
				quantity: '５',
			} )
		).cart.totals.total
	).toBe( 5 * 1290 + 2490 );
	await agent.call( 'update_cart_item', { key: first.key, quantity: 0 } );
	expect( await agent.serverQuantities() ).toEqual( { 102: 1 } );
	expect( await agent.call( 'remove_from_cart', { key: first.key } ) ).toMatchObject( {
		status: 'not_found',
	} );
	expect( ( await agent.call( 'remove_from_cart', { key: second.key } ) ).cart ).toEqual( {
		currency: 'TWD',
		itemCount: 0,
		items: [],
		totals: { subtotal: 0, shipping: null, total: 0 },
		shippingStatus: 'not_needed',
	} );
} );

test( 'a quantity that the shop would change is refused, with what is allowed', async ( {
	agent,
	site,
} ) => {
	const [ single, packs, scarce, shared ] = await addProducts(
		site,
		{ name: 'Single', price: 1, sold_individually: true },
		{ name: 'Packs', price: 1 },
		{ name: 'Scarce', price: 1, manage_stock: true, stock_quantity: 5 },
		{
			name: 'Shared',
			manage_stock: true,
			stock_quantity: 3,
			options: { Size: [ 'M', 'L' ] },
			variations: [
				[ [ 'M' ], 1 ],
				[ [ 'L' ], 1 ],
			],
		}
	);
	await site.addPlugin(
		`add_filter( 'woocommerce_store_api_product_quantity_multiple_of', fn ( $step, $product ) => ${ packs.id } === $product->get_id() ? 6 : $step, 10, 2 );`
	);
	const steps: [ number, number, object? ][] = [
		[ single.id, 2, { max: 1 } ],
		[ single.id, 1 ],
		[ single.id, 1, { max: 1, inCart: 1 } ],
		[ packs.id, 2, { min: 6, step: 6 } ],
		[ packs.id, 9, { step: 6 } ],
		[ packs.id, 12 ],
		[ scarce.id, 4 ],
		[ scarce.id, 2, { max: 5, inCart: 4 } ],
		[ shared.variations[ 0 ], 2 ],
		[ shared.variations[ 1 ], 2, { max: 1 } ],
		[ 101, 9999 ],
		[ 101, 1, { max: 9999 } ],
	];
	for ( const [ productId, quantity, allowed ] of steps ) {
		expect(
			await agent.call( 'add_to_cart', { productId, quantity } ),
			`${ quantity } of ${ productId }`
		).toMatchObject(
			allowed
				? { status: 'refused', code: 'quantity_not_allowed', allowed }
				: { status: 'ok', added: quantity }
		);
	}
	const { key } = ( await agent.call( 'get_cart' ) ).cart.items[ 1 ];
	expect( await agent.call( 'update_cart_item', { key, quantity: 7 } ) ).toMatchObject( {
		status: 'refused',
		allowed: { step: 6 },
	} );
	expect( await agent.serverQuantities() ).toEqual( {
		101: 9999,
		[ single.id ]: 1,
		[ packs.id ]: 12,
		[ scarce.id ]: 4,
		[ shared.variations[ 0 ] ]: 2,
	} );
} );

test( 'added is the real increase when another plugin steps in', async ( { agent, site } ) => {
	await site.addPlugin(
		"add_filter( 'woocommerce_add_cart_item', fn ( $item ) => [ 'quantity' => 1 ] + $item );"
	);
	expect( await agent.call( 'add_to_cart', { productId: 101, quantity: 3 } ) ).toMatchObject( {
		status: 'ok',
		added: 1,
	} );
} );

test( 'what the shop changed by itself comes back as notices, once, even after a reload', async ( {
	agent,
	site,
} ) => {
	await changeProduct( site, 101, { manage_stock: true, stock_quantity: 9 } );
	for ( const productId of [ 101, 102, 103 ] ) {
		await agent.call( 'add_to_cart', { productId, quantity: 4 } );
	}
	await changeProduct( site, 101, { stock_quantity: 2 } );
	await changeProduct( site, 102, { status: 'draft' } );
	await changeProduct( site, 103, { regular_price: '1700' } );
	await agent.open();
	const preview = await agent.call( 'prepare_checkout' );
	expect( codes( preview ).sort() ).toEqual( [
		'line_removed',
		'price_changed',
		'quantity_changed',
	] );
	expect( preview ).toMatchObject( {
		status: 'preview_ready',
		cart: { totals: { total: 2 * 1290 + 4 * 1700 } },
	} );
	expect( codes( await agent.call( 'get_cart' ) ) ).toEqual( [] );
} );

test( 'a coupon shows as a discount, and its loss is told once', async ( { agent, site } ) => {
	await wc( site, 'POST', 'coupons', {
		code: 'big',
		amount: '100',
		minimum_amount: '2000',
	} );
	const [ { key } ] = ( await agent.call( 'add_to_cart', { productId: 101, quantity: 2 } ) ).cart
		.items;
	await agent.storeApi( 'cart/apply-coupon', { code: 'BIG' } );
	expect( ( await agent.call( 'get_cart' ) ).cart ).toMatchObject( {
		items: [ { lineTotal: 2580 } ],
		totals: { subtotal: 2580, discount: 100, total: 2480 },
	} );
	const result = await agent.call( 'update_cart_item', { key, quantity: 1 } );
	expect( result.cart.totals ).toEqual( {
		subtotal: 1290,
		shipping: 0,
		total: 1290,
	} );
	expect( result.cart.notices ).toEqual( [
		{ code: 'coupon_removed', message: expect.stringContaining( 'big' ) },
	] );
	expect( codes( await agent.call( 'get_cart' ) ) ).toEqual( [] );
} );

test( 'a sold-out line blocks the preview until it is removed', async ( { agent, site } ) => {
	await agent.call( 'add_to_cart', { productId: 102 } );
	const { key } = ( await agent.call( 'add_to_cart', { productId: 101 } ) ).cart.items[ 1 ];
	await changeProduct( site, 101, { stock_status: 'outofstock' } );
	expect( await agent.call( 'prepare_checkout' ) ).toMatchObject( {
		status: 'refused',
		code: 'cart_has_errors',
		error: expect.stringContaining( '入門機械鍵盤' ),
	} );
	await agent.call( 'remove_from_cart', { key } );
	expect( await agent.call( 'prepare_checkout' ) ).toMatchObject( {
		status: 'preview_ready',
	} );
	expect( await ordersAndMails( site ) ).toEqual( { orders: 0, mails: 0 } );
} );

const SHIPPING = {
	'a flat rate': [ 'estimated', 60, () => {} ],
	'rates hidden until an address': [
		'not_calculated',
		null,
		( site ) =>
			site.setOptions( {
				woocommerce_shipping_cost_requires_address: 'yes',
			} ),
	],
	'no default location': [
		'not_calculated',
		null,
		( site ) => site.setOptions( { woocommerce_default_customer_address: '' } ),
	],
	'a country that is not served': [
		'unavailable',
		null,
		( site ) => site.setOptions( { woocommerce_default_country: 'JP' } ),
	],
	'a virtual item': [
		'not_needed',
		null,
		( site ) => wc( site, 'PUT', 'products/105/variations/106', { virtual: true } ),
	],
};

for ( const [ situation, [ shippingStatus, shipping, arrange ] ] of Object.entries< any >(
	SHIPPING
) ) {
	test( `with ${ situation }, shipping is ${ shippingStatus }`, async ( { agent, site } ) => {
		await arrange( site );
		await agent.call( 'add_to_cart', { productId: 105, variationId: 106 } );
		expect( ( await agent.call( 'prepare_checkout' ) ).cart ).toMatchObject( {
			shippingStatus,
			totals: { subtotal: 1490, shipping, total: 1490 + shipping },
		} );
	} );
}

test( 'the preview shows fees, and warns of a shop with no way to pay', async ( {
	agent,
	site,
} ) => {
	await site.setOptions( { woocommerce_cod_settings: { enabled: 'no' } } );
	await site.addPlugin(
		"add_action( 'woocommerce_cart_calculate_fees', fn ( $cart ) => $cart->add_fee( 'Wrapping', 30 ) );"
	);
	await agent.call( 'add_to_cart', { productId: 101 } );
	const preview = await agent.call( 'prepare_checkout' );
	expect( preview.cart.totals ).toMatchObject( { fees: 30, total: 1320 } );
	expect( codes( preview ) ).toEqual( [ 'no_payment_method' ] );
} );

test( 'on the demo shop no result passes 1,500 characters, and a long cart says how to get the rest', async ( {
	agent,
} ) => {
	const ids = [ 101, 102, 103, 104, 106, 107, 109, 110, 112, 113, 115, 116 ];
	const results = [];
	for ( const productId of ids ) {
		results.push( await agent.call( 'add_to_cart', { productId } ) );
		expect(
			results.at( -1 ).cart.items.map( ( item ) => item.variationId ?? item.productId )
		).toContain( productId );
	}
	results.push(
		await agent.call( 'add_to_cart', { productId: 101 } ),
		await agent.call( 'search_products' ),
		await agent.call( 'get_product', { productId: 105 } ),
		await agent.call( 'prepare_checkout' )
	);
	expect( results.at( -1 ) ).toMatchObject( {
		nextPage: 2,
		more: expect.stringContaining( 'get_cart' ),
	} );
	expect(
		results
			.map( ( result ) => JSON.stringify( result ).length )
			.filter( ( length ) => length > 1500 )
	).toEqual( [] );
} );
