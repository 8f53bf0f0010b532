<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Evals;

use WebMCPLab\Base\Database;
use WebMCPLab\Base\Text\Plain;
use WP_Query;
use WP_Term;

defined( 'ABSPATH' ) || exit;

/**
 * The cheapest products of the largest categories, and of the whole shop.
 *
 * @phpstan-import-type Row from Goods
 */
final class Shelves {
	private const CATEGORIES = 12;
	private const PRODUCTS   = 20;

	/** @return array<array{category: string, products: Row[]}> */
	public static function read(): array {
		$goods = new Goods();
		return array_map(
			static fn ( ?WP_Term $category ): array => array(
				'category' => $category ? Plain::line( $category->name ) : '',
				'products' => self::products( $goods, self::cheapest_ids( $category ) ),
			),
			array( ...self::categories(), null )
		);
	}

	/** @return list<WP_Term> Those that a prompt can name without doubt. */
	private static function categories(): array {
		$terms = get_terms(
			array(
				'taxonomy'   => 'product_cat',
				'hide_empty' => false,
			)
		);
		$terms = is_array( $terms ) ? $terms : array();
		$names = array_count_values( array_map( 'mb_strtolower', array_column( $terms, 'name' ) ) );
		$named = array_filter(
			$terms,
			static fn ( WP_Term $term ): bool => 1 === $names[ mb_strtolower( $term->name ) ]
				&& (int) get_option( 'default_product_cat' ) !== $term->term_id
		);
		return array_values( array_slice( wp_list_sort( $named, 'count', 'DESC' ), 0, self::CATEGORIES ) );
	}

	/** @return int[] */
	private static function cheapest_ids( ?WP_Term $category ): array {
		$wpdb     = Database::wpdb();
		$query    = new WP_Query();
		$by_price = static fn ( array $clauses, WP_Query $running ): array => $running !== $query ? $clauses : array(
			'join'    => "{$clauses['join']} JOIN {$wpdb->prefix}wc_product_meta_lookup prices
				ON prices.product_id = $wpdb->posts.ID",
			'where'   => "{$clauses['where']} AND EXISTS ( SELECT 1 FROM $wpdb->postmeta priced
				WHERE priced.post_id = $wpdb->posts.ID AND priced.meta_key = '_price' AND priced.meta_value <> '' )",
			'orderby' => "prices.min_price, $wpdb->posts.ID",
		) + $clauses;
		add_filter( 'posts_clauses', $by_price, 10, 2 );
		$ids      = $query->query(
			array(
				'post_type'      => 'product',
				'post_status'    => 'publish',
				'has_password'   => false,
				'posts_per_page' => self::PRODUCTS, // phpcs:ignore WordPress.WP.PostsPerPage -- It is 20.
				'fields'         => 'ids',
				'no_found_rows'  => true,
				'cache_results'  => false,
			) + ( $category ? array( 'product_cat' => $category->slug ) : array() )
		);
		remove_filter( 'posts_clauses', $by_price );
		return wp_parse_id_list( $ids );
	}

	/**
	 * @param int[] $ids
	 * @return Row[] Cheapest first.
	 */
	private static function products( Goods $goods, array $ids ): array {
		_prime_post_caches( $ids );
		$price = static fn ( array $row ): float => $row['price'] ?? $row['lowestPrice'];
		$rows  = array_values( array_filter( array_map( array( $goods, 'describe' ), $ids ) ) );
		if ( $rows && count( $ids ) === self::PRODUCTS ) {
			// Unread products may cost as little as the last one read, so the order is known only below that.
			$edge = $rows[ count( $rows ) - 1 ]['lowestPrice'];
			$rows = array_filter( $rows, static fn ( array $row ): bool => $price( $row ) < $edge );
		}
		usort( $rows, static fn ( array $a, array $b ): int => $price( $a ) <=> $price( $b ) );
		return $rows;
	}
}
