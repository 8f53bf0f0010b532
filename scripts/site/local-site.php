<?php
/**
 * Plugin Name: Local site
 * Description: Keeps a throw-away site to itself: no mail, no outgoing requests, no set-up wizards.
 */

declare( strict_types=1 );

add_filter(
	'pre_wp_mail',
	static function (): bool {
		update_option( 'local_site_blocked_mails', (int) get_option( 'local_site_blocked_mails' ) + 1, false );
		return true;
	}
);

// WP_HTTP_BLOCK_EXTERNAL would stop these too, but with a warning on every admin page.
foreach ( array( '_maybe_update_core', '_maybe_update_plugins', '_maybe_update_themes' ) as $local_site_check ) {
	remove_action( 'admin_init', $local_site_check );
}
remove_action( 'load-plugins.php', 'wp_update_plugins' );
remove_action( 'load-themes.php', 'wp_update_themes' );

add_filter( 'pre_option_show_avatars', '__return_zero' );
add_filter( 'woocommerce_prevent_automatic_wizard_redirect', '__return_true' );
add_filter( 'action_scheduler_allow_async_request_runner', '__return_false' );

// SQLite's driver cannot run the query that holds stock for an unpaid order. Stock is still checked and reduced.
if ( defined( 'DB_ENGINE' ) && 'sqlite' === constant( 'DB_ENGINE' ) ) {
	add_filter( 'woocommerce_order_hold_stock_minutes', '__return_zero' );
	// Nor WooCommerce's way to say "no limit", or its list of the months that have orders.
	add_filter( 'query', static fn ( $sql ) => str_replace( 'LIMIT 0, 18446744073709551615', '', $sql ) );
	add_filter( 'woocommerce_shop_order_list_table_disable_months_filter', '__return_true' );
	// Nor the join by which WooCommerce 9.9 clears a draft order's lines.
	add_filter(
		'query',
		static fn ( $sql ) => preg_replace(
			'/^DELETE itemmeta (FROM \w+) as itemmeta INNER JOIN (\w+) as items WHERE .+? and (.+)/i',
			'DELETE $1 WHERE order_item_id IN (SELECT order_item_id FROM $2 items WHERE $3)',
			$sql
		)
	);
}
