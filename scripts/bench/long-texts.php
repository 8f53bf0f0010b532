<?php
/**
 * For the catalogue with long descriptions. `describe` gives 3,000 Chinese characters to each seeded product that
 * lacks them. The other tasks print, as JSON, what they cost.
 */

declare( strict_types=1 );

use WebMCPLab\Base\Database;
use WebMCPLab\Index\Table;
use WebMCPLab\Owner\SearchIndex;

$task = $argv[1] ?? '';

$_SERVER['HTTP_HOST'] = 'localhost';
if ( 'edit-without' === $task ) {
	$_SERVER['HTTP_X_WITHOUT_PLUGIN'] = '1';
}
require getcwd() . '/wp-load.php';

$db    = $GLOBALS['wpdb'];
$start = microtime( true );

if ( 'describe' === $task ) {
	// phpcs:disable WordPress.WP.AlternativeFunctions -- Seeded, for the same text in every run.
	mt_srand( 28 );
	// Any of 3,500 characters at random, so that hardly a pair comes twice: the worst case for the index.
	$signs = array_map( static fn ( int $place ): string => mb_chr( 0x4E00 + 3 * $place ), range( 0, 3499 ) );
	foreach ( Database::numbers(
		"SELECT ID FROM $db->posts WHERE post_type = 'product' AND ID > 1000 AND LENGTH(post_content) < 3000"
	) as $product ) {
		$text = '<p>嚴選材質' . ( $product % 250 ? '' : '，附贈馬克杯' ) . ( 1210 === $product ? '，鸚鵡螺' : '' );
		for ( $place = 1; $place < 2990; $place++ ) {
			$text .= $place % 20 ? $signs[ mt_rand( 0, 3499 ) ] : ( $place % 300 ? '，' : '</p><p>' );
		}
		$db->update( $db->posts, array( 'post_content' => "$text</p>" ), array( 'ID' => $product ) );
	}
	Table::start_over();
	exit;
}

if ( str_starts_with( $task, 'edit' ) ) {
	foreach ( range( 1, 250 ) as $number ) {
		$product = $number % 5 ? new WC_Product_Simple( 1000 + 5 * $number ) : null;
		$product && $product->set_regular_price( (string) wp_rand( 300, 4000 ) );
		$product && $product->save();
	}
	do_action( 'webmcp_lab_before_indexing' );
	echo wp_json_encode( ( microtime( true ) - $start ) * 1000 );
	exit;
}

$waiting = count( (array) Table::waiting_ids( 1000 ) );
'sweep' === $task && Table::change_state( array( 'swept_to' => 0 ) );
SearchIndex::builder()->work( 3600 );
$seconds = microtime( true ) - $start;
Database::rows( 'ANALYZE TABLE ' . Table::name() );
$size = Database::rows( 'SHOW TABLE STATUS LIKE ' . Database::quote( Table::name() ) )[0];
echo wp_json_encode(
	array(
		'memory'  => round( memory_get_peak_usage() / 2 ** 20 ),
		'indexMb' => ( (int) $size[6] + (int) $size[8] ) / 2 ** 20,
		'textMb'  => Database::numbers( "SELECT SUM(LENGTH(post_content)) FROM $db->posts" )[0] / 2 ** 20,
	) + compact( 'seconds', 'waiting' )
);
