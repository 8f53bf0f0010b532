<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Evals;

use WC_Product;
use WC_Product_Variable;
use WC_Product_Variation;
use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Visitor\WooInternals;
use WP_Term;

/**
 * What WooCommerce says a product costs, and how it can be bought.
 *
 * @phpstan-type Option array{name: string, value: string}
 * @phpstan-type Purchase array{options: Option[], subtotals: object, variationId?: int}
 * @phpstan-type Row array{id: int, name: string, price: ?float, lowestPrice: float, purchase: ?Purchase}
 */
final class Goods {
	/** How many of a product's cheapest variations are tried for one in stock. */
	private const VARIATIONS = 30;

	/** @var array<int, ?Row> A product is on several shelves. */
	private array $rows = array();

	/** @return ?Row Null for a product that no search with a price limit lists. */
	public function describe( int $id ): ?array {
		$this->rows[ $id ] ??= self::row( $id );
		return $this->rows[ $id ];
	}

	/** @return ?Row */
	private static function row( int $id ): ?array {
		$product = wc_get_product( $id );
		if ( ! $product || ! self::is_listed( $product ) ) {
			return null;
		}
		$item = $product instanceof WC_Product_Variable ? self::cheapest_variation( $product ) : $product;
		// A group has several prices. A product kept from the catalogue or from searches is not always found.
		$is_plain = $item
			&& 'visible' === $product->get_catalog_visibility()
			&& $product->is_type( array( 'simple', 'variable', 'external' ) );
		$for_sale = $is_plain && $item->is_purchasable() && $item->is_in_stock() && WooInternals::supports_cart();
		return array(
			'id'          => $id,
			'name'        => Plain::line( $product->get_name() ),
			'price'       => $is_plain ? self::rounded( wc_get_price_to_display( $item ) ) : null,
			'lowestPrice' => self::rounded( wc_get_price_to_display( $product ) ),
			'purchase'    => $for_sale ? self::purchase( $product, $item ) : null,
		);
	}

	private static function is_listed( WC_Product $product ): bool {
		$hides_sold_out = $product->is_type( 'variable' )
			|| 'yes' === get_option( 'woocommerce_hide_out_of_stock_items' );
		return 'hidden' !== $product->get_catalog_visibility()
			&& ( $product->is_in_stock() || ! $hides_sold_out )
			&& apply_filters( 'woocommerce_product_is_visible', true, $product->get_id() );
	}

	private static function cheapest_variation( WC_Product_Variable $product ): ?WC_Product {
		$prices = array_map( 'floatval', $product->get_variation_prices( true )['price'] );
		asort( $prices );
		foreach ( array_slice( array_keys( $prices ), 0, self::VARIATIONS ) as $id ) {
			$variation = wc_get_product( $id );
			if ( $variation && $variation->is_purchasable() && $variation->is_in_stock() ) {
				return $variation;
			}
		}
		return null;
	}

	/** @return Purchase */
	private static function purchase( WC_Product $product, WC_Product $item ): array {
		$purchase = array(
			'options'   => array(),
			'subtotals' => (object) array_filter(
				array(
					'one' => self::subtotal( $item, 1 ),
					'two' => self::subtotal( $item, 2 ),
				),
				'is_float'
			),
		);
		if ( $product instanceof WC_Product_Variable && $item instanceof WC_Product_Variation ) {
			$purchase['variationId'] = $item->get_id();
			$purchase['options']     = self::options( $product, $item );
		}
		return $purchase;
	}

	/** Null if this quantity cannot be bought. */
	private static function subtotal( WC_Product $item, int $quantity ): ?float {
		$limits = WooInternals::add_to_cart_limits( $item );
		if (
			$quantity < $limits['minimum']
			|| $quantity > $limits['maximum']
			|| 0 !== $quantity % max( 1, (int) $limits['multiple_of'] )
			|| ! $item->has_enough_stock( $quantity )
		) {
			return null;
		}
		$args = array( 'qty' => $quantity );
		return self::rounded(
			'incl' === get_option( 'woocommerce_tax_display_cart' )
				? wc_get_price_including_tax( $item, $args )
				: wc_get_price_excluding_tax( $item, $args )
		);
	}

	/** @return Option[] Where the variation takes any value, the first. */
	private static function options( WC_Product_Variable $product, WC_Product_Variation $variation ): array {
		$fixed   = $variation->get_attributes();
		$options = array();
		foreach ( $product->get_attributes() as $key => $attribute ) {
			if ( $attribute->get_variation() ) {
				$name      = $attribute->get_name();
				$offered   = $attribute->is_taxonomy() ? $attribute->get_slugs() : $attribute->get_options();
				$value     = (string) ( '' === (string) ( $fixed[ $key ] ?? '' ) ? reset( $offered ) : $fixed[ $key ] );
				$term      = $attribute->is_taxonomy() ? get_term_by( 'slug', $value, $name ) : null;
				$options[] = array(
					'name'  => Plain::line( wc_attribute_label( $name, $product ) ),
					'value' => Plain::line( $term instanceof WP_Term ? $term->name : $value ),
				);
			}
		}
		return $options;
	}

	/** @param float|string $amount */
	private static function rounded( $amount ): float {
		return round( (float) $amount, wc_get_price_decimals() );
	}
}
