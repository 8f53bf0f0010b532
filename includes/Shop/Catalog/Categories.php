<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Catalog;

use WebMCPLab\Base\Text\Fold;
use WebMCPLab\Base\Text\Keyword;
use WebMCPLab\Base\Text\Plain;
use WP_Term;

/** The tree of product categories. A product belongs to the ancestors of its categories too. */
final class Categories {
	/** @var array<int, WP_Term> */
	private array $by_id;
	/** @var array<int|string, WP_Term> */
	private array $by_slug;

	public function __construct() {
		$terms = get_terms(
			array(
				'taxonomy'   => 'product_cat',
				'hide_empty' => false,
			)
		);
		$terms = is_array( $terms ) ? $terms : array();

		$this->by_id   = array_column( $terms, null, 'term_id' );
		$this->by_slug = array_column( $terms, null, 'slug' );
	}

	/** A category's name after those of its ancestors, such as "Clothing > Hoodies". */
	public function path( string $slug ): string {
		$line = isset( $this->by_slug[ $slug ] ) ? $this->line_of( $this->by_slug[ $slug ] ) : array();
		return Plain::line( implode( ' > ', array_reverse( array_column( $line, 'name' ) ) ) );
	}

	/** @return int[] The term_taxonomy_id of each category that a shopper means, and of those below. */
	public function meant_by( string $said ): array {
		$keyword = new Keyword( $said );
		$meant   = array_filter( $this->by_id, static fn ( WP_Term $term ): bool => $keyword->equals( Plain::line( $term->name ) ) || $keyword->equals( rawurldecode( $term->slug ) ) );
		if ( ! $meant && $keyword->terms ) {
			$meant = array_filter( $this->by_id, fn ( WP_Term $term ): bool => ! $keyword->terms_missing_from( Fold::words( $this->path( $term->slug ) . ' ' . rawurldecode( $term->slug ) ) ) );
		}
		return $this->with_descendants( array_column( $meant, 'term_taxonomy_id' ) );
	}

	/**
	 * @param int[] $ids Each a term_taxonomy_id, of any taxonomy.
	 * @return int[]
	 */
	public function with_descendants( array $ids ): array {
		$below = array_filter( $this->by_id, fn ( WP_Term $term ): bool => (bool) array_intersect( array_column( $this->line_of( $term ), 'term_taxonomy_id' ), $ids ) );
		return array_unique( array_merge( $ids, array_column( $below, 'term_taxonomy_id' ) ) );
	}

	/** @return string[] The names of the categories that show products, largest first. */
	public function names(): array {
		return array_map( array( Plain::class, 'line' ), array_column( wp_list_sort( $this->stocked(), 'count', 'DESC' ), 'name' ) );
	}

	/** @return array<array{name: string, parent?: string}> The categories that show products, each before those below it. */
	public function tree( ?WP_Term $above = null ): array {
		$tree = array();
		foreach ( wp_list_filter( $this->stocked(), array( 'parent' => $above->term_id ?? 0 ) ) as $term ) {
			$tree[] = array( 'name' => Plain::line( $term->name ) ) + ( $above ? array( 'parent' => $this->path( $above->slug ) ) : array() );
			array_push( $tree, ...$this->tree( $term ) );
		}
		return $tree;
	}

	/** @return WP_Term[] WooCommerce's counts leave out hidden products, and take in those of lower categories. */
	private function stocked(): array {
		return array_filter( $this->by_id, static fn ( WP_Term $term ): bool => $term->count > 0 );
	}

	/** @return WP_Term[] The term, then its ancestors. */
	private function line_of( WP_Term $term ): array {
		$line = array();
		while ( $term && ! isset( $line[ $term->term_id ] ) ) {
			$line[ $term->term_id ] = $term;
			$term                   = $this->by_id[ $term->parent ] ?? null;
		}
		return $line;
	}
}
