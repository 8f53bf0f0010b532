<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Demo;

use WebMCPLab\Base\Database;

/** What the site has that the demo did not make. */
final class OwnContent {
	public static function has_products(): bool {
		return self::has_post( "post_type = 'product'" );
	}

	public static function has_orders(): bool {
		return ShopTables::has_order_of( 'NOT IN ' . self::demo_ids() );
	}

	public static function has_goods(): bool {
		return self::has_products() || self::has_orders();
	}

	/** WordPress's own "Hello world!" is nobody's content until it is edited. */
	public static function has_goods_or_posts(): bool {
		return self::has_post( "post_type = 'post' AND ( ID <> 1 OR post_modified <> post_date )" )
			|| self::has_goods();
	}

	private static function has_post( string $condition ): bool {
		return (bool) Database::rows(
			'SELECT ID FROM ' . Database::wpdb()->posts
			. " WHERE $condition AND post_status <> 'auto-draft' AND ID NOT IN " . self::demo_ids() . ' LIMIT 1'
		);
	}

	private static function demo_ids(): string {
		return Database::ids( array( -1, ...array_values( Inventory::get()['posts'] ) ) );
	}
}
