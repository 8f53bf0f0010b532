<?php
declare( strict_types=1 );

namespace WebMCPLab\Index;

use WebMCPLab\Base\Database;
use WebMCPLab\Visitor\StoredText;

defined( 'ABSPATH' ) || exit;

/** Notes which posts have changed. Indexing them is left to Builder, so that saving stays fast. */
final class Changes {
	private const POST_TYPES = array( 'post', 'page', 'product', 'product_variation' );
	private const META_KEYS  = array( '_sku', '_global_unique_id', '_product_attributes' );

	/** Of what WooCommerce saves in a product's own row, these are searched. The rest is noted as meta or as terms. */
	private const SEARCHED_PROPS = array( 'name', 'description', 'short_description', 'status', 'parent_id' );

	/** @var array<int, true> Products that are being saved for something else, such as their price or their stock. */
	private array $unchanged = array();

	/** @var array<string, array<int, bool>> By table and id: whether the post changed again after it was noted. */
	private array $noted = array();

	public function listen(): void {
		add_action( 'clean_post_cache', array( $this, 'note_row' ), 10, 2 );
		add_action( 'post_updated', array( $this, 'note_update' ), 10, 3 );
		add_action( 'woocommerce_before_product_object_save', array( $this, 'begin_save' ), PHP_INT_MAX );
		add_action( 'woocommerce_after_product_object_save', array( $this, 'end_save' ), PHP_INT_MIN );
		add_action( 'added_term_relationship', array( $this, 'note_filing' ), 10, 3 );
		add_action( 'deleted_term_relationships', array( $this, 'note_filing' ), 10, 3 );
		// These change what other posts show.
		add_action( 'save_post_wp_block', array( Builder::class, 'schedule_sweep' ) );
		add_action( 'activated_plugin', array( Builder::class, 'schedule_sweep' ) );
		foreach ( array( 'added_post_meta', 'updated_post_meta', 'deleted_post_meta' ) as $hook ) {
			add_action( $hook, array( $this, 'note_meta' ), 10, 4 );
		}
		add_action( 'edited_term', array( $this, 'note_term' ) );
		add_action( 'pre_delete_term', array( $this, 'note_term' ) );
		// An attribute's name decides whether its values are colours.
		add_action( 'woocommerce_attribute_updated', array( Builder::class, 'start_over' ) );
		add_action( 'shutdown', array( $this, 'note_again' ), PHP_INT_MAX );
		add_action( 'webmcp_lab_before_indexing', array( $this, 'note_again' ) );
	}

	public function begin_save( \WC_Product $product ): void {
		if ( $product->get_id() && ! array_intersect( array_keys( $product->get_changes() ), self::SEARCHED_PROPS ) ) {
			$this->unchanged[ $product->get_id() ] = true;
		}
	}

	public function end_save( \WC_Product $product ): void {
		unset( $this->unchanged[ $product->get_id() ] );
	}

	/** @param int|string $id */
	public function note_row( $id, ?\WP_Post $post = null ): void {
		if ( ! isset( $this->unchanged[ (int) $id ] ) ) {
			$this->note_post( $id, $post );
		}
	}

	/**
	 * Another plugin may edit a product while WooCommerce saves it.
	 *
	 * @param int|string $id
	 */
	public function note_update( $id, ?\WP_Post $after = null, ?\WP_Post $before = null ): void {
		$texts = static fn ( ?\WP_Post $post ): array => $post ? array(
			$post->post_title,
			$post->post_excerpt,
			$post->post_content,
			$post->post_status,
		) : array();
		if ( isset( $this->unchanged[ (int) $id ] ) && $texts( $after ) !== $texts( $before ) ) {
			$this->note_post( $id, $after );
		}
	}

	/**
	 * @param int|string $id
	 * @param mixed      $terms
	 * @param mixed      $taxonomy WooCommerce files a product that sells out under a visibility term.
	 */
	public function note_filing( $id, $terms, $taxonomy = '' ): void {
		if ( 'product_visibility' !== $taxonomy ) {
			$this->note_post( $id );
		}
	}

	/**
	 * @param int|string $id
	 * @param ?\WP_Post  $post Needed for one that has been deleted.
	 */
	private function note_post( $id, $post = null ): void {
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
	 * @param mixed      $value
	 */
	public function note_meta( $meta_id, $post_id, $key, $value = '' ): void {
		$is_text = static fn (): bool => in_array(
			get_post_type( (int) $post_id ),
			array( 'post', 'page', 'product' ),
			true
		)
			&& '' !== StoredText::text_of_field( (string) $key, (string) maybe_serialize( $value ) );
		if ( $post_id && ( in_array( $key, self::META_KEYS, true ) || ( ! is_numeric( $value ) && $is_text() ) ) ) {
			$this->note_post( $post_id );
		}
	}

	/** @param int|string $term_id A product is found by the ancestors of its categories too. */
	public function note_term( $term_id ): void {
		$term = get_term( (int) $term_id );
		if ( $term instanceof \WP_Term && 'nav_menu' !== $term->taxonomy ) {
			$wpdb  = Database::wpdb();
			$below = get_term_children( $term->term_id, $term->taxonomy );
			foreach ( array_chunk(
				array( $term->term_id, ...( is_array( $below ) ? $below : array() ) ),
				Database::MOST_IDS
			) as $terms ) {
				self::queue(
					Table::name(),
					"SELECT r.object_id AS id FROM $wpdb->term_relationships r
					JOIN $wpdb->term_taxonomy tt ON tt.term_taxonomy_id = r.term_taxonomy_id
					WHERE tt.term_id IN " . Database::ids( $terms )
				);
			}
		}
	}

	/** A save fires many hooks, and the builder may have read the post between the first and the last. */
	public function note_again(): void {
		$posts = Database::wpdb()->posts;
		foreach ( $this->noted as $table => $ids ) {
			foreach ( Table::name() === $table ? array_chunk(
				array_keys( array_filter( $ids ) ),
				Database::MOST_IDS
			) : array() as $some ) {
				self::queue( $table, "SELECT ID AS id FROM $posts WHERE ID IN " . Database::ids( $some ) );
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
