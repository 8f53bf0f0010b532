<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Catalog;

use WC_Product;
use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Base\Url;
use WebMCPLab\Visitor\PageText;

/**
 * What a product's page says beside its price and text.
 *
 * @phpstan-type Described array{sku?: string, brands?: string[], image?: string,
 *     rating?: array{average: float, count: int}, weight?: array<string, float|string>,
 *     dimensions?: array<string, float|string>}
 */
final class Facts {
	/**
	 * @param WC_Product $item The selected variation, or the product itself.
	 * @param bool       $has_table Whether the page has the table that holds the measures.
	 * @return Described
	 */
	public static function of( WC_Product $product, WC_Product $item, bool $has_table ): array {
		$brands   = get_the_terms( $product->get_id(), 'product_brand' );
		$image_id = (int) $item->get_image_id();
		$image    = $image_id ? wp_get_attachment_image_url( $image_id, 'large' ) : '';
		$has_any  = $item->has_weight() || $item->has_dimensions();
		// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- The name is another plugin's.
		$measured = $has_table && apply_filters( 'wc_product_enable_dimensions_display', $has_any );
		$sides    = (array) $item->get_dimensions( false );
		return array_filter(
			array(
				'sku'        => wc_product_sku_enabled() ? Plain::line( $item->get_sku() ) : '',
				'brands'     => is_array( $brands ) ? PageText::names( array_column( $brands, 'name' ) ) : array(),
				'image'      => Url::readable( (string) $image ),
				'rating'     => self::rating( $product ),
				'weight'     => $measured
					? self::measures( array( 'value' => $item->get_weight() ), 'weight' )
					: array(),
				'dimensions' => $measured ? self::measures( $sides, 'dimension' ) : array(),
			)
		);
	}

	/** @return ?array{average: float, count: int} */
	private static function rating( WC_Product $product ): ?array {
		if ( ! wc_review_ratings_enabled() || ! $product->get_rating_count() ) {
			return null;
		}
		return array(
			'average' => round( (float) $product->get_average_rating(), 2 ),
			'count'   => (int) $product->get_rating_count(),
		);
	}

	/**
	 * @param array<string, string> $stored
	 * @return array<string, float|string>
	 */
	private static function measures( array $stored, string $kind ): array {
		$values = array_filter( array_map( 'floatval', $stored ) );
		return $values ? $values + array( 'unit' => (string) get_option( "woocommerce_{$kind}_unit" ) ) : array();
	}
}
