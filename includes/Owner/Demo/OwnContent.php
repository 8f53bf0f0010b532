<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Demo;

use WebMCPLab\Base\Database;

/** What the site has that the demo did not make. */
final class OwnContent {
	/** @param int[] $copies Posts of the demo's that its inventory lacks. */
	public static function has_products( array $copies = array() ): bool {
		return self::has_post( "post_type = 'product' AND ID NOT IN " . Database::ids( array( 0, ...$copies ) ) );
	}

	public static function has_goods( int ...$copies ): bool {
		return self::has_products( $copies ) || ShopTables::has_order_of( 'NOT IN ' . self::demo_ids() );
	}

	/** WordPress's own "Hello world!" is nobody's post until it is edited. */
	public static function has_goods_or_posts(): bool {
		return self::has_post(
			"post_type = 'post' AND ( ID <> 1 OR post_modified <> post_date )"
		) || self::has_goods();
	}

	/** What WordPress and WooCommerce make by themselves is nobody's content until it is edited. */
	public static function exists(): bool {
		$pages  = array_map(
			static fn ( string $page ): int => (int) get_option( "woocommerce_{$page}_page_id" ),
			array( 'shop', 'cart', 'checkout', 'myaccount' )
		);
		$drafts = array_map(
			'get_option',
			array( 'wp_page_for_privacy_policy', 'woocommerce_refund_returns_page_id' )
		);
		$types  = implode( "','", array_diff( get_post_types( array( 'public' => true ) ), array( 'attachment' ) ) );
		return self::has_goods() || self::has_post(
			"post_type IN ('$types') AND post_status <> 'trash' AND ID NOT IN " . Database::ids( $pages )
			. " AND NOT (post_modified = post_date AND (ID <= 2 OR (post_status = 'draft' AND ID IN "
			. Database::ids( $drafts ) . ')))'
		);
	}

	/** Whether it takes seconds to look through it all. */
	public static function is_large(): bool {
		return self::has_post( '1 = 1', 2000 );
	}

	private static function has_post( string $condition, int $after = 0 ): bool {
		return (bool) Database::rows(
			'SELECT ID FROM ' . Database::wpdb()->posts . " WHERE $condition AND post_status <> 'auto-draft'"
			. ' AND ID NOT IN ' . self::demo_ids() . " LIMIT $after, 1"
		);
	}

	private static function demo_ids(): string {
		return Database::ids( array( -1, ...array_values( Inventory::get()['posts'] ) ) );
	}
}
