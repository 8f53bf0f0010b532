<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Catalog;

use WebMCPLab\Base\Database;
use WebMCPLab\Base\Text\Fold;
use WebMCPLab\Base\Text\Keyword;
use WebMCPLab\Visitor\PageText;
use WP_Term;

/**
 * The tree of product categories. A product belongs to the ancestors of its categories too.
 *
 * @phpstan-type Category array{id: int, parent: int, slug: string, name: string}
 */
final class Categories {
	/** @var ?array<int, Category> By term id. Their `id` is the term_taxonomy_id. */
	private ?array $all = null;
	/** @var array<int|string, int> */
	private array $ids_by_slug = array();

	/** A category's name after those of its ancestors, such as "Clothing > Hoodies". */
	public function path( string $slug ): string {
		$this->all();
		return implode(
			' > ',
			array_reverse( array_column( $this->line_of( $this->ids_by_slug[ $slug ] ?? 0 ), 'name' ) )
		);
	}

	/** @return int[] The term_taxonomy_id of each category that a shopper means, and of those below. */
	public function meant_by( string $said ): array {
		$keyword = new Keyword( $said );
		$meant   = array_filter(
			$this->all(),
			static fn ( array $one ): bool => $keyword->equals( $one['name'] )
				|| $keyword->equals( rawurldecode( $one['slug'] ) )
		);
		if ( ! $meant && $keyword->terms ) {
			$meant = array_filter(
				$this->all(),
				fn ( array $one ): bool => ! $keyword->terms_missing_from(
					Fold::words( $this->path( $one['slug'] ) . ' ' . rawurldecode( $one['slug'] ) )
				)
			);
		}
		$is_below = fn ( int $term_id ): bool => (bool) array_intersect_key( $this->line_of( $term_id ), $meant );
		return array_column( array_filter( $this->all(), $is_below, ARRAY_FILTER_USE_KEY ), 'id' );
	}

	/**
	 * @param int[] $ids
	 * @return string[] At least one query for the products filed under some of them. Each leaves room for a search.
	 */
	public static function select_filed( array $ids ): array {
		$select = 'SELECT object_id FROM ' . Database::wpdb()->term_relationships . ' WHERE term_taxonomy_id IN ';
		$parts  = array_chunk( $ids ? $ids : array( 0 ), 300 );
		return array_map( static fn ( array $some ): string => $select . Database::ids( $some ), $parts );
	}

	/** @return string[] */
	public function largest_names( int $most ): array {
		return PageText::names(
			array_column( array_slice( wp_list_sort( $this->stocked(), 'count', 'DESC' ), 0, $most ), 'name' )
		);
	}

	/**
	 * @return array<array{name: string, parent?: string}> The categories that show products, each before those below
	 *     it.
	 */
	public function tree(): array {
		$children = array();
		foreach ( $this->stocked() as $term ) {
			$children[ $term->parent ][] = $term;
		}
		$tree = array();
		$next = $children[0] ?? array();
		while ( $next ) {
			$term   = array_shift( $next );
			$parent = $this->all()[ $term->parent ] ?? null;
			$tree[] = array( 'name' => $this->all()[ $term->term_id ]['name'] ?? '' )
				+ ( $parent ? array( 'parent' => $this->path( $parent['slug'] ) ) : array() );
			array_unshift( $next, ...$children[ $term->term_id ] ?? array() );
		}
		return $tree;
	}

	/** @return WP_Term[] WooCommerce's counts leave out hidden products, and take in those of lower categories. */
	public function terms(): array {
		// WordPress would ask for them all in one statement, however long.
		foreach ( array_chunk( array_keys( $this->all() ), Database::MOST_IDS ) as $ids ) {
			_prime_term_caches( $ids, false );
			update_termmeta_cache( $ids );
		}
		$terms = get_terms(
			array(
				'taxonomy'   => 'product_cat',
				'hide_empty' => false,
			)
		);
		return is_array( $terms ) ? $terms : array();
	}

	/** @return WP_Term[] */
	private function stocked(): array {
		return array_filter( $this->terms(), static fn ( WP_Term $term ): bool => $term->count > 0 );
	}

	/** @return array<int, Category> Read on first use, and as rows, since term objects cost ten times as much. */
	private function all(): array {
		if ( null === $this->all ) {
			$wpdb      = Database::wpdb();
			$rows      = Database::rows(
				"SELECT t.term_id, tt.term_taxonomy_id, tt.parent, t.slug, t.name FROM $wpdb->term_taxonomy tt
				JOIN $wpdb->terms t ON t.term_id = tt.term_id WHERE tt.taxonomy = 'product_cat'"
			);
			$names     = PageText::names( array_map( 'strval', array_column( $rows, 4 ) ) );
			$this->all = array();
			foreach ( $rows as $place => list( $term_id, $id, $parent, $slug ) ) {
				$this->ids_by_slug[ (string) $slug ] = (int) $term_id;
				$this->all[ (int) $term_id ]         = array(
					'id'     => (int) $id,
					'parent' => (int) $parent,
					'slug'   => (string) $slug,
					'name'   => $names[ $place ],
				);
			}
		}
		return $this->all;
	}

	/** @return array<int, Category> The category, then its ancestors, by term id. */
	private function line_of( int $term_id ): array {
		$all  = $this->all();
		$line = array();
		while ( isset( $all[ $term_id ] ) && ! isset( $line[ $term_id ] ) ) {
			$line[ $term_id ] = $all[ $term_id ];
			$term_id          = $all[ $term_id ]['parent'];
		}
		return $line;
	}
}
