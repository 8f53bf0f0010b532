<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Checkout;

use WebMCPLab\Shop\Cart\Contents;
use WebMCPLab\Visitor\Session;
use WebMCPLab\Visitor\WooInternals;

/**
 * The rates of a cart whose totals have just been worked out.
 *
 * @phpstan-import-type DescribedRate from Rate
 * @phpstan-type ShippingFacts array{
 *     shippingStatus: 'estimated'|'not_calculated'|'unavailable'|'not_needed',
 *     shippingMethod?: string, shippingTo?: string, freeShipping?: true, pickup?: true, needsStore?: true,
 *     otherRates?: list<array{name: string, price: float}>
 * }
 */
final class Shipping {
	/** @var list<Rate> */
	public array $rates = array();
	/** @var list<int|string> */
	public array $package_keys = array();
	private bool $is_needed;

	public function __construct() {
		$cart            = Contents::cart();
		$this->is_needed = $cart->needs_shipping();
		$packages        = $this->is_needed && $cart->show_shipping() ? WC()->shipping()->get_packages() : array();
		$pickup_methods  = $packages ? self::pickup_methods() : array();
		$chosen          = (array) Session::get( 'chosen_shipping_methods' );
		foreach ( $packages as $key => $package ) {
			$this->package_keys[] = $key;
			$name_counts          = array();
			foreach ( $package['rates'] ?? array() as $id => $offered ) {
				$rate           = new Rate( $offered, $key, $pickup_methods );
				$rate->selected = ( $chosen[ $key ] ?? null ) === $id;
				// A second "Express" becomes "Express 2", so that each can be chosen.
				$number                     = ( $name_counts[ $rate->name ] ?? 0 ) + 1;
				$name_counts[ $rate->name ] = $number;
				$rate->name                .= $number > 1 ? " $number" : '';
				$this->rates[]              = $rate;
			}
		}
	}

	/** @return string[] The ids of the methods by which the shopper collects the goods from the shop. */
	public static function pickup_methods(): array {
		// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- It is WooCommerce's.
		return (array) apply_filters( 'woocommerce_local_pickup_methods', WooInternals::pickup_method_ids() );
	}

	/** @return ShippingFacts */
	public function facts(): array {
		$selected = array_filter( $this->rates, static fn ( Rate $rate ): bool => $rate->selected );
		if ( ! $this->is_needed ) {
			return array( 'shippingStatus' => 'not_needed' );
		}
		if ( ! $selected || count( $selected ) < count( $this->package_keys ) ) {
			return array( 'shippingStatus' => $this->awaits_address() ? 'not_calculated' : 'unavailable' );
		}
		$delivered = array_filter( $selected, static fn ( Rate $rate ): bool => ! $rate->is_pickup );
		return array( 'shippingStatus' => 'estimated' ) + array_filter(
			array(
				'shippingMethod' => implode( ', ', array_unique( array_column( $selected, 'name' ) ) ),
				'shippingTo'     => $delivered ? WC()->customer->get_shipping_country() : '',
				'freeShipping'   => $delivered && ! (float) Contents::cart()->get_shipping_total(),
				'pickup'         => count( $delivered ) < count( $selected ),
				'needsStore'     => (bool) array_filter(
					$delivered,
					static fn ( Rate $rate ): bool => $rate->needs_store()
				),
				'otherRates'     => $this->other_rates(),
			)
		);
	}

	/** @return list<array{name: string, price: float}> None for several packages, as a price would be one's alone. */
	private function other_rates(): array {
		$others = array();
		foreach ( 1 === count( $this->package_keys ) ? $this->rates : array() as $rate ) {
			if ( ! $rate->selected ) {
				$others[] = array(
					'name'  => $rate->name,
					'price' => $rate->price(),
				);
			}
		}
		return $others;
	}

	/** Whether the shop shows no delivery rate until it has an address. */
	public function awaits_address(): bool {
		return ! $this->package_keys
			|| '' === WC()->customer->get_shipping_country()
			|| ( 'yes' === get_option( 'woocommerce_shipping_cost_requires_address' )
				&& ! WC()->customer->has_full_shipping_address() );
	}

	/**
	 * @return array<int|string, string> A rate's id for each package that can be delivered: the chosen or the first.
	 */
	public function delivery_choice(): array {
		$choice = array();
		foreach ( $this->rates as $rate ) {
			if ( ! $rate->is_pickup && ( $rate->selected || ! isset( $choice[ $rate->package ] ) ) ) {
				$choice[ $rate->package ] = $rate->id;
			}
		}
		return $choice;
	}

	/** @return list<DescribedRate> */
	public function describe_rates(): array {
		$numbers = count( $this->package_keys ) > 1 ? array_flip( $this->package_keys ) : array();
		return array_map(
			static fn ( Rate $rate ): array => $rate->describe( ( $numbers[ $rate->package ] ?? -1 ) + 1 ),
			$this->rates
		);
	}
}
