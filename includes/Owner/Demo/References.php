<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Demo;

use WebMCPLab\Base\Database;
use WebMCPLab\Base\Settings;
use WebMCPLab\Owner\Audit\PageOnly;
use WP_Post;

/** Finds out whether the owner has built on one of the demo's posts. */
final class References {
	/** Menus, linked and grouped products, and coupons. */
	private const POST_LISTS = "'_upsell_ids', '_crosssell_ids', '_children', 'product_ids', 'exclude_product_ids'";
	private const TERM_LISTS = "'product_categories', 'exclude_product_categories'";

	/** @param int[] $demo_ids All of the demo's posts, whose references to each other do not count. */
	public static function exist_to( WP_Post $post, array $demo_ids ): bool {
		$others = 'NOT IN ' . Database::ids( $demo_ids );
		return self::is_chosen_in_settings( $post->ID )
			|| self::has_comments_or_children( $post->ID, $others )
			|| self::is_listed( $post->ID, self::POST_LISTS, $others )
			|| array_filter(
				wp_get_associated_nav_menu_items( $post->ID ),
				static fn ( int $item ): bool => ! self::was_added_by_itself( $item, $post )
			)
			|| self::is_linked( $post, $others );
	}

	public static function exist_to_term( \WP_Term $term ): bool {
		$id   = $term->term_id;
		$slug = preg_quote( $term->slug, '~' );
		return wp_get_associated_nav_menu_items( $id, 'taxonomy', $term->taxonomy )
			|| self::is_listed( $id, self::TERM_LISTS, '> 0' )
			|| in_array( $id, PageOnly::stored()['category'], true )
			|| self::is_in_content(
				$term->slug,
				$term->taxonomy,
				'> 0',
				"~(categor(y|ies)|tag|product_cat)(/|=[\"']?)$slug\\b|\"$term->taxonomy\"(:\\[[\\d,]*|,\"id\":)\\b$id\\b~"
			);
	}

	/** A menu that takes in new pages makes its item as the page is saved. */
	private static function was_added_by_itself( int $item, WP_Post $page ): bool {
		$seconds = (int) get_post_time( 'U', true, $item ) - (int) get_post_time( 'U', true, $page );
		return $item - $page->ID <= 5 && abs( $seconds ) <= 5 && '' === get_post_field( 'post_title', $item, 'raw' );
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

	private static function is_listed( int $id, string $keys, string $others ): bool {
		$meta  = Database::wpdb()->postmeta;
		$rows  = Database::rows(
			"SELECT meta_value FROM $meta WHERE meta_key IN ($keys) AND meta_value LIKE '%$id%' AND post_id $others"
		);
		$holds = static fn ( array $row ): bool => in_array(
			$id,
			wp_parse_id_list( maybe_unserialize( (string) $row[0] ) ),
			true
		);
		return (bool) array_filter( $rows, $holds );
	}

	/** By its address, or by its id in a block or shortcode. */
	private static function is_linked( WP_Post $post, string $others ): bool {
		$slug = sanitize_key( $post->post_name );
		$home = preg_quote( home_url(), '~' );
		// A link to an address that the page has taken from a post is meant for that post.
		$by_address = 'page' === $post->post_type && get_page_by_path(
			$slug,
			OBJECT,
			array( 'post' )
		) ? '' : "($home|[\"'])(/[\\w/-]*)?/$slug/?[\"'#?]|";
		$by_id      = "(\"productId\":|$home/\\?(p|page_id)=|add-to-cart="
			. "|\\[(product|add_to_cart)[^\\]]*ids?=[\"'\\d]*)\\b$post->ID\\b";
		return self::is_in_content( "/$slug", (string) $post->ID, $others, "~$by_address$by_id~" );
	}

	/** Whether the pattern is in any post that holds one of the two texts. */
	private static function is_in_content( string $one, string $other, string $others, string $pattern ): bool {
		$wpdb = Database::wpdb();
		$like = static fn ( string $text ): string => 'post_content LIKE ' . Database::quote(
			'%' . $wpdb->esc_like( $text ) . '%'
		);
		$rows = Database::rows(
			"SELECT post_content FROM $wpdb->posts WHERE ID $others AND post_type <> 'revision' AND post_status <> 'trash' AND ({$like( $one )} OR {$like( $other )})"
		);
		return (bool) preg_grep( $pattern, array_column( $rows, 0 ) );
	}
}
