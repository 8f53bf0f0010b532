import type { TestSite } from './test-site';

/** Runs the index's job until nothing is left, as WP-Cron would. */
export const buildIndex = ( site: TestSite ) =>
	site.php( 'while ( ! WebMCPLab\\Owner\\SearchIndex::builder()->work( 60 ) );' );

export const indexProgress = ( site: TestSite ) =>
	site.php( 'return WebMCPLab\\Owner\\SearchIndex::builder()->progress();' );

/** Inserts simple products with SQL, as a migration does. Product n is "Bolt n", at 1 + n * 7 % 45. */
export const insertBolts = ( site: TestSite, count: number ) =>
	site.php(
		`global $wpdb;
		foreach ( array_chunk( range( 0, $args - 1 ), 100 ) as $numbers ) {
			$rows = fn ( $row ) => implode( ',', array_map( fn ( $n ) => $row( 10000 + $n, $n, 1 + $n * 7 % 45, $n % 10 ? 'instock' : 'outofstock' ), $numbers ) );
			$wpdb->query( "INSERT INTO $wpdb->posts (ID, post_type, post_status, post_title, post_name, post_content, post_excerpt, to_ping, pinged, post_content_filtered, post_date, post_date_gmt) VALUES "
				. $rows( fn ( $id, $n ) => "($id, 'product', 'publish', 'Bolt $n', 'bolt-$n', '', '', '', '', '', '2020-01-01', '2020-01-01')" ) );
			$wpdb->query( "INSERT INTO $wpdb->postmeta (post_id, meta_key, meta_value) VALUES "
				. $rows( fn ( $id, $n, $price, $stock ) => "($id, '_price', '$price'), ($id, '_regular_price', '$price'), ($id, '_stock_status', '$stock')" ) );
			$wpdb->query( "INSERT INTO $wpdb->wc_product_meta_lookup (product_id, min_price, max_price, stock_status) VALUES "
				. $rows( fn ( $id, $n, $price, $stock ) => "($id, $price, $price, '$stock')" ) );
		}`,
		count
	);
