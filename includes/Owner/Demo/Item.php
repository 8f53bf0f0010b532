<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Demo;

use WebMCPLab\Base\Database;
use WebMCPLab\Owner\Upgrade\From010;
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
		$this->variations = self::variations_of( $post->ID );
	}

	/** @return array<string, Original> By slug. */
	public static function originals(): array {
		return Articles::originals() + Products::originals();
	}

	/** @return self[] */
	public static function all(): array {
		$ids    = Inventory::get()['posts'];
		$listed = array();
		foreach ( array_intersect_key( self::originals(), $ids ) as $slug => $original ) {
			$listed[ $ids[ $slug ] ] = $original;
		}
		$items = array();
		foreach ( From010::posts( $listed ) as $id => $original ) {
			$post    = get_post( $id );
			$items[] = $post && $id ? new self( $post, $original ) : null;
		}
		return array_values( array_filter( $items ) );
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

	/** @return array<int, WP_Post> */
	public static function variations_of( int $id ): array {
		$ids = Database::numbers(
			'SELECT ID FROM ' . Database::wpdb()->posts
			. " WHERE post_type = 'product_variation' AND post_parent = $id ORDER BY ID"
		);
		return array_column(
			array_filter( array_map( 'get_post', $ids ) ),
			null,
			'ID'
		);
	}
}
