<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Checkout;

use WC_Shipping_Free_Shipping;
use WC_Shipping_Method;
use WC_Shipping_Zone;
use WebMCPLab\Base\Database;
use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Shop\Cart\Contents;

/**
 * From what amount the shop ships free.
 *
 * @phpstan-type Rule array{from: float, needsCoupon?: bool, beforeCoupons?: bool, dependsOnItems?: bool}
 * @phpstan-type Threshold array{
 *     rate: string, to: string, from: float, currency?: string, needsCoupon?: true, dependsOnItems?: true
 * }
 */
final class FreeShipping {
	private const MOST_LISTED      = 6;
	private const MOST_OTHER_ZONES = 5;

	private float $subtotal;
	private float $discount;
	/** Whether the shopper's cart has a free delivery. Null if it has no rates to tell by. */
	private ?bool $is_free   = null;
	private bool $is_partial = false;

	/** Comes before the cart is replaced by a sample. */
	public function __construct() {
		$cart           = Contents::cart();
		$this->subtotal = Contents::displayed( $cart->get_subtotal(), $cart->get_subtotal_tax() );
		$this->discount = Contents::displayed( $cart->get_discount_total(), $cart->get_discount_tax() );
		$shipping       = new Shipping();
		if ( $shipping->delivery_choice() ) {
			$free          = array_filter(
				$shipping->rates,
				static fn ( Rate $rate ): bool => ! $rate->is_pickup && ! $rate->price()
			);
			$this->is_free = ! array_diff( $shipping->package_keys, array_column( $free, 'package' ) );
		}
	}

	/**
	 * @return array{
	 *     freeShippingFrom?: float, freeShippingRemaining?: float, freeShipping?: list<Threshold>, hint?: string
	 * }
	 */
	public function describe( Zones $zones, SampleCart $sample ): array {
		$sample->send_to( Zones::shoppers_place() );
		$own_zone = Zones::of_shopper();
		$own      = $this->thresholds( $own_zone, $sample );
		$listed   = array_column( $own, 0 );
		$others   = array_diff( $zones->delivering(), array( $own_zone->get_id() ) );
		foreach ( array_slice( $others, 0, self::MOST_OTHER_ZONES ) as $id ) {
			if ( count( $listed ) > self::MOST_LISTED ) {
				break;
			}
			$sample->send_to( $zones->place_in( $id ) );
			$found  = $this->thresholds( new WC_Shipping_Zone( $id ), $sample );
			$listed = array_merge( $listed, array_column( $found, 0 ) );
		}
		$is_partial = $this->is_partial
			|| count( $others ) > self::MOST_OTHER_ZONES
			|| count( $listed ) > self::MOST_LISTED;
		return $this->nearest( $own ) + array_filter(
			array(
				'freeShipping' => array_slice( $listed, 0, self::MOST_LISTED ),
				'hint'         => $is_partial ? 'Other rates or places may ship free too. Ask estimate_shipping.' : '',
			)
		);
	}

	/**
	 * @param list<array{Threshold, float}> $own
	 * @return array{freeShippingFrom?: float, freeShippingRemaining?: float} Never at odds with the cart's own rates.
	 */
	private function nearest( array $own ): array {
		$in_reach = array();
		foreach ( $own as list( $threshold, $remaining ) ) {
			// A cheaper cart may ship free, so no one amount is the shop's threshold.
			if ( isset( $threshold['dependsOnItems'] ) && false !== $this->is_free ) {
				break;
			}
			$is_plain = ! array_diff( array_keys( $threshold ), array( 'rate', 'to', 'from' ) );
			if ( $is_plain && ( null === $this->is_free || ! $remaining === $this->is_free ) ) {
				$in_reach[] = array( $remaining, $threshold['from'] );
			}
		}
		if ( ! $in_reach ) {
			return $this->is_free ? array( 'freeShippingRemaining' => 0.0 ) : array();
		}
		return array_combine( array( 'freeShippingFrom', 'freeShippingRemaining' ), array_reverse( min( $in_reach ) ) );
	}

	/** @return list<array{Threshold, float}> Lowest first, each with what the shopper's cart lacks. */
	private function thresholds( WC_Shipping_Zone $zone, SampleCart $sample ): array {
		$pickup  = Shipping::pickup_methods();
		$methods = array_filter(
			wc_shipping_enabled() ? $zone->get_shipping_methods( true ) : array(),
			static fn ( WC_Shipping_Method $method ): bool => ! in_array( $method->id, $pickup, true )
		);
		$asked   = new FreeRates( $sample, $methods, $this->discount > 0 );
		$found   = array();
		foreach ( array_keys( $methods + $asked->rules ) as $id ) {
			$method = $methods[ $id ] ?? null;
			$rule   = $method ? self::rule_of( $method, $asked->rules[ $id ] ?? null ) : $asked->rules[ $id ];
			if ( ! $rule ) {
				continue;
			}
			$currency  = $method ? self::other_currency( $method, $rule['from'] ) : '';
			$threshold = array(
				'rate' => $asked->names[ $id ] ?? Plain::line( $method ? $method->get_title() : '' ),
				'to'   => Plain::line( $zone->get_formatted_location( 3 ) ),
				'from' => '' === $currency ? Contents::shown( $rule['from'] ) : $rule['from'],
			) + array_filter(
				array(
					'currency'       => $currency,
					'needsCoupon'    => ! empty( $rule['needsCoupon'] ),
					'dependsOnItems' => ! empty( $rule['dependsOnItems'] ),
				)
			);
			$counted   = $this->subtotal - ( empty( $rule['beforeCoupons'] ) ? $this->discount : 0 );
			$found[]   = array(
				$threshold,
				max( 0.0, round( $threshold['from'] - $counted, wc_get_price_decimals() ) ),
			);
		}
		$this->is_partial = $this->is_partial || $asked->is_partial;
		usort( $found, static fn ( array $one, array $other ): int => $one[0]['from'] <=> $other[0]['from'] );
		return $found;
	}

	/**
	 * @param ?Rule $rule What the method's rates showed, for a cart with no coupon.
	 * @return ?Rule
	 */
	private static function rule_of( WC_Shipping_Method $method, ?array $rule ): ?array {
		if ( ! $rule && $method instanceof WC_Shipping_Free_Shipping && 'both' === $method->requires ) {
			$rule = array(
				'from'        => (float) $method->min_amount,
				'needsCoupon' => true,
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
