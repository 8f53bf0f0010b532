<?php
declare( strict_types=1 );

namespace WebMCPLab\Index;

use WebMCPLab\Base\Database;

defined( 'ABSPATH' ) || exit;

/** Notes which posts have changed. Indexing them is left to Builder, so that saving stays fast. */
final class Changes {
	private const POST_TYPES = array( 'post', 'page', 'product', 'product_variation' );
	private const META_KEYS  = array( '_sku', '_global_unique_id', '_product_attributes' );

	/** @var array<string, array<int, bool>> By table and id: whether the post changed again after it was noted. */
	private array $noted = array();

	public function listen(): void {
		add_action( 'clean_post_cache', array( $this, 'note_post' ), 10, 2 );
		add_action( 'added_term_relationship', array( $this, 'note_post' ) );
		add_action( 'deleted_term_relationships', array( $this, 'note_post' ) );
		foreach ( array( 'added_post_meta', 'updated_post_meta', 'deleted_post_meta' ) as $hook ) {
			add_action( $hook, array( $this, 'note_meta' ), 10, 3 );
		}
		add_action( 'edited_term', array( $this, 'note_term' ) );
		add_action( 'pre_delete_term', array( $this, 'note_term' ) );
		// An attribute's name decides whether its values are colours.
		add_action( 'woocommerce_attribute_updated', array( Builder::class, 'start_over' ) );
		add_action( 'shutdown', array( $this, 'note_again' ), PHP_INT_MAX );
		add_action( 'webmcp_lab_before_indexing', array( $this, 'note_again' ) );
	}

	/**
	 * @param int|string $id
	 * @param ?\WP_Post  $post Needed for one that has been deleted.
	 */
	public function note_post( $id, $post = null ): void {
		$post = $post ?? get_post( (int) $id );
		if ( ! $post || ! in_array( $post->post_type, self::POST_TYPES, true ) ) {
			return;
		}
		$id    = 'product_variation' === $post->post_type ? (int) $post->post_parent : (int) $id;
		$table = Table::name();
		$again = isset( $this->noted[ $table ][ $id ] );

		$this->noted[ $table ][ $id ] = $again;
		if ( ! $again ) {
			self::queue( $table, "SELECT $id AS id" );
		}
	}

	/**
	 * @param mixed      $meta_id
	 * @param int|string $post_id
	 * @param mixed      $key
	 */
	public function note_meta( $meta_id, $post_id, $key ): void {
		if ( $post_id && in_array( $key, self::META_KEYS, true ) ) {
			$this->note_post( $post_id );
		}
	}

	/** @param int|string $term_id A product is found by the ancestors of its categories too. */
	public function note_term( $term_id ): void {
		$term = get_term( (int) $term_id );
		if ( $term instanceof \WP_Term && 'nav_menu' !== $term->taxonomy ) {
			$wpdb  = Database::wpdb();
			$below = get_term_children( $term->term_id, $term->taxonomy );
			$terms = Database::ids( array( $term->term_id, ...( is_array( $below ) ? $below : array() ) ) );
			self::queue(
				Table::name(),
				"SELECT r.object_id AS id FROM $wpdb->term_relationships r JOIN $wpdb->term_taxonomy tt
				ON tt.term_taxonomy_id = r.term_taxonomy_id
				WHERE tt.term_id IN $terms"
			);
		}
	}

	/** A save fires many hooks, and the builder may have read the post between the first and the last. */
	public function note_again(): void {
		$posts = Database::wpdb()->posts;
		foreach ( $this->noted as $table => $ids ) {
			if ( array_filter( $ids ) && Table::name() === $table ) {
				self::queue(
					$table,
					"SELECT ID AS id FROM $posts WHERE ID IN " . Database::ids( array_keys( array_filter( $ids ) ) )
				);
			}
		}
		$this->noted = array();
	}

	private static function queue( string $table, string $select_ids ): void {
		if ( get_option( Table::OPTION ) ) {
			Database::try_query(
				"INSERT IGNORE INTO $table (word, object_id) SELECT '" . Table::WAITING
					. "', id FROM ($select_ids) changed"
			);
			Builder::schedule();
		}
	}
}
