<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Checkout;

use WC_Shipping_Free_Shipping;
use WC_Shipping_Method;
use WebMCPLab\Base\Database;
use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Shop\Cart\Contents;

/**
 * From what amount the shop ships free.
 *
 * @phpstan-type Rule array{from: float, needsCoupon?: bool, beforeCoupons?: bool}
 * @phpstan-type Threshold array{rate: string, to: string, from: float, currency?: string, needsCoupon?: true}
 */
final class FreeShipping {
	private const MOST_LISTED = 6;

	/** @return array{freeShippingFrom?: float, freeShippingRemaining?: float, freeShipping?: list<Threshold>} */
	public static function describe( Zones $zones ): array {
		$own_zone = Zones::of_shopper()->get_id();
		$listed   = array();
		$in_reach = array();
		foreach ( $zones->all as $zone ) {
			foreach ( $zones->methods[ $zone->get_id() ] as $method ) {
				$rule = self::rule_of( $method );
				if ( ! $rule ) {
					continue;
				}
				$is_own    = $zone->get_id() === $own_zone;
				$currency  = self::other_currency( $method, $rule['from'] );
				$threshold = array(
					'rate' => Plain::line( $method->get_title() ),
					'to'   => Plain::line( $zone->get_formatted_location( 3 ) ),
					'from' => '' === $currency ? Contents::shown( $rule['from'] ) : $rule['from'],
				) + array_filter(
					array(
						'currency'    => $currency,
						'needsCoupon' => ! empty( $rule['needsCoupon'] ),
					)
				);

				$listed[ $is_own ? 0 : 1 ][] = $threshold;
				if ( $is_own && '' === $currency && empty( $rule['needsCoupon'] ) ) {
					$in_reach[] = array( self::remaining( $rule ), $threshold['from'] );
				}
			}
		}
		$nearest = $in_reach
			? array_combine( array( 'freeShippingRemaining', 'freeShippingFrom' ), min( $in_reach ) )
			: array();
		$listed  = array_slice( array_merge( $listed[0] ?? array(), $listed[1] ?? array() ), 0, self::MOST_LISTED );
		return array_reverse( $nearest ) + array_filter( array( 'freeShipping' => $listed ) );
	}

	/** @return ?Rule */
	private static function rule_of( WC_Shipping_Method $method ): ?array {
		$rule = null;
		if ( $method instanceof WC_Shipping_Free_Shipping && 'coupon' !== $method->requires ) {
			$rule = array(
				'from'          => $method->requires ? (float) $method->min_amount : 0.0,
				'needsCoupon'   => 'both' === $method->requires,
				'beforeCoupons' => 'no' !== $method->ignore_discounts,
			);
		}
		/**
		 * Filters from what amount a shipping method is free.
		 *
		 * @param ?array{from: float, needsCoupon?: bool, beforeCoupons?: bool} $rule Null for never, or not known.
		 * @param WC_Shipping_Method $method
		 */
		return apply_filters( 'webmcp_lab_free_shipping_rule', $rule, $method );
	}

	/** @param Rule $rule */
	private static function remaining( array $rule ): float {
		$cart     = Contents::cart();
		$subtotal = Contents::displayed( $cart->get_subtotal(), $cart->get_subtotal_tax() );
		$discount = Contents::displayed( $cart->get_discount_total(), $cart->get_discount_tax() );
		$counted  = $subtotal - ( empty( $rule['beforeCoupons'] ) ? $discount : 0 );
		return max( 0.0, round( Contents::shown( $rule['from'] ) - $counted, wc_get_price_decimals() ) );
	}

	/** The shop's own currency, where a switcher has left the amount as it is stored. Otherwise empty. */
	private static function other_currency( WC_Shipping_Method $method, float $amount ): string {
		if ( ! $amount || ! CurrencyHold::has_currency_plugin() || Contents::shown( $amount ) !== $amount ) {
			return '';
		}
		$own = (string) self::stored_option( 'woocommerce_currency' );
		if ( get_woocommerce_currency() === $own ) {
			return '';
		}
		$settings = array_filter( (array) self::stored_option( $method->get_instance_option_key() ), 'is_numeric' );
		return in_array( $amount, array_map( 'floatval', $settings ), true ) ? $own : '';
	}

	/** @return mixed As it is in the database, since switchers filter get_option(). */
	private static function stored_option( string $name ) {
		$wpdb = Database::wpdb();
		$sql  = (string) $wpdb->prepare( 'SELECT option_value FROM %i WHERE option_name = %s', $wpdb->options, $name );
		return maybe_unserialize( (string) ( Database::rows( $sql )[0][0] ?? '' ) );
	}
}
