<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Audit;

use WebMCPLab\Base\Assets;
use WebMCPLab\Base\Database;
use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Owner\Guest\Ticket;
use WebMCPLab\Storefront\SiteConfig;

/** Which products a shop check takes, and what it must know to read their pages. No tool's code is used. */
final class Plan {
	/** A sample is filled up to this size with the best sellers. */
	private const SMALLEST_SAMPLE = 30;
	private const PUBLISHED       = "p.post_type = 'product' AND p.post_status = 'publish' AND p.post_password = ''";

	/** @return array<string, mixed> Plan, in src-ts/audit/plan.ts. */
	public static function read( bool $is_sample ): array {
		$symbols = array( get_woocommerce_currency() => get_woocommerce_currency_symbol() )
			+ get_woocommerce_currency_symbols();
		return array(
			'ids'       => $is_sample
				? self::sample()
				: self::ids(
					'SELECT p.ID FROM ' . Database::wpdb()->posts . ' p WHERE ' . self::PUBLISHED . ' ORDER BY p.ID'
				),
			'hooked'    => Plugins::hooked(),
			'scriptUrl' => Assets::url( 'build/audit.js' ),
			'shop'      => SiteConfig::site( 'lab ' . Ticket::issue_for_check() ) + array(
				'decimalSeparator' => wc_get_price_decimal_separator(),
				'showsTax'         => 'incl' === get_option( 'woocommerce_tax_display_shop' ),
				'symbols'          => array_map( array( Plain::class, 'line' ), $symbols ),
			),
		);
	}

	/**
	 * @param int[] $ids
	 * @return list<array{
	 *     id: int, name: string, url: string, isListed: bool, categories: array<array{id: int, name: string}>
	 * }>
	 */
	public static function entries( array $ids ): array {
		_prime_post_caches( $ids );
		$hides_sold_out = 'yes' === get_option( 'woocommerce_hide_out_of_stock_items' );
		$category       = static fn ( \WP_Term $term ): array => array(
			'id'   => $term->term_id,
			'name' => Plain::line( $term->name ),
		);
		$entries        = array();
		foreach ( array_filter( array_map( 'wc_get_product', $ids ) ) as $product ) {
			$terms = get_the_terms( $product->get_id(), 'product_cat' );
			if ( 'publish' === $product->get_status() ) {
				$entries[] = array(
					'id'         => $product->get_id(),
					'name'       => Plain::line( $product->get_name() ),
					'url'        => $product->get_permalink(),
					'isListed'   => in_array( $product->get_catalog_visibility(), array( 'visible', 'search' ), true )
						&& ( $product->is_in_stock() || ! $hides_sold_out ),
					'categories' => array_map( $category, is_array( $terms ) ? $terms : array() ),
				);
			}
		}
		return $entries;
	}

	/** @return int[] The newest of each type, category, visibility and kind of price. */
	private static function sample(): array {
		$wpdb   = Database::wpdb();
		$priced = "FROM $wpdb->posts p JOIN {$wpdb->prefix}wc_product_meta_lookup l ON l.product_id = p.ID WHERE "
			. self::PUBLISHED;
		$ids    = array_merge(
			self::ids(
				"SELECT MAX(p.ID) FROM $wpdb->posts p JOIN $wpdb->term_relationships r ON r.object_id = p.ID
				JOIN $wpdb->term_taxonomy tt ON tt.term_taxonomy_id = r.term_taxonomy_id WHERE " . self::PUBLISHED . "
				AND tt.taxonomy IN ('product_type', 'product_cat', 'product_visibility') GROUP BY tt.term_taxonomy_id"
			),
			self::ids(
				"SELECT MAX(p.ID) $priced GROUP BY l.onsale, l.min_price > 0, l.max_price > l.min_price, l.stock_status, l.tax_status, l.tax_class"
			),
			// Plugins keep a product's own prices and fields in meta that few products have.
			self::ids(
				"SELECT MAX(p.ID) FROM $wpdb->posts p JOIN $wpdb->postmeta m ON m.post_id = p.ID
				WHERE " . self::PUBLISHED . " AND m.meta_value <> ''
				AND (m.meta_key LIKE '%price%' OR m.meta_key LIKE '%field%' OR m.meta_key LIKE '%addon%')
				GROUP BY m.meta_key LIMIT 50"
			)
		);
		$ids    = array_unique( $ids );
		$filler = array_diff(
			self::ids( "SELECT p.ID $priced ORDER BY l.total_sales DESC, p.ID LIMIT " . self::SMALLEST_SAMPLE ),
			$ids
		);
		$ids    = array_merge( $ids, array_slice( $filler, 0, max( 0, self::SMALLEST_SAMPLE - count( $ids ) ) ) );
		sort( $ids );
		return $ids;
	}

	/** @return int[] */
	private static function ids( string $sql ): array {
		return array_map( 'intval', array_column( Database::rows( $sql ), 0 ) );
	}
}
