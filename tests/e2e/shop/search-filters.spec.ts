import { addProducts, changeProduct } from '../../support/catalogue';
import { expect, test } from '../../support/fixtures';

const quotes = async ( agent, args ) =>
	( await agent.call( 'search_products', { limit: 20, ...args } ) ).products.map(
		( { name, price } ) => `${ name } ${ price }`
	);
const SOLD_OUT = { stock_status: 'outofstock' };

test.beforeEach( ( { agent } ) => agent.open() );

test( 'one buyable variation must meet every condition', async ( { agent, site } ) => {
	await addProducts( site, {
		name: 'Parka',
		options: {
			'顏色:color': [ '黑色', '白色' ],
			'尺寸:尺寸': [ 'M', 'L' ],
		},
		variations: [
			[ [ '白色', 'M' ], 1000 ],
			[ [ '黑色', 'M' ], 2500 ],
			[ [ '黑色', 'L' ], 2600, SOLD_OUT ],
			[ [ '白色', 'L' ], 500, SOLD_OUT ],
		],
	} );
	const cases: [ object, string[] ][] = [
		[ { color: '黑色', maxPrice: 2000 }, [] ],
		[ { keyword: '黑色 parka', maxPrice: 2000 }, [] ],
		[ { minPrice: 1500, maxPrice: 2000 }, [] ],
		[ { color: '黑色', size: 'L' }, [] ],
		[ { maxPrice: 600 }, [] ],
		[ { color: 'Black' }, [ 'Parka 2500' ] ],
		[ { size: 'ｍ', minPrice: 1001 }, [ 'Parka 2500' ] ],
	];
	for ( const [ filters, expected ] of cases ) {
		expect(
			await quotes( agent, { keyword: 'parka', ...filters } ),
			JSON.stringify( filters )
		).toEqual( expected );
	}
	expect(
		( await agent.call( 'search_products', { keyword: 'parka' } ) ).products
	).toMatchObject( [ { price: 1000, priceMax: 2500, inStock: true } ] );
} );

test( 'colour and size work whatever the shop calls them', async ( { agent, site } ) => {
	await addProducts(
		site,
		{
			name: 'Sock A',
			options: { Colour: [ 'Red', 'Blue' ], Size: [ 'Medium', 'XL' ] },
			variations: [
				[ [ 'Red', '' ], 1 ],
				[ [ 'Blue', 'XL' ], 9 ],
			],
		},
		{ name: 'Sock B', price: 2, options: { '色系:tone': [ '紅色' ] } },
		{
			name: 'Sock C',
			options: { 款式: [ '紅', '綠' ] },
			variations: [
				[ [ '紅' ], 3 ],
				[ [ '綠' ], 1 ],
			],
		},
		{
			name: 'Sock D',
			price: 4,
			options: { Color: [ 'Pink' ], Trim: [ 'Red' ] },
		},
		{ name: 'Sock E', price: 5 }
	);
	expect( await quotes( agent, { keyword: 'sock', color: 'red' } ) ).toEqual( [
		'Sock A 1',
		'Sock B 2',
		'Sock C 3',
	] );
	expect( await quotes( agent, { keyword: 'sock', size: 'M' } ) ).toEqual( [ 'Sock A 1' ] );
	expect( await quotes( agent, { keyword: 'sock', size: 'L' } ) ).toEqual( [] );
} );

test( 'a category is found by name, with those below it', async ( { agent, site } ) => {
	await addProducts(
		site,
		{ name: 'Pan', price: 1, in: [ 'Home & Garden > Pans' ] },
		{ name: 'Hose', price: 2, in: [ 'Home & Garden' ] }
	);
	expect( await quotes( agent, { category: 'home & garden' } ) ).toEqual( [ 'Pan 1', 'Hose 2' ] );
	expect( await quotes( agent, { category: 'pan' } ) ).toEqual( [ 'Pan 1' ] );
	expect( await quotes( agent, { category: 'headphones' } ) ).toEqual( [ '藍牙耳機 1680' ] );
} );

test( 'a filter that finds nothing is reported with what there is', async ( { agent } ) => {
	const hint = async ( args ) => ( await agent.call( 'search_products', args ) ).hint;
	expect( await hint( { keyword: '外套', color: '紫色' } ) ).toMatch(
		/Without color: 4 found.*黑色, 白色/
	);
	expect( await hint( { keyword: '鍵盤', size: 'M' } ) ).toContain( 'Without size: 3 found' );
	expect( await hint( { keyword: '鍵盤', maxPrice: 0 } ) ).toContain( 'from 1290' );
	expect( await hint( { category: 'toys' } ) ).toMatch( /no such category.*外套/ );
	expect( await hint( { keyword: 'trombone' } ) ).toContain( '鍵盤' );
	expect( await agent.call( 'search_products', { minPrice: 2, maxPrice: 1 } ) ).toMatchObject( {
		status: 'invalid_input',
	} );
} );

test( 'totals, order and paging are exact across batches', async ( { agent, site } ) => {
	await site.php( `for ( $n = 0; $n < 225; $n++ ) {
		$product = new WC_Product_Simple();
		$product->set_props( [ 'name' => "Bolt $n", 'regular_price' => 1 + $n * 7 % 45, 'stock_status' => $n % 10 ? 'instock' : 'outofstock' ] );
		$product->save();
	}` );
	const all = Array.from( { length: 225 }, ( _, n ) => ( {
		n,
		price: 1 + ( ( n * 7 ) % 45 ),
	} ) ).filter( ( { n, price } ) => n % 10 && price >= 10 && price <= 19 );
	for ( const [ sort, sign ] of Object.entries( {
		price_asc: 1,
		price_desc: -1,
	} ) ) {
		const found = [];
		for ( let page = 1; page; ) {
			const result = await agent.call( 'search_products', {
				keyword: 'bolt',
				minPrice: 10,
				maxPrice: 19,
				inStock: true,
				sort,
				limit: 20,
				page,
			} );
			expect( result.total ).toBe( all.length );
			found.push(
				...result.products.map( ( { position, name } ) => `${ position } ${ name }` )
			);
			page = result.nextPage;
		}
		expect( found ).toEqual(
			all
				.toSorted( ( a, b ) => sign * ( a.price - b.price ) )
				.map( ( { n }, index ) => `${ index + 1 } Bolt ${ n }` )
		);
	}
} );

test( 'hidden, protected, private and draft goods stay closed, even to an admin', async ( {
	agent,
	site,
} ) => {
	const kinds = [
		{ catalog_visibility: 'hidden' },
		{ post_password: 'x' },
		{ status: 'private' },
		{ status: 'draft' },
	];
	const made = await addProducts(
		site,
		...kinds.map( ( kind ) => ( {
			name: 'Secret',
			options: { Size: [ 'M' ] },
			variations: [ [ [ 'M' ], 5 ] ] as any,
			...kind,
		} ) )
	);
	await agent.logIn();
	expect( await quotes( agent, { keyword: 'secret' } ) ).toEqual( [] );
	expect( await quotes( agent, { maxPrice: 5 } ) ).toEqual( [] );
	for ( const {
		id,
		variations: [ variationId ],
	} of made ) {
		const results = [
			await agent.call( 'get_product', { productId: id } ),
			await agent.call( 'get_product', { productId: variationId } ),
			await agent.call( 'add_to_cart', { productId: id, variationId } ),
			await agent.call( 'add_to_cart', { productId: variationId } ),
			await agent.call( 'add_to_cart', { productId: 105, variationId } ),
		];
		expect( results.map( ( { status } ) => status ) ).toEqual( [
			'not_found',
			'not_found',
			'not_found',
			'not_found',
			'invalid_input',
		] );
		expect( JSON.stringify( results ) ).not.toContain( 'Secret' );
	}
	expect( await agent.serverQuantities() ).toEqual( {} );
} );

test( 'search-only and shop-only products appear where the owner put them', async ( {
	agent,
	site,
} ) => {
	await addProducts(
		site,
		{ name: 'Pin S', price: 1, catalog_visibility: 'search' },
		{ name: 'Pin C', price: 2, catalog_visibility: 'catalog' }
	);
	expect( await quotes( agent, { keyword: 'pin' } ) ).toEqual( [ 'Pin S 1' ] );
	expect( await quotes( agent, { maxPrice: 2 } ) ).toEqual( [ 'Pin C 2' ] );
} );

test( 'sold-out products are marked, or hidden if the shop hides them', async ( {
	agent,
	site,
} ) => {
	await changeProduct( site, 101, SOLD_OUT );
	expect( ( await agent.call( 'search_products', { keyword: '入門' } ) ).products ).toMatchObject(
		[ { inStock: false } ]
	);
	expect( await quotes( agent, { keyword: '入門', inStock: true } ) ).toEqual( [] );
	await site.setOptions( { woocommerce_hide_out_of_stock_items: 'yes' } );
	expect( await quotes( agent, { keyword: '入門', inStock: false } ) ).toEqual( [] );
	expect( await agent.call( 'get_product', { productId: 101 } ) ).toMatchObject( {
		status: 'not_found',
	} );
} );
