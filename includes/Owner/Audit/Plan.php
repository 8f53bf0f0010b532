<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Audit;

use WebMCPLab\Base\Assets;
use WebMCPLab\Base\Database;
use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Owner\Guest\Ticket;
use WebMCPLab\Shop\Catalog\SaleBox;
use WebMCPLab\Storefront\SiteConfig;

/** Which products a shop check takes, and what it must know to read their pages. No tool's code is used. */
final class Plan {
	/** A sample is filled up to this size with the best sellers. */
	private const SMALLEST_SAMPLE = 30;
	/** No index lists the kinds of meta, so only this many rows are looked through. */
	private const NEWEST_META = 100000;
	private const PUBLISHED   = "p.post_type = 'product' AND p.post_status = 'publish' AND p.post_password = ''";

	/**
	 * @param string $scope `sample`, `all`, or `none` for a check that has its products.
	 * @return array<string, mixed> Plan, in src-ts/audit/plan.ts.
	 */
	public static function read( string $scope ): array {
		$symbols = array(
			get_woocommerce_currency() => get_woocommerce_currency_symbol(),
		) + get_woocommerce_currency_symbols();
		$scripts = array(
			includes_url( 'js/dist/hooks.min.js' ),
			includes_url( 'js/dist/i18n.min.js' ),
			Assets::url( 'build/audit.js' ),
		);
		return array(
			'guest'      => Ticket::for_browser(),
			'ids'        => 'all' === $scope ? self::all() : ( 'none' === $scope ? array() : self::sample() ),
			'hooked'     => Plugins::hooked(),
			'scriptUrls' => $scripts,
			'isLive'     => 'yes' !== get_option( 'woocommerce_coming_soon' ),
			'shop'       => SiteConfig::site() + array(
				'decimalSeparator' => wc_get_price_decimal_separator(),
				'showsTax'         => 'incl' === get_option( 'woocommerce_tax_display_shop' ),
				'symbols'          => array_map( array( Plain::class, 'line' ), $symbols ),
				'usualLabels'      => self::usual_labels(),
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

	/** @return string[] */
	private static function usual_labels(): array {
		$labels = array();
		foreach ( array_unique( array( get_locale(), 'en_US', ...get_available_languages() ) ) as $locale ) {
			$is_switched = switch_to_locale( $locale );
			$labels      = array_merge( $labels, SaleBox::usual_labels() );
			$is_switched && restore_previous_locale();
		}
		return $labels;
	}

	/** @return int[] A row takes much memory, so they come a page at a time. */
	private static function all( int $after = 0 ): array {
		$from = 'FROM ' . Database::wpdb()->posts . ' p WHERE ' . self::PUBLISHED;
		$ids  = Database::numbers( "SELECT p.ID $from AND p.ID > $after ORDER BY p.ID LIMIT 10000" );
		return $ids ? array_merge( $ids, self::all( max( $ids ) ) ) : array();
	}

	/** @return int[] The newest of each type, category, visibility and kind of price. */
	private static function sample(): array {
		$wpdb   = Database::wpdb();
		$lookup = "{$wpdb->prefix}wc_product_meta_lookup";
		$join   = Database::join_in_order();
		$ids    = self::products_of(
			"SELECT ( SELECT r.object_id FROM $wpdb->term_relationships r $join $wpdb->posts p ON p.ID = r.object_id
				WHERE r.term_taxonomy_id = tt.term_taxonomy_id AND " . self::PUBLISHED . "
				ORDER BY r.object_id DESC LIMIT 1 )
			FROM $wpdb->term_taxonomy tt WHERE tt.taxonomy IN ('product_type', 'product_cat', 'product_visibility')",
			"SELECT MIN(product_id), MAX(product_id) FROM $lookup
			GROUP BY onsale, min_price > 0, max_price > min_price, stock_status, tax_status, tax_class",
			// Plugins keep a product's own prices and fields in meta that few products have.
			"SELECT MAX(post_id) FROM (
				SELECT post_id, meta_key, meta_value <> '' AS is_set FROM $wpdb->postmeta
				ORDER BY meta_id DESC LIMIT " . self::NEWEST_META . "
			) m WHERE is_set AND (meta_key LIKE '%price%' OR meta_key LIKE '%field%' OR meta_key LIKE '%addon%')
			GROUP BY meta_key LIMIT 50"
		);
		$best = self::products_of( "SELECT product_id FROM $lookup ORDER BY total_sales DESC, product_id LIMIT 500" );
		$ids  = array_slice(
			array_unique( array( ...$ids, ...$best ) ),
			0,
			max( count( $ids ), self::SMALLEST_SAMPLE )
		);
		sort( $ids );
		return $ids;
	}

	/** @return list<int> The published products that the queries name, or whose variations they name, in that order. */
	private static function products_of( string ...$queries ): array {
		$named   = array_merge( ...array_merge( ...array_map( array( Database::class, 'rows' ), $queries ) ) );
		$posts   = Database::wpdb()->posts;
		$sql     = "SELECT ID, post_parent FROM $posts WHERE post_parent > 0 AND ID IN";
		$parents = array_column( Database::rows_for( $sql, array_map( 'intval', $named ) ), 1, 0 );
		$ids     = array_unique(
			array_map( static fn ( ?string $id ): int => (int) ( $parents[ (int) $id ] ?? $id ), $named )
		);
		$rows    = Database::rows_for( "SELECT p.ID FROM $posts p WHERE " . self::PUBLISHED . ' AND p.ID IN', $ids );
		return array_values( array_intersect( $ids, array_column( $rows, 0 ) ) );
	}
}
