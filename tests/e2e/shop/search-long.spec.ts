import { addProducts, changeProduct } from '../../support/catalogue';
import { onEachDatabase } from '../../support/databases';
import { expect } from '../../support/fixtures';
import { buildIndex, indexProgress, insertBolts } from '../../support/search-index';

/** Gives each bolt 3,000 Chinese characters. Bolt 7 alone has 鸚鵡螺 at their end, and every second one 材質. */
const describeBolts = ( site ) =>
	site.php( `global $wpdb; mt_srand( 1 );
		foreach ( $wpdb->get_col( "SELECT ID FROM $wpdb->posts WHERE ID >= 10000" ) as $id ) {
			$text = implode( array_map( fn () => mb_chr( 0x5000 + mt_rand( 0, 3000 ) ), range( 1, 3000 ) ) );
			$wpdb->update( $wpdb->posts, [ 'post_content' => $text . ( $id % 2 ? '' : '材質' ) . ( 10007 == $id ? '鸚鵡螺 nautilus' : '' ) ], [ 'ID' => $id ] );
		}
		$wpdb->update( $wpdb->wc_product_meta_lookup, [ 'sku' => 'KB-1042' ], [ 'product_id' => 10590 ] );` );

const names = async ( agent, args ) =>
	( await agent.call( 'search_products', args ) ).products.map( ( { name } ) => name );

onEachDatabase( ( test ) => {
	test.beforeEach( ( { site } ) => site.addTestPlugin( 'short-statements' ) );

	test( 'long Chinese texts are searched with no index, while an old one is replaced, and after', async ( {
		agent,
		site,
	} ) => {
		test.slow();
		await insertBolts( site, 600 );
		await describeBolts( site );
		await site.php( `global $wpdb;
			$type = WebMCPLab\\Base\\Database::is_sqlite() ? 'varchar(64)' : 'varbinary(64)';
			$wpdb->query( "DROP TABLE IF EXISTS {$wpdb->prefix}webmcp_lab_words" );
			$wpdb->query( "CREATE TABLE {$wpdb->prefix}webmcp_lab_words (word $type NOT NULL, object_id bigint(20) unsigned NOT NULL,
				place tinyint(1) NOT NULL DEFAULT 0, PRIMARY KEY (word, object_id), KEY object_id (object_id))" );
			$wpdb->query( "INSERT INTO {$wpdb->prefix}webmcp_lab_words VALUES ('old', 10007, 2)" );
			update_option( 'webmcp_lab_index', [ 'format' => '1 with products', 'built_to' => 99999, 'swept_to' => null, 'complete' => true ] );` );
		await agent.open();
		const oneBatch = () => site.php( 'WebMCPLab\\Owner\\SearchIndex::builder()->work( 0 );' );
		for ( const stage of [ () => {}, oneBatch, buildIndex ] ) {
			await stage( site );
			expect( await names( agent, { keyword: 'BOLTS 577' } ) ).toEqual( [ 'Bolt 577' ] );
			expect( await names( agent, { keyword: 'kb10' } ) ).toEqual( [ 'Bolt 590' ] );
			expect( await names( agent, { keyword: '鸚鵡螺' } ) ).toEqual( [ 'Bolt 7' ] );
			expect(
				( await agent.call( 'search_products', { keyword: '長號' } ) ).incomplete
			).toBe( stage === buildIndex ? undefined : true );
		}
		for ( const keyword of [ '鹦鹉螺', '螺', 'nauti', 'nautilsu' ] ) {
			expect( await names( agent, { keyword } ), keyword ).toEqual( [ 'Bolt 7' ] );
		}
		// Of the even bolts, these cost 1.
		const cheapest = [ 0, 90, 180, 270, 360 ].map( ( n ) => `Bolt ${ n }` );
		expect( await names( agent, { keyword: '材質' } ) ).toEqual( cheapest );
		expect( await names( agent, { keyword: '材質', maxPrice: 40 } ) ).toEqual( cheapest );
		expect(
			await site.php( `global $wpdb; $table = "{$wpdb->prefix}webmcp_lab_words";
				return array_map( fn ( $sql ) => (int) $wpdb->get_var( "SELECT COUNT(*) FROM $sql" ), [
					"$table WHERE word = 'old'", "(SELECT 1 AS one FROM $table GROUP BY object_id HAVING COUNT(*) > 100 AND object_id >= 10000) large" ] );` )
		).toEqual( [ 0, 0 ] );
	} );

	test( 'a post of megabytes, or one that stops PHP, holds up no other, in 64 MB', async ( {
		agent,
		site,
	} ) => {
		test.slow();
		const [ , , { id } ] = await addProducts(
			site,
			{ name: 'Before', price: 1 },
			{ name: 'Deadly', price: 1, description: 'Hemlock [deadly]' },
			{ name: 'Epic', price: 1 },
			{ name: 'After', price: 1 }
		);
		await site.addPlugin(
			"add_shortcode( 'deadly', fn () => isset( $GLOBALS['test_order'] ) ? exit( 'null' ) : '' );"
		);
		await site.php(
			`global $wpdb; mt_srand( 1 );
			for ( $text = ''; strlen( $text ) < 3000000; $text .= mb_chr( 0x5000 + mt_rand( 0, 3000 ) ) );
			$wpdb->update( $wpdb->posts, [ 'post_content' => "$text 鸚鵡螺" ], [ 'ID' => $args ] );`,
			id
		);
		const run = () =>
			site.php( `$start = memory_get_usage();
				return WebMCPLab\\Owner\\SearchIndex::builder()->work( 60 ) ? memory_get_peak_usage() - $start : 0;` );
		const [ first, second, third ] = [ await run(), await run(), await run() ];
		expect( [ first, second ] ).toEqual( [ null, null ] );
		expect( third ).toBeGreaterThan( 0 );
		expect( third ).toBeLessThan( 64 * 2 ** 20 );
		const { indexed, total } = await indexProgress( site );
		expect( indexed ).toBe( total );
		await agent.open();
		for ( const [ keyword, name ] of Object.entries( {
			hemlock: 'Deadly',
			鸚鵡螺: 'Epic',
			after: 'After',
		} ) ) {
			expect( await names( agent, { keyword } ) ).toEqual( [ name ] );
		}
	} );

	test( 'a post whose stored text stops PHP is still found by its name and code', async ( {
		agent,
		site,
	} ) => {
		const [ { id } ] = await addProducts( site, { name: 'Foxglove', sku: 'FX-77', price: 1 } );
		await site.addPlugin(
			`add_filter( 'query', fn ( $sql ) => isset( $GLOBALS['test_order'] ) && preg_match( '/SUBSTR.post_content.*\\b${ id }\\b/s', $sql ) ? exit( 'null' ) : $sql );`
		);
		const ends = [];
		while ( ends.length < 5 && ! ends.at( -1 ) ) {
			ends.push(
				await site.php( 'return WebMCPLab\\Owner\\SearchIndex::builder()->work( 60 );' )
			);
		}
		expect( ends ).toEqual( [ null, null, null, true ] );
		await agent.open();
		for ( const keyword of [ 'foxglove', 'fx77' ] ) {
			expect( await names( agent, { keyword } ) ).toEqual( [ 'Foxglove' ] );
		}
	} );

	test( 'a change of price or stock indexes nothing, and a sweep writes no row that is right', async ( {
		site,
	} ) => {
		const [ lamp, shirt ] = await addProducts(
			site,
			{ name: 'Lamp', price: 5, manage_stock: true, stock_quantity: 1 },
			{ name: 'Shirt', options: { Size: [ 'M' ] }, variations: [ [ [ 'M' ], 5 ] ] }
		);
		await buildIndex( site );
		await changeProduct( site, lamp.id, { regular_price: '9', sale_price: '7' } );
		await site.php(
			`wc_update_product_stock( $args[0], 0 );
			$variation = wc_get_product( $args[1] );
			$variation->set_props( [ 'regular_price' => 8, 'stock_status' => 'outofstock' ] );
			$variation->save();`,
			[ lamp.id, shirt.variations[ 0 ] ]
		);
		const { indexed, total } = await indexProgress( site );
		expect( indexed ).toBe( total );
		expect(
			await site.php( `$writes = [];
				add_filter( 'query', function ( $sql ) use ( &$writes ) {
					preg_match( '/^(REPLACE INTO|DELETE FROM) \\w+words/', $sql ) && $writes[] = $sql;
					return $sql;
				} );
				do_action( 'webmcp_lab_sweep_index' );
				return $writes;` )
		).toEqual( [] );
	} );

	test( 'a query that did not run is no empty answer, and no finished index', async ( {
		agent,
		site,
	} ) => {
		const drop = ( pattern ) =>
			site.addPlugin(
				`add_filter( 'query', fn ( $sql ) => preg_match( '/${ pattern }/s', $sql ) ? '' : $sql );`
			);
		const allow = await drop( '^REPLACE INTO .*made-from' );
		await site.php(
			"try { do_action( 'webmcp_lab_index' ); } catch ( Exception $failure ) {}"
		);
		expect( ( await indexProgress( site ) ).indexed ).toBe( 0 );
		await allow();
		await buildIndex( site );
		await agent.open();
		expect( await names( agent, { keyword: '鍵盤' } ) ).toHaveLength( 3 );
		await drop( 'grouped WHERE' );
		expect( await agent.call( 'search_products', { keyword: '鍵盤' } ) ).toMatchObject( {
			status: 'unavailable',
		} );
	} );

	test( 'a cart and a history hold more than one statement could', async ( { agent, site } ) => {
		test.slow();
		await insertBolts( site, 45 );
		await agent.open();
		const ids = Array.from( { length: 45 }, ( _, n ) => 10_000 + n ).filter(
			( id ) => id % 10
		);
		for ( const productId of ids ) {
			expect(
				await agent.call( 'add_to_cart', { productId, requestId: `r${ productId }` } )
			).toMatchObject( { status: 'ok' } );
		}
		await agent.storeApi( 'cart/add-item', { id: 10_001, quantity: 1 } );
		expect( await agent.serverQuantities() ).toEqual( {
			...Object.fromEntries( ids.map( ( id ) => [ id, 1 ] ) ),
			10_001: 2,
		} );

		const body = JSON.stringify( '長\'\\"%s\n\0'.repeat( 60_000 ) );
		expect(
			await site.php(
				`$store = new WebMCPLab\\Owner\\History\\Store();
				$id = $store->save( 'run', 'key', '{}', $args, false )['id'];
				return $store->bodies( 'run', [ $id ] )->$id === $args;`,
				body
			)
		).toBe( true );
		expect(
			await site.php(
				`global $wpdb; return $wpdb->get_col( "SELECT option_name FROM $wpdb->options WHERE option_name LIKE 'webmcp_lab_piece%'" );`
			)
		).toEqual( [] );
	} );
} );
