<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Catalog;

use WC_Product_Simple;
use WebMCPLab\Base\Failure;

/**
 * Gives offers the price and stock that the shopper sees.
 *
 * Asking each product object is always right but slow. Many offers are therefore priced from
 * the lookup table, unless something is known to make that table wrong.
 */
final class Pricer {
	/** Up to this many offers, asking costs too little to be worth any doubt. */
	private const FEW = 30;

	public const MOST_ASKED = 5000;

	private const HOOKS = array(
		'woocommerce_product_get_price',
		'woocommerce_product_variation_get_price',
		'woocommerce_product_is_in_stock',
		'woocommerce_product_get_stock_status',
		'woocommerce_product_variation_get_stock_status',
		'woocommerce_product_get_tax_class',
		'woocommerce_product_variation_get_tax_class',
	);

	/** WooCommerce listens at this priority itself, for the sake of its deprecated hooks. */
	private const OWN_PRIORITY = -1000;

	private bool $always_ask;
	private int $asked                   = 0;
	private ?WC_Product_Simple $stand_in = null;

	public function __construct( bool $always_ask = false ) {
		$this->always_ask = $always_ask || self::is_hooked();
	}

	/** @param Hit[] $hits */
	public function price( array $hits ): void {
		$count  = array_sum( array_map( 'count', array_column( $hits, 'offers' ) ) );
		$to_ask = array();
		foreach ( $hits as $hit ) {
			foreach ( $hit->offers as $offer ) {
				if ( $this->always_ask || $this->asked + $count <= self::FEW || null === $offer->stored_price ) {
					$to_ask[] = $offer;
				} else {
					$offer->price = $this->displayed( $offer->stored_price, $hit->listing->taxable, $offer->tax_class );
				}
			}
		}

		$this->asked += count( $to_ask );
		if ( $this->always_ask && $this->asked > self::MOST_ASKED ) {
			throw new Failure( 'refused', 'search_too_broad', 'This shop works out each price by itself, and over ' . self::MOST_ASKED . ' items match. Add a keyword or a category.' );
		}
		self::ask( $to_ask );
	}

	/**
	 * @param Offer[] $offers
	 * @return bool Whether every offer already had the right price and stock.
	 */
	public static function ask( array $offers ): bool {
		$unchanged = true;
		$ids       = array_column( $offers, 'id' );
		_prime_post_caches( $ids );
		// A variation reads its parent too.
		_prime_post_caches( array_filter( array_map( 'wp_get_post_parent_id', $ids ) ) );
		foreach ( $offers as $offer ) {
			$product  = wc_get_product( $offer->id );
			$price    = $product && is_numeric( $product->get_price() ) ? self::rounded( (float) wc_get_price_to_display( $product ) ) : null;
			$in_stock = $product && $product->is_in_stock();

			$unchanged       = $unchanged && $price === $offer->price && $in_stock === $offer->in_stock;
			$offer->price    = $price;
			$offer->in_stock = $in_stock;
		}
		return $unchanged;
	}

	private function displayed( float $stored, bool $taxable, string $tax_class ): float {
		if ( $taxable && wc_tax_enabled() ) {
			$this->stand_in ??= new WC_Product_Simple();
			$this->stand_in->set_tax_class( $tax_class );
			$stored = (float) wc_get_price_to_display( $this->stand_in, array( 'price' => $stored ) );
		}
		return self::rounded( $stored );
	}

	private static function rounded( float $amount ): float {
		return round( $amount, wc_get_price_decimals() );
	}

	private static function is_hooked(): bool {
		foreach ( self::HOOKS as $hook ) {
			if ( array_diff( array_keys( $GLOBALS['wp_filter'][ $hook ]->callbacks ?? array() ), array( self::OWN_PRIORITY ) ) ) {
				return true;
			}
		}
		return false;
	}
}
