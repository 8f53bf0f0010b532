<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Demo;

use WebMCPLab\Base\Database;
use WP_Post;

/** One of the demo's posts, pages or products as it now stands on the site, with its variations. */
final class Item {
	public WP_Post $post;
	private Original $original;
	/** @var WP_Post[] */
	private array $variations;

	private function __construct( WP_Post $post, Original $original ) {
		$this->post       = $post;
		$this->original   = $original;
		$this->variations = self::posts( "post_type = 'product_variation' AND post_parent = $post->ID" );
	}

	/**
	 * Those on the inventory, and exact copies that are not: release 0.1.0 lost track of a second installation.
	 *
	 * @return self[]
	 */
	public static function all(): array {
		$listed = Inventory::get()['posts'];
		if ( ! $listed ) {
			return array();
		}
		$originals = Articles::originals() + Products::originals();
		$titles    = implode( "','", array_column( $originals, 'title' ) );
		$items     = array();
		foreach ( self::posts( 'ID IN ' . Database::ids( $listed ) . " OR post_title IN ('$titles')" ) as $post ) {
			foreach ( $originals as $key => $original ) {
				if ( ( $listed[ $key ] ?? 0 ) === $post->ID || $original->has_text_of( $post ) ) {
					$items[ $post->ID ] = new self( $post, $original );
				}
			}
		}
		return array_values( $items );
	}

	/** @return int[] The variations' ids, then its own. */
	public function ids(): array {
		return array( ...array_column( $this->variations, 'ID' ), $this->post->ID );
	}

	/**
	 * Why removing the demo must leave this item, or an empty string.
	 *
	 * @param int[] $demo_ids The ids of all items.
	 */
	public function reason_to_keep( array $demo_ids ): string {
		if ( $this->is_edited() ) {
			return __( 'it has been edited', 'webmcp-lab' );
		}
		if ( 'product' === $this->post->post_type && ShopTables::has_order_of( "= {$this->post->ID}" ) ) {
			return __( 'it has been ordered', 'webmcp-lab' );
		}
		return References::exist_to( $this->post, $demo_ids )
			? __( 'a menu, page, product, comment or setting refers to it', 'webmcp-lab' )
			: '';
	}

	private function is_edited(): bool {
		$variation = $this->original->variation;
		return $this->original->differs_from( $this->post )
			|| count( $this->variations ) > ( $variation ? count( Products::SIZES ) : 0 )
			|| ( $variation && array_filter( $this->variations, array( $variation, 'differs_from' ) ) );
	}

	public function delete(): void {
		foreach ( $this->ids() as $id ) {
			wp_delete_post( $id, true );
		}
		ShopTables::delete( 'wc_product_meta_lookup', 'product_id', $this->ids() );
	}

	/** @return WP_Post[] */
	private static function posts( string $condition ): array {
		$rows = Database::rows( 'SELECT ID FROM ' . Database::wpdb()->posts . " WHERE $condition ORDER BY ID" );
		return array_filter( array_map( static fn ( array $row ): ?WP_Post => get_post( (int) $row[0] ), $rows ) );
	}
}
