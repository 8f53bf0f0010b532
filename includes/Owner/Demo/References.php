<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Demo;

use WebMCPLab\Base\Database;
use WebMCPLab\Base\Settings;
use WP_Post;

/** Finds out whether the owner has built on one of the demo's posts. */
final class References {
	/** Menus, linked and grouped products, and coupons. */
	private const ID_LISTS = "('_menu_item_object_id', '_upsell_ids', '_crosssell_ids', '_children', 'product_ids')";

	/** @param int[] $demo_ids All of the demo's posts, whose references to each other do not count. */
	public static function exist_to( WP_Post $post, array $demo_ids ): bool {
		$others = 'NOT IN ' . Database::ids( $demo_ids );
		return self::is_chosen_in_settings( $post->ID )
			|| self::has_comments_or_children( $post->ID, $others )
			|| self::is_listed( $post->ID, $others )
			|| self::is_linked( $post, $others );
	}

	private static function is_chosen_in_settings( int $id ): bool {
		$options = Database::wpdb()->options;
		return Settings::get()['contact_page'] === $id || Database::rows(
			"SELECT option_id FROM $options WHERE option_value = '$id' AND ( option_name LIKE '%page_id'
			OR option_name IN ('page_on_front', 'page_for_posts', 'wp_page_for_privacy_policy') )"
		);
	}

	private static function has_comments_or_children( int $id, string $others ): bool {
		$wpdb  = Database::wpdb();
		$agent = Reviews::AGENT;
		return (bool) Database::rows(
			"SELECT comment_ID FROM $wpdb->comments
			WHERE comment_post_ID = $id AND comment_approved IN ('0', '1') AND comment_agent <> '$agent'
			UNION SELECT ID FROM $wpdb->posts WHERE post_parent = $id AND post_type <> 'revision' AND ID $others"
		);
	}

	private static function is_listed( int $id, string $others ): bool {
		$rows = Database::rows(
			'SELECT meta_value, post_id FROM ' . Database::wpdb()->postmeta
			. ' WHERE meta_key IN ' . self::ID_LISTS . " AND meta_value LIKE '%$id%' AND post_id $others"
		);
		foreach ( $rows as list( $list, $owner ) ) {
			$is_term = 'taxonomy' === get_post_meta( (int) $owner, '_menu_item_type', true );
			if ( ! $is_term && in_array( $id, wp_parse_id_list( maybe_unserialize( (string) $list ) ), true ) ) {
				return true;
			}
		}
		return false;
	}

	/** By its address, or by its id in a block or shortcode. */
	private static function is_linked( WP_Post $post, string $others ): bool {
		$wpdb = Database::wpdb();
		$slug = sanitize_key( $post->post_name );
		$rows = Database::rows(
			"SELECT post_content FROM $wpdb->posts WHERE ID $others AND post_type <> 'revision'
			AND post_status <> 'trash'
			AND ( post_content LIKE '%/$slug%' OR post_content LIKE '%$post->ID%' )"
		);
		$home = preg_quote( home_url(), '~' );
		$link = "~($home|[\"'])(/[\\w/-]*)?/$slug/?[\"'#?]"
			. "|(\"productId\":|$home/\\?(p|page_id)=|add-to-cart="
			. "|\\[(product|add_to_cart)[^\\]]*ids?=[\"'\\d, ]*)\\b$post->ID\\b~";
		return (bool) preg_grep( $link, array_column( $rows, 0 ) );
	}
}
