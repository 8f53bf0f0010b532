import { addProducts } from '../../support/catalogue';
import { expect, test } from '../../support/fixtures';

const options = ( chosen ) =>
	Object.entries( chosen ).map( ( [ name, value ] ) => ( { name, value } ) );

test.beforeEach( ( { agent } ) => agent.open() );

test( 'variations have readable labels, prices and stock, and an open choice is asked for', async ( {
	agent,
	site,
} ) => {
	const [ { id, variations } ] = await addProducts( site, {
		name: '風衣',
		options: {
			'顏色:color': [ '黑色', 'Black & White' ],
			'尺寸:尺寸': [ 'M', 'L' ],
		},
		variations: [
			[ [ '黑色', 'M' ], 500 ],
			[ [ '黑色', 'L' ], 600, { stock_status: 'outofstock' } ],
			[ [ 'Black & White', '' ], 700 ],
			[ [ '', 'L' ], '' ],
		],
	} );
	const { product } = await agent.call( 'get_product', { productId: id } );
	expect( product.url ).toContain( '風衣' );
	expect( product.variations ).toEqual( [
		{
			variationId: variations[ 0 ],
			options: { 顏色: '黑色', 尺寸: 'M' },
			price: 500,
			inStock: true,
		},
		{
			variationId: variations[ 1 ],
			options: { 顏色: '黑色', 尺寸: 'L' },
			price: 600,
			inStock: false,
		},
		{
			variationId: variations[ 2 ],
			options: { 顏色: 'Black & White', 尺寸: 'any' },
			price: 700,
			inStock: true,
		},
	] );

	const add = ( args ) => agent.call( 'add_to_cart', { productId: id, ...args } );
	expect( await add( {} ) ).toMatchObject( {
		status: 'needs_input',
		choices: [ { name: '顏色' }, { name: '尺寸' } ],
	} );
	expect( await add( { variationId: variations[ 2 ] } ) ).toMatchObject( {
		status: 'needs_input',
		choices: [ { name: '尺寸', values: [ 'M', 'L' ] } ],
	} );
	expect( await add( { options: options( { color: 'black' } ) } ) ).toMatchObject( {
		status: 'needs_input',
		choices: [ { values: [ 'M' ] } ],
	} );
	expect( await add( { options: options( { color: 'black', size: 'L' } ) } ) ).toMatchObject( {
		status: 'refused',
		code: 'out_of_stock',
	} );
	for ( const wrong of [ { color: 'Black & White' }, { size: 'XXL' }, { fabric: 'wool' } ] ) {
		expect(
			await add( {
				variationId: variations[ 0 ],
				options: options( wrong ),
			} )
		).toMatchObject( { status: 'invalid_input' } );
	}
	expect(
		await agent.call( 'add_to_cart', {
			productId: 101,
			options: options( { size: 'M' } ),
		} )
	).toMatchObject( { status: 'invalid_input' } );
	expect( await agent.serverQuantities() ).toEqual( {} );

	await add( { options: options( { Colour: '黑', 尺寸: 'ｍ' } ) } );
	const { cart } = await add( {
		variationId: variations[ 2 ],
		options: options( { size: 'l' } ),
	} );
	expect( cart.items ).toMatchObject( [
		{
			productId: id,
			variationId: variations[ 0 ],
			name: '風衣',
			options: { 顏色: '黑色', 尺寸: 'M' },
		},
		{
			variationId: variations[ 2 ],
			options: { 顏色: 'Black & White', 尺寸: 'L' },
			unitPrice: 700,
		},
	] );
} );

test( 'a product’s own attributes work with numbers, signs and "any"', async ( {
	agent,
	site,
} ) => {
	const [ { id, variations } ] = await addProducts( site, {
		name: 'Frame',
		options: { 'Shoe Size': [ '0', '42' ], 刻字: [ 'Tom & Co', '12"' ] },
		variations: [
			[ [ '0', '' ], 5 ],
			[ [ '42', '12"' ], 6 ],
			[ [ '42', 'Tom & Co' ], 7 ],
		],
	} );
	for ( const chosen of [
		{ size: '0', 刻字: 'Tom & Co' },
		{ 'shoe size': '４２', 刻字: '12”' },
		{ size: '42', 刻字: 'tom & co' },
	] ) {
		const { cart } = await agent.call( 'add_to_cart', {
			productId: id,
			options: options( chosen ),
		} );
		expect( Object.keys( cart.items.at( -1 ).options ).sort() ).toEqual( [
			'Shoe Size',
			'刻字',
		] );
	}
	expect( await agent.serverQuantities() ).toEqual(
		Object.fromEntries( variations.map( ( variation ) => [ variation, 1 ] ) )
	);
} );

test( 'where two variations match, options pick as the page does and an id reaches the other', async ( {
	agent,
	site,
} ) => {
	const [ { id } ] = await addProducts( site, {
		name: 'Scarf',
		options: { Size: [ 'M', 'L' ] },
		variations: [
			[ [ '' ], 500 ],
			[ [ 'M' ], 600 ],
		],
	} );
	expect(
		(
			await agent.call( 'add_to_cart', {
				productId: id,
				options: options( { size: 'M' } ),
			} )
		).cart.totals.subtotal
	).toBe( 500 );
	const { product } = await agent.call( 'get_product', { productId: id } );
	expect(
		(
			await agent.call( 'add_to_cart', {
				productId: id,
				variationId: product.variations[ 1 ].variationId,
			} )
		).cart.totals.subtotal
	).toBe( 1100 );
} );

test( '500 variations are paged with none lost, and any can be added', async ( {
	agent,
	site,
} ) => {
	const values = ( prefix, length ) => Array.from( { length }, ( _, n ) => `${ prefix }${ n }` );
	const [ { id } ] = await addProducts( site, {
		name: 'Cable',
		options: { Width: values( 'W', 20 ), Length: values( 'L', 25 ) },
		variations: [],
	} );
	await site.php(
		`for ( $n = 0; $n < 500; $n++ ) {
			$variation = new WC_Product_Variation();
			$variation->set_props( [ 'parent_id' => $args, 'regular_price' => 1000 - $n, 'attributes' => [ 'width' => 'W' . $n % 20, 'length' => 'L' . intdiv( $n, 20 ) ] ] );
			$variation->save();
		}`,
		id
	);
	const seen = [];
	for ( let page = 1; page; ) {
		const result = await agent.call( 'get_product', {
			productId: id,
			page,
		} );
		expect( result.product.price ).toBe( 501 );
		expect( JSON.stringify( result ).length ).toBeLessThanOrEqual( 1500 );
		seen.push( ...result.product.variations.map( ( { price } ) => price ) );
		page = result.nextPage;
	}
	expect( seen ).toEqual( Array.from( { length: 500 }, ( _, n ) => 1000 - n ) );
	expect(
		(
			await agent.call( 'add_to_cart', {
				productId: id,
				options: options( { Width: 'W19', Length: 'L24' } ),
			} )
		).cart.totals.subtotal
	).toBe( 501 );
} );

test( 'grouped and external products lead to their children or their link', async ( {
	agent,
	site,
} ) => {
	const [ hidden ] = await addProducts( site, {
		name: 'Secret',
		price: 1,
		status: 'draft',
	} );
	const [ group, external ] = await addProducts(
		site,
		{
			name: 'Desk set',
			type: 'grouped',
			grouped_products: [ 102, 103, hidden.id ],
		},
		{
			name: 'Book',
			type: 'external',
			price: 300,
			external_url: 'https://example.com/?a=1&b=2',
		}
	);
	const children = [
		{ id: 102, price: 2490 },
		{ id: 103, price: 1680 },
	];
	expect(
		( await agent.call( 'search_products', { keyword: 'desk set' } ) ).products
	).toMatchObject( [ { price: 1680 } ] );
	expect( ( await agent.call( 'get_product', { productId: group.id } ) ).product ).toMatchObject(
		{ children }
	);
	expect( await agent.call( 'add_to_cart', { productId: group.id } ) ).toMatchObject( {
		status: 'needs_input',
		children,
	} );
	expect( await agent.call( 'add_to_cart', { productId: external.id } ) ).toMatchObject( {
		status: 'refused',
		externalUrl: 'https://example.com/?a=1&b=2',
	} );
} );

test( 'backorders and other plugins’ refusals are passed on in the shop’s words', async ( {
	agent,
	site,
} ) => {
	const [ { id } ] = await addProducts( site, {
		name: 'Vase',
		price: 5,
		manage_stock: true,
		stock_quantity: 0,
		backorders: 'notify',
	} );
	expect( ( await agent.call( 'get_product', { productId: id } ) ).product.availability ).toBe(
		'Available on backorder'
	);
	expect(
		( await agent.call( 'add_to_cart', { productId: id, quantity: 3 } ) ).cart.items
	).toMatchObject( [ { quantity: 3, backordered: true } ] );

	await site.addPlugin(
		"add_filter( 'woocommerce_add_to_cart_validation', function () { wc_add_notice( 'Choose <b>engraving</b> &amp; font.', 'error' ); return false; } );"
	);
	expect( await agent.call( 'add_to_cart', { productId: 101 } ) ).toMatchObject( {
		status: 'refused',
		error: expect.stringContaining( 'Choose engraving & font.' ),
		url: `${ site.url }/product/entry-keyboard/`,
	} );
} );
