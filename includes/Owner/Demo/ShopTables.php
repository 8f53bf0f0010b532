<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Demo;

use WebMCPLab\Base\Database;

/** Reads and cleans WooCommerce's own tables, because the demo must also come out while WooCommerce is off. */
final class ShopTables {
	/**
	 * @param string $table Without the site's prefix.
	 * @return array<int, array<int, ?string>> None if the table does not exist.
	 */
	public static function select( string $columns, string $table, string $condition ): array {
		$prefix = Database::wpdb()->prefix;
		return self::exists( $table )
			? Database::rows( "SELECT $columns FROM $prefix$table WHERE $condition" )
			: array();
	}

	/** @param int[] $ids */
	public static function delete( string $table, string $column, array $ids ): void {
		$sql = 'DELETE FROM ' . Database::wpdb()->prefix . "$table WHERE $column IN";
		Database::rows_for( $sql, self::exists( $table ) ? $ids : array() );
	}

	/**
	 * Whether any order has a product that meets a condition. Opening the checkout makes a draft, which is no order.
	 *
	 * @param string $condition What follows the product's id in SQL, such as `IN (1,2)`.
	 */
	public static function has_order_of( string $condition ): bool {
		$wpdb   = Database::wpdb();
		$drafts = "SELECT ID FROM $wpdb->posts WHERE post_status = 'wc-checkout-draft'";
		if ( self::exists( 'wc_orders' ) ) {
			$drafts .= " UNION SELECT id FROM {$wpdb->prefix}wc_orders WHERE status = 'wc-checkout-draft'";
		}
		return (bool) self::select(
			'order_id',
			'woocommerce_order_items',
			"order_id NOT IN ($drafts) AND order_item_id IN (
				SELECT order_item_id FROM {$wpdb->prefix}woocommerce_order_itemmeta
				WHERE meta_key = '_product_id' AND CAST(meta_value AS UNSIGNED) $condition
			) LIMIT 1"
		);
	}

	private static function exists( string $table ): bool {
		$wpdb = Database::wpdb();
		// phpcs:ignore WordPress.DB.DirectDatabaseQuery -- WordPress has no function for this.
		return (bool) $wpdb->get_var(
			$wpdb->prepare( 'SHOW TABLES LIKE %s', $wpdb->esc_like( $wpdb->prefix . $table ) )
		);
	}
}
