<?php
/**
 * Prints, as JSON, what the search index costs: to `build` it, or to `save` products with and without it.
 * With `posts`, it first adds 20,000 posts.
 */

declare( strict_types=1 );

use WebMCPLab\Base\Database;
use WebMCPLab\Index\Table;
use WebMCPLab\Owner\SearchIndex;

$_SERVER['HTTP_HOST'] = 'localhost';
require getcwd() . '/wp-load.php';

$db   = Database::wpdb();
$task = $argv[1] ?? '';
$time = static function ( callable $work ): float {
	$start = microtime( true );
	$work();
	return ( microtime( true ) - $start ) * 1000;
};

if ( 'save' === $task ) {
	$samples = array( array(), array() );
	for ( $round = 0; $round < 400; $round++ ) {
		$product = new WC_Product_Simple( 1000 + 5 * ( 1 + $round % 4 ) );
		$side    = ( $round + intdiv( $round, 4 ) ) % 2;
		remove_all_filters( 'pre_option_' . Table::OPTION );
		if ( $side ) {
			add_filter( 'pre_option_' . Table::OPTION, '__return_zero' );
		}
		$product->set_name( "Saved $round" );
		$product->set_regular_price( (string) ( 300 + $round ) );
		$samples[ $side ][] = $time(
			static function () use ( $product ): void {
				$product->save();
				// What the end of the request would do.
				do_action( 'webmcp_lab_before_indexing' );
			}
		);
	}
	echo wp_json_encode( $samples );
	exit;
}

if ( 'posts' === $task ) {
	$text = str_repeat( '<p>泡茶的水溫與時間都會影響風味。Brewing well takes fresh water and a little patience.</p>', 20 );
	Database::rows(
		"INSERT INTO $db->posts (post_title, post_name, post_content, post_excerpt, to_ping, pinged,
		post_content_filtered, post_date, post_date_gmt)
		SELECT CONCAT('Note ', seq), CONCAT('note-', seq), '$text', '', '', '', '',
	NOW() - INTERVAL seq HOUR, NOW() - INTERVAL seq HOUR FROM seq_1_to_20000"
	);
}
// Seeding takes ids below those that are indexed already.
Table::start_over();
$took = $time( static fn () => SearchIndex::builder()->work( 3600 ) );
Database::rows( 'ANALYZE TABLE ' . Table::name() );
$size = Database::rows( 'SHOW TABLE STATUS LIKE ' . Database::quote( Table::name() ) )[0];
echo wp_json_encode(
	array(
		'seconds'   => round( $took / 1000 ),
		'rows'      => (int) Database::rows( 'SELECT COUNT(*) FROM ' . Table::name() )[0][0],
		'megabytes' => round( ( (int) $size[6] + (int) $size[8] ) / 2 ** 20 ),
		'memory'    => round( memory_get_peak_usage() / 2 ** 20 ),
	)
);
