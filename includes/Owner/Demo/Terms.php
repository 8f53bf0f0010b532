<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Demo;

use WebMCPLab\Base\Database;
use WP_Term;

/** The demo's categories, tags and shipping class. */
final class Terms {
	/** The id of a term with this name: the shop's own if it has one, or else a new one. */
	public static function find_or_create( string $taxonomy, string $name, string $slug = '' ): int {
		$existing = get_term_by( 'name', $name, $taxonomy );
		if ( $existing instanceof WP_Term ) {
			return $existing->term_id;
		}
		$made = wp_insert_term( $name, $taxonomy, array( 'slug' => term_exists( $slug, $taxonomy ) ? '' : $slug ) );
		if ( is_wp_error( $made ) ) {
			throw new \RuntimeException( esc_html( $made->get_error_message() ) );
		}
		Inventory::add( 'terms', "$taxonomy $name", array( $made['term_id'], $taxonomy ) );
		return $made['term_id'];
	}

	/**
	 * Whether a product is filed under these terms and no others. It needs no WooCommerce.
	 *
	 * @param array<string, string> $names By taxonomy.
	 */
	public static function are_only( int $product, array $names ): bool {
		$wpdb = Database::wpdb();
		$rows = Database::rows(
			"SELECT taxonomy, name, term_id FROM $wpdb->term_relationships
			JOIN $wpdb->term_taxonomy USING (term_taxonomy_id) JOIN $wpdb->terms USING (term_id)
			WHERE object_id = $product AND ( taxonomy IN ('product_cat', 'product_tag', 'product_brand')
				OR slug IN ('featured', 'exclude-from-search', 'exclude-from-catalog') )"
		);
		$made = Inventory::get()['terms'];
		foreach ( $rows as list( $taxonomy, $name, $id ) ) {
			$wanted     = $names[ $taxonomy ] ?? '';
			$is_renamed = ( $made[ "$taxonomy $wanted" ][0] ?? 0 ) === (int) $id;
			if ( 0 !== strcasecmp( $wanted, (string) $name ) && ! $is_renamed ) {
				return false;
			}
		}
		return true;
	}

	/** WordPress detaches and deletes only the terms of taxonomies that it knows, and WooCommerce may be off. */
	public static function register_taxonomies(): void {
		foreach ( array( 'cat', 'tag', 'type', 'visibility', 'shipping_class' ) as $name ) {
			if ( ! taxonomy_exists( "product_$name" ) ) {
				register_taxonomy(
					"product_$name",
					array( 'product', 'product_variation' ),
					array( 'public' => false )
				);
			}
		}
	}

	/** A term stays if the owner has edited it or put it to use. */
	public static function remove_unused( bool $keeps_shipping ): void {
		foreach ( Inventory::get()['terms'] as $key => list( $id, $taxonomy ) ) {
			$term      = get_term( $id, $taxonomy );
			$is_as_new = $term instanceof WP_Term && "$taxonomy $term->name" === $key && '' === $term->description;
			$is_in_use = get_objects_in_term( $id, $taxonomy )
				|| get_term_children( $id, $taxonomy )
				|| get_term_meta( $id, 'thumbnail_id', true )
				|| ( $keeps_shipping && 'product_shipping_class' === $taxonomy );
			if ( $taxonomy && $is_as_new && ! $is_in_use && ! References::exist_to_term( $term ) ) {
				wp_delete_term( $id, $taxonomy );
			}
		}
	}
}
