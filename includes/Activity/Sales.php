<?php
declare( strict_types=1 );

namespace WebMCPLab\Activity;

use WebMCPLab\Base\Database;
use WebMCPLab\Visitor\Access;
use WebMCPLab\Visitor\WooInternals;

/**
 * The orders that hold a line which an agent added, read from either of WooCommerce's storages as they are now.
 *
 * @phpstan-type Sum array{count: int, total: float}
 * @phpstan-type Sums array{count: int, total: float, byCurrency?: array<string, Sum>}
 */
final class Sales {
	/** These are not, or not yet, money. */
	private const UNCOUNTED = "('wc-pending','wc-failed','wc-cancelled','wc-refunded',"
		. "'wc-checkout-draft','trash','auto-draft')";

	/** @return Sums `count` is of all currencies, and `total` of the shop's own, less refunds. */
	public static function of( Period $period ): array {
		$sums = array();
		foreach ( Access::has_woocommerce() ? Database::rows( self::sql( $period ) ) : array() as $row ) {
			$sums[ (string) $row[0] ] = array(
				'count' => (int) $row[1],
				'total' => round( (float) $row[2], 4 ),
			);
		}
		$own = (string) get_option( 'woocommerce_currency' );
		return array(
			'count' => (int) array_sum( array_column( $sums, 'count' ) ),
			'total' => $sums[ $own ]['total'] ?? 0.0,
		) + array_filter( array( 'byCurrency' => array_diff_key( $sums, array( $own => true ) ) ) );
	}

	private static function sql( Period $period ): string {
		$wpdb  = Database::wpdb();
		$dates = "BETWEEN '" . get_gmt_from_date( "$period->first 00:00:00" ) . "' AND '"
			. get_gmt_from_date( "$period->last 23:59:59" ) . "'";
		$mark  = "meta_key = '" . Assistance::ORDER_META . "'";
		if ( WooInternals::has_order_tables() ) {
			$orders = "{$wpdb->prefix}wc_orders";
			return "SELECT o.currency, COUNT(*), SUM(o.total_amount + COALESCE((
					SELECT SUM(r.total_amount) FROM $orders r
					WHERE r.parent_order_id = o.id AND r.type = 'shop_order_refund'), 0))
				FROM $orders o WHERE o.type = 'shop_order' AND o.date_created_gmt $dates
				AND o.status NOT IN " . self::UNCOUNTED . "
				AND o.id IN (SELECT order_id FROM {$orders}_meta WHERE $mark) GROUP BY 1";
		}
		$meta = static fn ( string $post, string $key ): string
			=> "(SELECT MAX(meta_value) FROM $wpdb->postmeta WHERE post_id = $post.ID AND meta_key = '$key')";
		return "SELECT {$meta( 'o', '_order_currency' )}, COUNT(*), SUM({$meta( 'o', '_order_total' )} - COALESCE((
				SELECT SUM({$meta( 'r', '_refund_amount' )}) FROM $wpdb->posts r
				WHERE r.post_parent = o.ID AND r.post_type = 'shop_order_refund'), 0))
			FROM $wpdb->posts o WHERE o.post_type = 'shop_order' AND o.post_date_gmt $dates
			AND o.post_status NOT IN " . self::UNCOUNTED . "
			AND o.ID IN (SELECT post_id FROM $wpdb->postmeta WHERE $mark) GROUP BY 1";
	}
}
