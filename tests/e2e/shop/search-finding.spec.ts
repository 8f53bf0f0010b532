import { addPosts, addProducts } from '../../support/catalogue';
import { onEachDatabase } from '../../support/databases';
import { expect } from '../../support/fixtures';
import { buildIndex } from '../../support/search-index';
import { changeSettings } from '../../support/storefront';

const FINDS = {
	阿里山烏龍茶: [ '乌龙茶', 'oolong', 'ＯＯＬＯＮＧ' ],
	不鏽鋼保溫杯: [ '不銹鋼', '不锈钢', '保溫瓶', '保温瓶' ],
	台灣製藍牙喇叭: [ '臺灣 藍芽', '藍芽喇叭' ],
	简体无线鼠标垫: [ '簡體', '滑鼠墊' ],
	'Plain T-Shirt': [ 'tshirt', 't shirt', 'TSHIRTS' ],
	'Glass Teapot': [ 'tea pot', 'tea-pot' ],
	'Smart Phone Stand': [ 'smartphone' ],
	'Καφές Ёлка Größe Việt Łódź': [ 'ΚΑΦΕΣ', 'елка', 'GROSSE', 'viet', 'lodz' ],
	'Patch lead 5 m': [ 'patch lead 5 m', 'patch lead 5m', 'lead 5 公尺', 'lead 5.0 metres' ],
	'Patch lead 0.5 m': [ 'lead 0.5m', 'lead ０．５ｍ', 'lead 0,5 m' ],
	'Drill 5.1 mm': [ 'drill 5.1 mm' ],
	'Drill 1.5 mm': [ 'drill 1.5mm' ],
	'Bottle 1,000 ml': [ 'bottle 1000ml', 'bottle 1000 毫升' ],
	[ 'ガラスの花瓶'.normalize( 'NFD' ) ]: [ 'ガラス', 'ｶﾞﾗｽ' ],
	[ '유리컵 세트'.normalize( 'NFD' ) ]: [ '유리컵' ],
	[ 'தேன் கொள்கலன்'.normalize( 'NFD' ) ]: [ 'கொள்கலன்' ],
	'فوائد العسل': [ 'عسل', 'العسل' ],
	'زيت ٢٥٠ مل': [ 'الزيت 250' ],
	'עוגה בדבש': [ 'דבש' ],
	'\u2f8f\u2f08天橋模型': [ '行人' ],
};

onEachDatabase( ( test ) => {
	test( 'each kind of spelling finds products and posts, with and without the index', async ( {
		agent,
		site,
	} ) => {
		const titles = [ ...Object.keys( FINDS ), 'Patch lead 15 m, 5 pack', 'Patch lead 5 mm' ];
		await addProducts( site, ...titles.map( ( name ) => ( { name, price: 10 } ) ) );
		await addPosts(
			site,
			...titles.map( ( title, n ) => ( {
				post_title: `Note ${ 'abcdefghijklmnopqrstuvwxyz'[ n ] }`,
				post_content: `<p>${ title }</p>`,
			} ) )
		);
		await changeSettings( site, { synonyms: '\uFEFF保溫瓶，保溫杯\r\nOolong = 烏龍' } );
		await agent.open();

		for ( const prepare of [ () => {}, buildIndex ] ) {
			await prepare( site );
			for ( const [ name, keywords ] of Object.entries( FINDS ) ) {
				for ( const keyword of keywords ) {
					const found = await agent.call( 'search_products', { keyword } );
					expect
						.soft(
							[ found.products.map( ( hit ) => hit.name ), found.interpretedAs ],
							keyword
						)
						.toEqual( [ [ name ], undefined ] );
					const { posts } = await agent.call( 'search_posts', { keyword } );
					expect
						.soft(
							posts.map( ( { excerpt } ) => excerpt.slice( 0, 5 ) ),
							keyword
						)
						.toEqual( [ name.slice( 0, 5 ) ] );
				}
			}
		}
	} );

	test( 'codes, slips, hints and relevance, with and without the index', async ( {
		agent,
		site,
	} ) => {
		await addProducts(
			site,
			{ name: 'Hoodie', price: 900, sku: 'WOO-HD-20417', global_unique_id: '4710088412345' },
			{ name: 'Hoodie cleaning brush', price: 5 },
			{ name: 'Beanie', price: 1, in: [ 'Hoodies' ] },
			{ name: 'Secret zeppelin', price: 1, status: 'draft' }
		);
		await addPosts( site, { post_title: 'Warranty terms' } );
		await agent.open();
		const search = ( keyword, more = {} ) =>
			agent.call( 'search_products', { keyword, ...more } );

		for ( const prepare of [ () => {}, buildIndex ] ) {
			await prepare( site );
			for ( const code of [
				'woo-hd-20',
				'WOOHD2',
				'4710088412345',
				'04710088412345',
				'4710088',
			] ) {
				expect( ( await search( code ) ).products, code ).toMatchObject( [
					{ name: 'Hoodie' },
				] );
			}
			expect( await search( 'hoddie' ) ).toMatchObject( {
				total: 3,
				interpretedAs: 'hoodie',
			} );
			expect( await search( 'Hoodie bursh' ) ).toMatchObject( {
				total: 1,
				interpretedAs: 'Hoodie brush',
			} );
			expect( await search( 'hoddie', { minPrice: 5000 } ) ).toMatchObject( {
				status: 'no_results',
				interpretedAs: 'hoodie',
			} );
			expect( await agent.call( 'search_posts', { keyword: 'warrenty' } ) ).toMatchObject( {
				total: 1,
				interpretedAs: 'warranty',
			} );
			for ( const keyword of [ 'WOO-HD-20418', '4710088412346', 'zepelin', 'hod' ] ) {
				const result = await search( keyword );
				expect( [ result.status, result.interpretedAs ], keyword ).toEqual( [
					'no_results',
					undefined,
				] );
			}
			expect( ( await search( '機械 咖啡' ) ).hint ).toMatch(
				/^No product has "咖啡"\. .*Traditional Chinese/
			);
			expect(
				( await search( 'hoodies', { sort: 'relevance' } ) ).products.map(
					( { name } ) => name
				)
			).toEqual( [ 'Hoodie', 'Hoodie cleaning brush', 'Beanie' ] );
		}
	} );
} );
