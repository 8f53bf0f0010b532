import fc from 'fast-check';
import { addProducts, changeProduct } from '../../support/catalogue';
import { onEachDatabase } from '../../support/databases';
import { expect } from '../../support/fixtures';
import { buildIndex, indexProgress, insertBolts } from '../../support/search-index';

const WORDS = [
	'烏龍茶',
	'乌龙',
	'黑色',
	'茶',
	'T-Shirt',
	'tshirts',
	'sweatshirt',
	'shirt',
	'tea pot',
	'teapot',
	'5 m',
	'0.5m',
	'Café',
	'AB-123',
	'ab1',
	'★',
	'hoodie',
	'hoddie',
	'Navy Blue',
	'blue',
	'ｷｰﾎﾞｰﾄﾞ',
	'キーボード'.normalize( 'NFD' ),
	'유리'.normalize( 'NFD' ),
	'유리',
	'والعسل',
	'عسل',
	'茶\u200b包',
	'包種',
	'烏龍\u200b茶',
	'𠮷野家',
];
const word = fc.constantFrom( ...WORDS );
const text = fc.array( word, { minLength: 1, maxLength: 3 } ).map( ( words ) => words.join( ' ' ) );
const edit = fc.record( {
	kind: fc.constantFrom(
		'create',
		'create',
		'rest',
		'sku',
		'variation',
		'category',
		'rename',
		'unfile',
		'draft',
		'delete',
		'post',
		'sql',
		'field',
		'price'
	),
	wrapping: fc.constantFrom( 'none', 'none', 'Chinese', 'English', 'shortcode' ),
	pick: fc.nat( 50 ),
	text,
	more: text,
	then: fc.constantFrom( 'nothing', 'one batch', 'all', 'all' ),
} );

const APPLY = `
	[ 'kind' => $kind, 'pick' => $pick, 'text' => $text, 'more' => $more, 'then' => $then, 'wrapping' => $wrapping ] = $args;
	$run = fn ( $sign ) => implode( array_map( $sign, range( $pick, $pick + 3000 ) ) );
	$prose = [
		'none' => $more,
		'Chinese' => $run( fn ( $n ) => mb_chr( 0x5000 + $n * $n % 997 ) ) . "，$more",
		'English' => "$more, " . $run( fn ( $n ) => ' q' . strtr( (string) ( $n % 400 ), '0123456789', 'bcdfgjklmp' ) ),
		'shortcode' => 'field' === $kind ? $more : '[hex]' . bin2hex( $more ) . '[/hex]',
	][ $wrapping ];
	$among = fn ( $list ) => $list ? $list[ $pick % count( $list ) ] : 0;
	$ids = fn ( $type ) => get_posts( [ 'post_type' => $type, 'post_status' => 'any', 'fields' => 'ids', 'numberposts' => -1, 'orderby' => 'ID' ] );
	$id = $among( $ids( 'product' ) );
	$term = $among( get_terms( [ 'taxonomy' => [ 'product_cat', 'product_tag' ], 'hide_empty' => false, 'orderby' => 'id' ] ) );
	$builder = WebMCPLab\\Owner\\SearchIndex::builder();
	$save = function ( $product, $props ) { $product->set_props( $props ); $product->save(); };
	switch ( $kind ) {
		case 'create': $save( new WC_Product_Simple(), [ 'name' => $text, 'description' => $prose, 'regular_price' => $pick ] ); break;
		case 'rest': $request = new WP_REST_Request( 'PUT', "/wc/v3/products/$id" ); $request->set_body_params( [ 'name' => $text, 'tags' => [ [ 'name' => $more ] ] ] ); rest_do_request( $request ); break;
		case 'field': update_post_meta( $id, 'care', [ 'text' => $prose ] ); break;
		case 'price': $save( wc_get_product( $id ), [ 'regular_price' => $pick ] ); break;
		case 'sku': $save( wc_get_product( $id ), [ 'sku' => "$text $id" ] ); break;
		case 'variation': $variation = wc_get_product( $among( $ids( 'product_variation' ) ) ); $variation && $save( $variation, [ 'sku' => "$text {$variation->get_id()}" ] ); break;
		case 'category': $made = wp_insert_term( "$text $pick", 'product_cat', [ 'parent' => 'product_cat' === $term->taxonomy ? $term->term_id : 0 ] ); is_wp_error( $made ) || wp_set_object_terms( $id, $made['term_id'], 'product_cat' ); break;
		case 'rename': wp_update_term( $term->term_id, $term->taxonomy, [ 'name' => $text ] ); break;
		case 'unfile': wp_delete_term( $term->term_id, $term->taxonomy ); break;
		case 'draft': wp_update_post( [ 'ID' => $id, 'post_status' => 'publish' === get_post_status( $id ) ? 'draft' : 'publish' ] ); break;
		case 'delete': wp_delete_post( $id, true ); break;
		case 'post': wp_insert_post( [ 'ID' => $pick % 2 ? $among( $ids( 'post' ) ) : 0, 'post_title' => $text, 'post_content' => $prose, 'post_status' => 'publish' ] ); break;
		case 'sql': $GLOBALS['wpdb']->update( $GLOBALS['wpdb']->posts, [ 'post_title' => $text ], [ 'ID' => $id ] ); do_action( 'webmcp_lab_sweep_index' ); break;
	}
	'nothing' === $then || $builder->work( 'all' === $then ? 60 : 0 );`;

/** Each search's answer with the index, and with every post read. */
const COMPARE = `
	wp_set_current_user( 0 );
	$all = fn () => array_map( function ( $search ) {
		$request = new WP_REST_Request();
		$request->set_query_params( $search[1] + [ 'limit' => 20, 'page' => 1 ] );
		$answer = "WebMCPLab\\\\Answers\\\\$search[0]";
		try {
			return ( new $answer( new WebMCPLab\\Pages\\ListingPage( 'shop', $request ) ) )->answer( $request );
		} catch ( WebMCPLab\\Base\\Failure $failure ) {
			return $failure->to_array();
		}
	}, $args );
	$indexed = $all();
	add_filter( 'pre_option_webmcp_lab_index', fn () => [] );
	return [ $indexed, $all() ];`;

const PRODUCTS = 'SearchProducts';
const names = async ( agent, args ) =>
	( await agent.call( 'search_products', args ) ).products.map( ( { name } ) => name );

onEachDatabase( ( test ) => {
	test( 'after any sequence of edits, the indexed search equals the plain scan', async ( {
		site,
	} ) => {
		const numRuns = process.env.WEBMCP_LAB_LONG ? 400 : 40;
		test.setTimeout( 60_000 + numRuns * 5000 );
		const keywords = fc.sample(
			fc.array( fc.oneof( word, word, text ), { minLength: 3, maxLength: 3 } ),
			{ seed: 13, numRuns }
		);
		let hits = 0;
		await site.addPlugin( `add_shortcode( 'hex', fn ( $_, $text ) => hex2bin( $text ) );
			add_filter( 'the_content', fn ( $html ) => $html . '<p>' . ( get_post_meta( get_the_ID(), 'care', true )['text'] ?? '' ), 1 );` );
		await buildIndex( site );
		for ( const [ step, next ] of fc
			.sample( edit, { seed: 13, numRuns, unbiased: true } )
			.entries() ) {
			await site.php( APPLY, next );
			const searches = [
				...[ next.text, ...keywords[ step ] ].map( ( keyword ) => [
					PRODUCTS,
					{ keyword },
				] ),
				[ PRODUCTS, { color: keywords[ step ][ 0 ] } ],
				[ 'SearchPosts', { keyword: next.more } ],
			];
			const [ indexed, scanned ] = await site.php( COMPARE, searches );
			// A quote is signed with its time.
			const unsigned = ( answers ) =>
				answers.map( ( answer ) => ( { ...answer, quote: answer.quote?.ids } ) );
			expect( unsigned( indexed ), JSON.stringify( [ step, next, searches ] ) ).toEqual(
				unsigned( scanned )
			);
			hits += indexed.filter( ( { total } ) => total ).length;
		}
		expect( hits ).toBeGreaterThan( numRuns * 2 );
	} );

	test( 'a large shop is searched rightly before, during and after the build', async ( {
		agent,
		site,
	} ) => {
		await insertBolts( site, 2400 );
		await agent.open();
		const all = Array.from( { length: 2400 }, ( _, n ) => ( {
			n,
			price: 1 + ( ( n * 7 ) % 45 ),
		} ) );
		const expected = ( bolts, from = 0 ) =>
			bolts.slice( from, from + 5 ).map( ( { n } ) => `Bolt ${ n }` );
		const cheapest = [ ...all ].sort( ( a, b ) => a.price - b.price );
		const bounded = cheapest.filter( ( { n, price } ) => n % 10 && price >= 10 && price <= 19 );
		const stages = [
			() => {},
			() =>
				site.php(
					'foreach ( range( 1, 6 ) as $_ ) WebMCPLab\\Owner\\SearchIndex::builder()->work( 0 );'
				),
			buildIndex,
		];
		const shares = [];

		for ( const stage of stages ) {
			await stage( site );
			const { indexed, total } = await indexProgress( site );
			shares.push( Math.ceil( ( 2 * indexed ) / total ) / 2 );
			expect( await names( agent, { keyword: 'bolt 1234' } ) ).toEqual( [ 'Bolt 1234' ] );
			expect( await agent.call( 'search_products', { keyword: 'bolts' } ) ).toMatchObject( {
				total: 2400,
				nextPage: 2,
			} );
			expect( await names( agent, { keyword: 'bolts', page: 30 } ) ).toEqual(
				expected( cheapest, 145 )
			);
			const search = { minPrice: 10, maxPrice: 19, inStock: true };
			expect( await agent.call( 'search_products', search ) ).toMatchObject( {
				total: bounded.length,
			} );
			expect( await names( agent, search ) ).toEqual( expected( bounded ) );
			expect( await names( agent, { keyword: 'bolt', sort: 'price_desc' } ) ).toEqual(
				expected( [ ...all ].sort( ( a, b ) => b.price - a.price ) )
			);
		}
		expect( shares ).toEqual( [ 0, 0.5, 1 ] );
		expect( ( await agent.call( 'search_products' ) ).totalIsEstimate ).toBeUndefined();
		expect( await agent.call( 'search_products', { page: 9999, limit: 20 } ) ).toMatchObject( {
			status: 'invalid_input',
			code: 'page_too_deep',
		} );
		expect( ( await agent.call( 'search_products', { maxPrice: 0.5 } ) ).hint ).toMatch(
			/Without the price bounds: over 1000 found, from 1\./
		);

		await site.addPlugin(
			"add_filter( 'woocommerce_product_get_price', fn ( $price ) => $price * 100 );"
		);
		expect(
			await agent.call( 'search_products', { keyword: 'bolt', minPrice: 2000 } )
		).toMatchObject( {
			products: Array( 5 ).fill( { price: 2000 } ),
			incomplete: true,
			note: expect.stringContaining( 'may be incomplete' ),
		} );
	} );

	test( 'the cheapest of more products than are fetched come first, and all are counted', async ( {
		agent,
		site,
	} ) => {
		const before = await agent.open().then( () => agent.call( 'search_products' ) );
		await insertBolts( site, 6000 );
		await agent.open();
		const { total, products } = await agent.call( 'search_products', { page: 2 } );
		expect( [ total, products.map( ( { name } ) => name ) ] ).toEqual( [
			before.total + 6000,
			[ 225, 270, 315, 360, 405 ].map( ( n ) => `Bolt ${ n }` ),
		] );
	} );

	test( 'a bound on hundreds of candidates gives an exact total, with a product that the lookup table lacks', async ( {
		agent,
		site,
	} ) => {
		await insertBolts( site, 450 );
		await site.php(
			'global $wpdb; $wpdb->delete( $wpdb->wc_product_meta_lookup, [ "product_id" => 10045 ] );'
		);
		await buildIndex( site );
		await agent.open();
		// Each price from 1 to 45 is that of ten bolts.
		const found = await agent.call( 'search_products', {
			keyword: 'bolt',
			maxPrice: 3,
			limit: 2,
		} );
		expect( found ).toMatchObject( {
			total: 30,
			products: [ { name: 'Bolt 0' }, { name: 'Bolt 45' } ],
		} );
		expect( found.totalIsEstimate ).toBeUndefined();
	} );

	test( 'two words find the same products however common each is', async ( { agent, site } ) => {
		await addProducts(
			site,
			{ name: 'Hex Bolt', price: 3 },
			{ name: 'Hex Nut', price: 1, description: 'It fits any bolt.' },
			{ name: 'Eye Bolt', price: 2, description: 'It needs no hex key.' },
			{ name: 'Hex Key', price: 1 },
			{ name: 'Door Bolt', price: 1 }
		);
		await buildIndex( site );
		await agent.open();
		// Rows of posts that do not exist make a word common, and add no hit.
		for ( const [ common, count ] of [
			[ 'bolt', 10_500 ],
			[ 'hex', 1500 ],
			[ 'hex', 10_500 ],
		] ) {
			await site.php(
				`global $wpdb;
				foreach ( array_chunk( range( 900001, 900000 + $args[1] ), 500 ) as $ids ) {
					$wpdb->query( "INSERT IGNORE INTO {$wpdb->prefix}webmcp_lab_words (word, object_id) VALUES " . implode( ',', array_map( fn ( $id ) => "('$args[0]', $id)", $ids ) ) );
				}`,
				[ common, count ]
			);
			expect( await agent.call( 'search_products', { keyword: 'bolt hex' } ) ).toMatchObject(
				{
					total: 3,
					products: [
						{ name: 'Hex Bolt' },
						{ name: 'Hex Nut', mentionOnly: true },
						{ name: 'Eye Bolt', mentionOnly: true },
					],
				}
			);
		}
	} );

	test( 'a stale or lost index shows nothing wrong, and another engine may supply the candidates', async ( {
		agent,
		site,
	} ) => {
		const [ lamp, hidden ] = await addProducts(
			site,
			{ name: 'Lamp one', price: 5 },
			{ name: 'Lamp two', price: 6 },
			{ name: 'Lamp three', price: 7 }
		);
		await buildIndex( site );
		await agent.open();
		await changeProduct( site, lamp.id, { regular_price: '9' } );
		await site.php(
			"global $wpdb; $wpdb->update( $wpdb->posts, [ 'post_status' => 'draft' ], [ 'ID' => $args ] );",
			hidden.id
		);
		expect( await names( agent, { keyword: 'lamp' } ) ).toEqual( [ 'Lamp three', 'Lamp one' ] );

		const remove = await site.addPlugin(
			`add_filter( 'webmcp_lab_search_candidates', fn () => [ ${ lamp.id }, ${ hidden.id }, 101 ] );`
		);
		expect( await names( agent, { keyword: 'lamp' } ) ).toEqual( [ 'Lamp one' ] );
		await remove();

		await site.php(
			'global $wpdb; $wpdb->query( "DROP TABLE {$wpdb->prefix}webmcp_lab_words" );'
		);
		await changeProduct( site, lamp.id, { name: 'Lamp four' } );
		expect( await names( agent, { keyword: 'lamp' } ) ).toEqual( [
			'Lamp three',
			'Lamp four',
		] );
		await site.php( "do_action( 'webmcp_lab_index' );" );
		const { indexed, total } = await indexProgress( site );
		expect( indexed ).toBe( total );
	} );
} );
