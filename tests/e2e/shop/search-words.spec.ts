import { addProducts } from '../../support/catalogue';
import { onEachDatabase } from '../../support/databases';
import { expect } from '../../support/fixtures';

const names = async ( agent, args ) =>
	( await agent.call( 'search_products', { limit: 20, ...args } ) ).products.map(
		( { name } ) => name
	);

onEachDatabase( ( test ) => {
	test( 'several words match in any order, over every field', async ( { agent, site } ) => {
		await addProducts(
			site,
			{
				name: 'Blue Cotton Shirt',
				price: 10,
				sku: 'BCS-2041',
				in: [ 'Apparel > Tops' ],
				tags: [ { name: 'summer' } ],
				options: { Weave: [ 'Oxford' ] },
				description: '<p class="zebra">Made in <b>Tainan</b></p>',
			},
			{
				name: 'Trail Shoe',
				options: { 'Fit:fit': [ 'Narrow', 'Wide' ] },
				variations: [
					[ [ 'Narrow' ], 20, { sku: 'TS77N' } ],
					[ [ 'Wide' ], 30, { sku: 'ZQ88W' } ],
				],
			},
			{ name: 'ワイヤレスキーボード', price: 40 },
			{ name: 'ＵＳＢ充電線 Café', price: 50 }
		);
		await agent.open();
		const finds = {
			'Blue Cotton Shirt': [
				'shirt blue',
				'SHIRTS',
				'ｂｌｕｅ　ｓｈｉｒｔ',
				'bcs-2041',
				'BCS2041',
				'apparel',
				'summer shirt',
				'oxford',
				'tainan tops',
			],
			'Trail Shoe': [ 'zq88w', 'wide shoes' ],
			ワイヤレスキーボード: [ 'キーボードワイヤレス', 'ｷｰﾎﾞｰﾄﾞ' ],
			'ＵＳＢ充電線 Café': [ 'usb', 'cafe', '充電線usb' ],
			輕量黑色外套: [ '輕量外套', '外套 輕量', '輕量的黑色外套' ],
		};
		for ( const [ name, keywords ] of Object.entries( finds ) ) {
			for ( const keyword of keywords ) {
				expect( await names( agent, { keyword } ), keyword ).toEqual( [ name ] );
			}
		}
		for ( const keyword of [ '黑色 外套', '外套黑色', 'black jacket' ] ) {
			expect( await names( agent, { keyword } ), keyword ).toEqual( [
				'輕量黑色外套',
				'防風黑色外套',
				'羽絨黑色外套',
			] );
		}
		for ( const keyword of [ 'zebra', '0', '<b>', '%', '_', "' OR 1=1 --", '\\' ] ) {
			expect( await agent.call( 'search_products', { keyword } ), keyword ).toMatchObject( {
				status: 'no_results',
			} );
		}
		expect(
			( await agent.call( 'search_products', { keyword: 'wide shoe' } ) ).products[ 0 ].price
		).toBe( 30 );
	} );

	test( 'a returned name always finds its product, however many are cheaper', async ( {
		agent,
		site,
	} ) => {
		const odd = [
			'Salt &amp; Pepper',
			'Rock & Roll',
			`Men's "Big" Mat 10x20`,
			'Kid’s “Fun” 3×4 – Set',
			'滑<b>板</b>車',
			'Cr&egrave;me Stra&szlig;e',
			'★★★',
			'ﾊﾞｯｸﾞ',
			'The',
			'100% C++',
			'Cap',
		];
		const made = await addProducts(
			site,
			...odd.map( ( name ) => ( { name, price: 900, in: [ 'Odd' ] } ) ),
			...[ 1, 2, 3, 4, 5, 6 ].map( ( price ) => ( {
				name: `Cap ${ price }`,
				price,
			} ) )
		);
		await agent.open();
		const { products } = await agent.call( 'search_products', {
			category: 'odd',
			limit: 20,
		} );
		expect( products.map( ( { id } ) => id ) ).toEqual(
			made.slice( 0, odd.length ).map( ( { id } ) => id )
		);
		for ( const { id, name } of products ) {
			expect( name ).not.toMatch( /&\w+;|<b>/ );
			expect(
				( await agent.call( 'search_products', { keyword: name } ) ).products.map(
					( product ) => product.id
				),
				name
			).toContain( id );
		}
		expect( await names( agent, { keyword: 'cap', limit: 5, page: 2 } ) ).toEqual( [
			'Cap 5',
			'Cap 6',
		] );
	} );

	test( 'the database holds back no product that has the colour', async ( { agent, site } ) => {
		await addProducts(
			site,
			{ name: '襪 global', price: 1, options: { '顏色:color': [ 'ＢＬＡＣＫ' ] } },
			{ name: '襪 shade', price: 2, options: { '顏色:color': [ '曜石黑' ] } },
			{ name: '襪 own', price: 3, options: { 'Fit:fit': [ 'Wide' ], Colour: [ '黑' ] } },
			{ name: '襪 white', price: 4, options: { '顏色:color': [ '白色' ] } },
			{ name: '襪 黑色 in name only', price: 5 }
		);
		await agent.open();
		expect( await names( agent, { keyword: '襪', color: '黑色' } ) ).toEqual( [
			'襪 global',
			'襪 shade',
			'襪 own',
		] );
	} );

	test( 'cheap passing mentions never crowd out a title', async ( { agent, site } ) => {
		await addProducts(
			site,
			...[ 1, 2, 3, 4, 5, 6 ].map( ( price ) => ( {
				name: `Cloth ${ price }`,
				price,
				description: '可以擦耳機',
			} ) )
		);
		await agent.open();
		const { total, products } = await agent.call( 'search_products', {
			keyword: '耳機',
			limit: 2,
		} );
		expect( total ).toBe( 7 );
		expect( products ).toMatchObject( [
			{ name: '藍牙耳機' },
			{ name: 'Cloth 1', mentionOnly: true },
		] );
	} );
} );
