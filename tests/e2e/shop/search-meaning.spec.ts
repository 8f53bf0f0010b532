import queries from '../../fixtures/shoppers-queries.json';
import { addPosts, addProducts } from '../../support/catalogue';
import { expect, test } from '../../support/fixtures';
import { buildIndex } from '../../support/search-index';

const STAGES = [ () => {}, buildIndex ];

test( 'the words as typed come before their pieces, and those before a mention', async ( {
	agent,
	site,
} ) => {
	await addProducts(
		site,
		{ name: '馬克杯', price: 50, description: '泡茶包剛剛好' },
		{ name: '文山包種', price: 100, in: [ '茶葉' ] },
		{ name: '紅茶包 20 入', price: 300 },
		{ name: '洋甘菊', price: 200, in: [ '茶包' ] },
		{ name: '水果刀 附手機吊繩', price: 10, in: [ '貝殼' ] },
		{ name: '透明手機殼', price: 400 },
		{ name: 'Cable', price: 5, sku: 'BT-300' },
		{ name: 'Speaker', price: 900, sku: 'BT-3' }
	);
	await agent.open();
	const search = async ( args ) =>
		( await agent.call( 'search_products', args ) ).products.map(
			( { name, looseMatch, mentionOnly } ) =>
				name + ( looseMatch ? '~' : '' ) + ( mentionOnly ? '?' : '' )
		);
	for ( const stage of STAGES ) {
		await stage( site );
		expect( await search( { keyword: '茶包' } ) ).toEqual( [
			'洋甘菊',
			'紅茶包 20 入',
			'文山包種~',
			'馬克杯?',
		] );
		expect( await search( { keyword: '茶包', sort: 'price_desc' } ) ).toEqual( [
			'紅茶包 20 入',
			'洋甘菊',
			'文山包種~',
			'馬克杯?',
		] );
		expect( await search( { keyword: '手機殼' } ) ).toEqual( [
			'透明手機殼',
			'水果刀 附手機吊繩~',
		] );
		expect( await search( { keyword: 'bt-3', limit: 2 } ) ).toEqual( [ 'Speaker', 'Cable' ] );
		expect( await search( { keyword: '手機 殼' } ) ).toEqual( [
			'水果刀 附手機吊繩',
			'透明手機殼',
		] );
	}
} );

test( 'hundreds of hits are counted exactly, and each page is in order', async ( {
	agent,
	site,
} ) => {
	const prices = Array.from( { length: 260 }, ( _, place ) => 100 + ( ( place * 37 ) % 260 ) );
	await addProducts(
		site,
		...prices.map( ( price ) => ( { name: `保溫瓶 ${ price }`, price } ) ),
		{ name: '保溫袋 溫瓶器', price: 9000 },
		{ name: '保溫瓶 hidden', price: 9000, catalog_visibility: 'hidden' },
		{ name: '保溫瓶 套組', options: { Size: [ 'S' ] }, variations: [ [ [ 'S' ], 8000 ] ] }
	);
	await STAGES.at( -1 )( site );
	await agent.open();
	for ( const page of [ 1, 30 ] ) {
		const found = await agent.call( 'search_products', { keyword: '保溫', limit: 5, page } );
		expect( [ found.total, found.totalIsEstimate ] ).toEqual( [ 262, undefined ] );
		expect( found.products.map( ( { price } ) => price ) ).toEqual(
			prices.toSorted().slice( 5 * page - 5, 5 * page )
		);
	}
} );

test( 'a hit names the one variation that is left, which is all that an add needs', async ( {
	agent,
	site,
} ) => {
	const [ { id, variations } ] = await addProducts( site, {
		name: 'Parka',
		options: { Color: [ 'Black', 'Red' ], Size: [ 'M', 'L' ] },
		variations: [
			[ [ 'Black', 'M' ], 10 ],
			[ [ 'Black', 'L' ], 20 ],
			[ [ 'Red', '' ], 30 ],
		],
	} );
	await agent.open();
	const hit = async ( args ) =>
		( await agent.call( 'search_products', { keyword: 'parka', ...args } ) ).products[ 0 ];
	expect( await hit( { color: 'black' } ) ).not.toHaveProperty( 'variationId' );
	for ( const [ color, variation ] of [
		[ 'Black', variations[ 1 ] ],
		[ 'Red', variations[ 2 ] ],
	] ) {
		const { variationId, options } = await hit( { color, size: 'large' } );
		expect( [ variationId, options ] ).toEqual( [ variation, { Color: color, Size: 'L' } ] );
		await agent.call( 'add_to_cart', {
			productId: id,
			variationId,
			options: Object.entries( options ).map( ( [ name, value ] ) => ( { name, value } ) ),
		} );
	}
	expect( await agent.serverQuantities() ).toEqual( {
		[ variations[ 1 ] ]: 1,
		[ variations[ 2 ] ]: 1,
	} );
} );

test( 'what a shortcode, a pattern, a tab or a field puts on the page is found, and nothing that it keeps off', async ( {
	agent,
	site,
} ) => {
	await site.addPlugin( `
		add_shortcode( 'origin', fn () => current_user_can( 'manage_options' ) ? 'Wholesaler' : 'From Alishan' );
		add_filter( 'the_content', fn ( $html ) => $html . '<p>' . get_post_meta( get_the_ID(), '_care', true ) );
		add_filter( 'woocommerce_product_tabs', fn ( $tabs ) => $tabs + [ 'more' => [ 'title' => 'More', 'priority' => 50,
			'callback' => fn () => print( 'Tabbed' === $GLOBALS['product']->get_name() ? 'Dishwasher safe' : '' ) ] ] );` );
	const pattern = await site.php(
		"return wp_insert_post( [ 'post_type' => 'wp_block', 'post_status' => 'publish', 'post_content' => '<p>Lifetime guarantee</p>' ] );"
	);
	await addProducts(
		site,
		{ name: 'Coded', price: 1, description: 'Tea. [origin]' },
		{ name: 'Tabbed', price: 1, description: 'Porcelain' },
		{
			name: 'Fielded',
			price: 1,
			meta_data: [
				{ key: '_care', value: 'Oil it monthly' },
				{ key: 'supplier', value: 'Acme' },
			],
		},
		{ name: 'Shelf', price: 1, options: { Color: [ 'Black\r\nWalnut\r\nOak' ] } }
	);
	await addPosts( site, {
		post_title: 'Promise',
		post_content: `<!-- wp:block {"ref":${ pattern }} /-->`,
	} );
	await agent.open();
	const names = async ( args ) =>
		( await agent.call( 'search_products', args ) ).products.map( ( { name } ) => name );
	for ( const stage of STAGES ) {
		await stage( site );
		for ( const [ keyword, found ] of Object.entries( {
			alishan: [ 'Coded' ],
			'porcelain dishwasher': [ 'Tabbed' ],
			monthly: [ 'Fielded' ],
			acme: [],
			wholesaler: [],
		} ) ) {
			expect.soft( await names( { keyword } ), keyword ).toEqual( found );
		}
		expect( await names( { color: 'walnut' } ) ).toEqual( [ 'Shelf' ] );
		expect(
			( await agent.call( 'search_posts', { keyword: 'lifetime' } ) ).posts
		).toMatchObject( [ { title: 'Promise' } ] );
	}
} );

test( 'synonyms that release 0.2.0 kept in the settings open whole, and no page loads them', async ( {
	agent,
	site,
	page,
} ) => {
	const synonyms = [
		...Array.from( { length: 5000 }, ( _, n ) => `甲${ n }, 乙${ n }` ),
		'clacker, 鍵盤',
	].join( '\n' );
	await site.php(
		`global $wpdb;
		$wpdb->update( $wpdb->options, [ 'option_value' => serialize( [ 'synonyms' => $args ] + get_option( 'webmcp_lab_settings' ) ) ], [ 'option_name' => 'webmcp_lab_settings' ] );`,
		synonyms
	);
	await site.addTestPlugin( 'short-statements' );
	await agent.open();
	expect( ( await agent.call( 'search_products', { keyword: 'clacker' } ) ).total ).toBe( 3 );
	expect(
		await site.php( "return str_contains( serialize( wp_load_alloptions() ), 'clacker' );" )
	).toBe( false );
	await agent.logIn();
	await page.goto( `${ site.url }/wp-admin/tools.php?page=webmcp-lab&tab=settings` );
	await expect( page.getByLabel( 'Synonyms' ) ).toHaveValue( synonyms );
} );

test( 'a category with thousands below it is searched whole where long statements are dropped', async ( {
	agent,
	site,
} ) => {
	await addProducts(
		site,
		{ name: 'Wiper', price: 5, in: [ 'Parts' ] },
		{ name: 'Jack', price: 900, in: [ 'Parts' ] }
	);
	// Each product is filed under two models that lie far apart, and the later a model, the cheaper.
	await site.php( `global $wpdb;
		$parts = get_term_by( 'name', 'Parts', 'product_cat' )->term_id;
		foreach ( array_chunk( range( 1000001, 1002000 ), 200 ) as $ids ) {
			$wpdb->query( "INSERT INTO $wpdb->terms (term_id, name, slug) VALUES " . implode( ',', array_map( fn ( $id ) => "($id, 'Model $id', 'model-$id')", $ids ) ) );
			$wpdb->query( "INSERT INTO $wpdb->term_taxonomy (term_taxonomy_id, term_id, taxonomy, description, parent) VALUES " . implode( ',', array_map( fn ( $id ) => "($id, $id, 'product_cat', '', $parts)", $ids ) ) );
		}
		clean_taxonomy_cache( 'product_cat' );
		foreach ( range( 1, 20 ) as $n ) {
			$product = new WC_Product_Simple();
			$product->set_props( [ 'name' => "Brake $n", 'regular_price' => 100 - $n, 'category_ids' => [ 1000000 + $n * 100, 1002001 - $n * 90 ] ] );
			$product->save();
		}` );
	await site.addTestPlugin( 'short-statements' );
	await agent.open();
	for ( const stage of STAGES ) {
		await stage( site );
		expect(
			await agent.call( 'search_products', { category: 'Parts', limit: 2 } )
		).toMatchObject( { total: 22, products: [ { name: 'Wiper' }, { name: 'Brake 20' } ] } );
		expect(
			await agent.call( 'search_products', {
				category: 'model',
				keyword: 'brake',
				limit: 3,
				page: 2,
			} )
		).toMatchObject( { total: 20, products: [ { price: 83 }, { price: 84 }, { price: 85 } ] } );
	}

	const shelves = await site.php( 'return WebMCPLab\\Owner\\Evals\\Shelves::read();' );
	const { products } = shelves.find( ( { category } ) => category === 'Parts' );
	expect( products.slice( 0, 3 ).map( ( { price } ) => price ) ).toEqual( [ 5, 80, 81 ] );
} );

test.describe( 'on a catalogue that it was not tuned on', () => {
	test.use( { siteOptions: { demo: false } } );

	test( 'the meant product comes first for nine queries of ten', async ( {
		agent,
		site,
		page,
	} ) => {
		test.slow();
		await site.setOptions( { woocommerce_coming_soon: 'no' } );
		await addProducts(
			site,
			...queries.products.map( ( [ name, price, category, description ]: any ) => ( {
				name,
				price,
				description,
				in: [ category ],
			} ) )
		);
		await buildIndex( site );
		await agent.open();
		const missed = { tools: [], storeApi: [] };
		for ( const [ keyword, meant ] of Object.entries( queries.meant ) ) {
			const storeApi = await page.request.get( site.url, {
				params: {
					rest_route: '/wc/store/v1/products',
					search: keyword,
					orderby: 'price',
					order: 'asc',
				},
			} );
			const firsts = {
				tools: ( await agent.call( 'search_products', { keyword } ) ).products[ 0 ],
				storeApi: ( await storeApi.json() )[ 0 ],
			};
			for ( const [ way, first ] of Object.entries( firsts ) ) {
				missed[ way ].push(
					...( first?.name === meant ? [] : [ `${ keyword }: ${ first?.name }` ] )
				);
			}
		}
		console.log(
			`Of 60, the tools missed ${ missed.tools.length } (${ missed.tools }), the Store API ${ missed.storeApi.length }.`
		);
		expect( missed.tools.length ).toBeLessThanOrEqual( 6 );
	} );
} );
