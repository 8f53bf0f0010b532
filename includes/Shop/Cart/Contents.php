<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Cart;

use WC_Cart;
use WebMCPLab\Base\Failure;

/**
 * The loaded cart, and its amounts as the cart page shows them.
 *
 * @phpstan-import-type CartItem from Lines
 */
final class Contents {
	public static function cart(): WC_Cart {
		if ( ! WC()->cart ) {
			throw self::not_loaded();
		}
		return WC()->cart;
	}

	/** @return array<string, CartItem> By key. */
	public static function items(): array {
		return self::cart()->get_cart();
	}

	public static function not_loaded(): Failure {
		return new Failure( 'unavailable', 'server_error', 'The shop could not load the cart. Try again shortly.' );
	}

	/**
	 * With its tax, where the cart shows it so. The Store API rounds the two apart, so their sum can be a unit off.
	 *
	 * @param float|string $amount
	 * @param float|string $tax
	 */
	public static function displayed( $amount, $tax ): float {
		return self::shown( (float) $amount + ( self::cart()->display_prices_including_tax() ? (float) $tax : 0.0 ) );
	}

	/**
	 * In the currency that the shop names. Some currency switchers convert only when a price is printed.
	 *
	 * @param float|string $amount
	 */
	public static function shown( $amount ): float {
		// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- The name is another plugin's.
		$converted = apply_filters( 'raw_woocommerce_price', abs( (float) $amount ), $amount );
		return round(
			( $amount < 0 ? -1 : 1 ) * (float) strtr( (string) $converted, ',', '.' ),
			wc_get_price_decimals()
		);
	}
}
