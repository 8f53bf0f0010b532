<?php
/**
 * Fills the Activity tab with a year of 10,000 calls and 20 assisted orders a day, and prints the table's size.
 */

declare( strict_types=1 );

use WebMCPLab\Activity\Assistance;
use WebMCPLab\Activity\Counts;
use WebMCPLab\Activity\Tables;
use WebMCPLab\Base\Database;
use WebMCPLab\Base\Tools;

$_SERVER['HTTP_HOST'] = 'localhost';
require getcwd() . '/wp-load.php';

// phpcs:disable WordPress.WP.AlternativeFunctions, WordPress.Security.EscapeOutput -- The numbers must come from a seed.
mt_srand( 28 );
$tools = array_keys( Tools::all() );
$draw  = static fn ( int $times, callable $name ): array => array_map( $name, range( 1, $times ) );
$tool  = static fn (): string => $tools[ mt_rand( 0, count( $tools ) - 1 ) ];
for ( $ago = 364; $ago >= 0; $ago-- ) {
	Counts::add(
		array(
			'call'    => $draw( 10000, $tool ),
			'step'    => $draw( 5000, static fn (): string => array( 'visit', 'search', 'cart' )[ mt_rand( 0, 2 ) ] ),
			'failure' => $draw( 500, static fn (): string => $tool() . ' code_' . mt_rand( 1, 3 ) . ' refused' ),
			'missed'  => $draw( 400, static fn (): string => '關鍵字' . mt_rand( 1, 5000 ) ),
			'product' => $draw( 4000, static fn (): int => mt_rand( 1, 2000 ) ),
		)
	);
	$days = array_map( array( Database::class, 'quote' ), array( Tables::day( $ago ), Tables::day() ) );
	Tables::query( 'UPDATE ' . Tables::counts() . " SET day = $days[0] WHERE day = $days[1]" );
	// Saved one by one, the orders would take a quarter of an hour.
	$ids    = range( 1000000 + 20 * $ago, 1000019 + 20 * $ago );
	$rows   = static fn ( string $rest ): string => '(' . implode( ",$rest),(", $ids ) . ",$rest)";
	$orders = Database::wpdb()->prefix . 'wc_orders';
	Database::rows(
		"INSERT INTO $orders (id, type, status, currency, total_amount, date_created_gmt) VALUES "
		. $rows( "'shop_order','wc-completed','TWD',1000,$days[0]" )
	);
	Database::rows(
		"INSERT INTO {$orders}_meta (order_id, meta_key, meta_value) VALUES "
		. $rows( "'" . Assistance::ORDER_META . "','1'" )
	);
}
update_option( 'woocommerce_custom_orders_table_enabled', 'yes' );
Tables::prune();
Database::rows( 'OPTIMIZE TABLE ' . Tables::counts() );
$size = 'SELECT data_length + index_length FROM information_schema.tables WHERE table_name = ';
echo wp_json_encode(
	array(
		'rows'  => (int) Database::rows( 'SELECT COUNT(*) FROM ' . Tables::counts() )[0][0],
		'bytes' => (int) Database::rows( $size . Database::quote( Tables::counts() ) )[0][0],
	)
);
