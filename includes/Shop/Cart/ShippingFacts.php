<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Cart;

use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Visitor\WooInternals;

/**
 * Says what the cart's shipping amount means. The Store API gives 0 for free delivery, for pickup,
 * for a country that the shop does not serve, and for an address that it does not have yet.
 *
 * @phpstan-type Rate array{name: string, method_id: string, selected: bool}
 * @phpstan-type Package array{destination: object{country: string}, shipping_rates: Rate[]}
 * @phpstan-type Facts array{
 *     shippingStatus: string, shippingMethod?: string, shippingTo?: string, freeShipping?: true, pickup?: true
 * }
 */
final class ShippingFacts {
	/**
	 * @param array{needs_shipping: bool, has_calculated_shipping: bool, shipping_rates: Package[]} $store_cart
	 * @return Facts
	 */
	public static function of( array $store_cart ): array {
		if ( ! $store_cart['needs_shipping'] ) {
			return array( 'shippingStatus' => 'not_needed' );
		}
		$packages = $store_cart['has_calculated_shipping'] ? array_values( $store_cart['shipping_rates'] ) : array();
		$country  = $packages ? ( (object) $packages[0]['destination'] )->country : '';
		$rates    = array_merge( array(), ...array_column( $packages, 'shipping_rates' ) );
		$selected = array_filter( $rates, static fn ( array $rate ): bool => $rate['selected'] );
		if ( ! $packages || count( $selected ) < count( $packages ) ) {
			return $country && ! self::awaits_address()
				? array(
					'shippingStatus' => 'unavailable',
					'shippingTo'     => $country,
				)
				: array( 'shippingStatus' => 'not_calculated' );
		}

		$is_pickup = ! array_diff( array_column( $selected, 'method_id' ), WooInternals::pickup_method_ids() );
		return array( 'shippingStatus' => 'estimated' ) + array_filter(
			array(
				'shippingMethod' => Plain::line( implode( ', ', array_unique( array_column( $selected, 'name' ) ) ) ),
				'shippingTo'     => $is_pickup ? '' : $country,
				'freeShipping'   => ! $is_pickup && ! (float) Contents::cart()->get_shipping_total(),
				'pickup'         => $is_pickup,
			)
		);
	}

	/** With pickup on, WooCommerce calls shipping calculated while it still hides the rates for delivery. */
	private static function awaits_address(): bool {
		return 'yes' === get_option( 'woocommerce_shipping_cost_requires_address' )
			&& ! Contents::cart()->get_customer()->has_full_shipping_address();
	}
}
