<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Evals;

use WebMCPLab\Base\Database;
use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Shop\Catalog\Categories;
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
				'products' => self::products(
					$goods,
					$category ? self::cheapest_in( $category ) : self::cheapest_ids( '1 = 1' )
				),
			),
			array( ...self::categories(), null )
		);
	}

	/** @return list<WP_Term> Those that a prompt can name without doubt. */
	private static function categories(): array {
		$terms = ( new Categories() )->terms();
		$names = array_count_values( array_map( 'mb_strtolower', array_column( $terms, 'name' ) ) );
		$named = array_filter(
			$terms,
			static fn ( WP_Term $term ): bool => 1 === $names[ mb_strtolower( $term->name ) ]
				&& (int) get_option( 'default_product_cat' ) !== $term->term_id
		);
		return array_values( array_slice( wp_list_sort( $named, 'count', 'DESC' ), 0, self::CATEGORIES ) );
	}

	/**
	 * Walks WooCommerce's index of prices, since sorting a large category takes seconds.
	 *
	 * @param string $condition In SQL, of a row `l` of that index.
	 * @return int[]
	 */
	public static function cheapest_ids( string $condition ): array {
		$wpdb = Database::wpdb();
		$join = Database::join_in_order();
		return Database::numbers(
			"SELECT l.product_id FROM {$wpdb->prefix}wc_product_meta_lookup l $join $wpdb->posts p
			ON p.ID = l.product_id AND p.post_type = 'product' AND p.post_status = 'publish' AND p.post_password = ''
			WHERE $condition AND (l.min_price > 0 OR EXISTS (SELECT 1 FROM $wpdb->postmeta m
				WHERE m.post_id = p.ID AND m.meta_key = '_price' AND m.meta_value <> ''))
			ORDER BY l.min_price LIMIT " . self::PRODUCTS
		);
	}

	/**
	 * @param int[] $ids
	 * @return \WC_Product[] The simple ones that a guest is shown and may buy, stock aside.
	 */
	public static function simple_among( array $ids ): array {
		$is_plain = static fn ( \WC_Product $product ): bool => $product->is_type( 'simple' )
			&& $product->is_purchasable() && 'visible' === $product->get_catalog_visibility() && $product->is_visible();
		return array_filter( array_filter( array_map( 'wc_get_product', self::listed( $ids ) ) ), $is_plain );
	}

	/** @return int[] */
	private static function cheapest_in( WP_Term $category ): array {
		$terms = array_map(
			'get_term',
			array( $category, ...(array) get_term_children( $category->term_id, 'product_cat' ) )
		);
		$ids   = array();
		foreach ( Categories::select_filed( array_column( $terms, 'term_taxonomy_id' ) ) as $select ) {
			$more = self::cheapest_ids( "l.product_id IN ($select)" );
			$both = 'l.product_id IN ' . Database::ids( array_merge( $ids, $more ) );
			$ids  = $ids ? self::cheapest_ids( $both ) : $more;
		}
		return $ids;
	}

	/**
	 * @param int[] $ids
	 * @return int[] Without what plugins keep from a guest's lists.
	 */
	private static function listed( array $ids ): array {
		$query = array(
			'post_type'        => 'product',
			'include'          => array( -1, ...$ids ),
			'suppress_filters' => false,
		);
		return array_intersect( $ids, array_column( get_posts( $query ), 'ID' ) );
	}

	/**
	 * @param int[] $ids
	 * @return Row[] Cheapest first.
	 */
	private static function products( Goods $goods, array $ids ): array {

		$price = static fn ( array $row ): float => $row['price'] ?? $row['lowestPrice'];
		$rows  = array_values( array_filter( array_map( array( $goods, 'describe' ), self::listed( $ids ) ) ) );
		if ( $rows && count( $ids ) === self::PRODUCTS ) {
			// Unread products may cost as little as the last one read, so the order is known only below that.
			$edge = $rows[ count( $rows ) - 1 ]['lowestPrice'];
			$rows = array_filter( $rows, static fn ( array $row ): bool => $price( $row ) < $edge );
		}
		usort( $rows, static fn ( array $a, array $b ): int => $price( $a ) <=> $price( $b ) );
		return $rows;
	}
}
