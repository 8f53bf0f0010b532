<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Checkout;

use WC_Shipping_Free_Shipping;
use WC_Shipping_Method;
use WC_Shipping_Rate;
use WebMCPLab\Base\PluginHooks;
use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Shop\Cart\Contents;

/**
 * Asks a zone's methods for rates, to learn from what subtotal each is free. WooCommerce has no field for that.
 *
 * @phpstan-import-type Rule from FreeShipping
 */
final class FreeRates {
	/** By these, a plugin changes what WooCommerce's own methods offer. */
	private const RATE_HOOKS = array(
		'woocommerce_package_rates',
		'woocommerce_cart_shipping_packages',
		'woocommerce_shipping_method_add_rate',
		'woocommerce_shipping_method_add_rate_args',
		'woocommerce_shipping_rate_cost',
		'woocommerce_shipping_rate_label',
		'woocommerce_shipping_free_shipping_is_available',
		'woocommerce_flat_rate_shipping_add_rate',
		'woocommerce_evaluate_shipping_cost_args',
	);

	/** @var array<int, Rule> By the method's instance id. 0 is for a rate that a filter adds. */
	public array $rules = array();
	/** @var array<int, string> Likewise. */
	public array $names = array();
	/** Whether a method could not be asked, or its limit was not found. */
	public bool $is_partial = false;

	private SampleCart $sample;
	/** @var array<int, WC_Shipping_Method> */
	private array $methods;
	/** @var string[] */
	private array $pickup;

	/** @param array<int, WC_Shipping_Method> $methods By instance id. */
	public function __construct( SampleCart $sample, array $methods, bool $asks_about_coupons ) {
		$this->sample  = $sample;
		$this->methods = $methods;
		$this->pickup  = Shipping::pickup_methods();

		if ( ! PluginHooks::exist( ...self::RATE_HOOKS ) && ! CurrencyHold::has_currency_plugin() ) {
			$this->methods = array_filter( $methods, fn ( $method ): bool => ! $this->read_settings( $method ) );
			if ( ! $this->methods ) {
				return;
			}
		}

		$classes = SampleCart::classes();
		$search  = new AmountSearch(
			fn ( float $subtotal ): array => array_keys( array_filter( $this->ask( $subtotal ) ) ),
			array_column( $methods, 'instance_settings' )
		);
		foreach ( array_map( 'intval', $search->found() ) as $id ) {
			$from = $search->lowest( $id );
			if ( null === $from ) {
				$this->is_partial = true;
				continue;
			}
			$subtotal           = $from ? $from : 1.0;
			$if_bulky           = $this->ask( $subtotal, 0.0, array( 0, 0, ...$classes ) )[ $id ] ?? null;
			$this->rules[ $id ] = array(
				'from'           => $from,
				'beforeCoupons'  => $asks_about_coupons && ! empty( $this->ask( $subtotal, $subtotal / 2 )[ $id ] ),
				'dependsOnItems' => false === $if_bulky,
			);
		}
		// Some goods may always ship free.
		foreach ( $classes as $class ) {
			foreach ( array_keys( array_filter( $this->ask( 1.0, 0.0, array( $class ) ) ) ) as $id ) {
				$this->rules[ $id ] ??= array(
					'from'           => 0.0,
					'dependsOnItems' => true,
				);
			}
		}
	}

	/** @return bool Whether they tell all, as for WooCommerce's free shipping and a plain flat rate. */
	private function read_settings( WC_Shipping_Method $method ): bool {
		if ( WC_Shipping_Free_Shipping::class !== get_class( $method ) ) {
			$cost  = $method->get_option( 'cost' );
			$costs = (string) wp_json_encode( array( 'title' => '' ) + $method->instance_settings );
			return \WC_Shipping_Flat_Rate::class === get_class( $method ) && is_numeric( $cost ) && $cost > 0
				&& ! preg_match( '/[-\[]/', $costs );
		}
		if ( ! in_array( $method->requires, array( 'coupon', 'both' ), true ) ) {
			$has_minimum = in_array( $method->requires, array( 'min_amount', 'either' ), true );

			$this->rules[ $method->get_instance_id() ] = array(
				'from'          => $has_minimum ? (float) $method->min_amount : 0.0,
				'beforeCoupons' => 'no' !== $method->ignore_discounts,
			);
		}
		return true;
	}

	/**
	 * @param int[] $classes
	 * @return array<int, bool> For each method that gives a rate, whether one is free.
	 */
	private function ask( float $subtotal, float $discount = 0.0, array $classes = array( 0 ) ): array {
		$this->sample->fill( $subtotal, $discount, $classes );
		$package = current( (array) SampleCart::offline( array( Contents::cart(), 'get_shipping_packages' ) ) );
		$rates   = array();
		foreach ( $package ? $this->methods : array() as $id => $method ) {
			$own    = SampleCart::offline( static fn (): array => $method->get_rates_for_package( $package ) );
			$rates += (array) $own;
			if ( null === $own ) {
				$this->is_partial = true;
				unset( $this->methods[ $id ] );
			}
		}
		// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- It is WooCommerce's.
		$offered = SampleCart::offline(
			static fn () => apply_filters( 'woocommerce_package_rates', $rates, $package )
		);

		$this->is_partial = $this->is_partial || null === $offered;
		$is_free          = array();
		foreach ( (array) $offered as $rate ) {
			if ( $rate instanceof WC_Shipping_Rate && ! in_array( $rate->get_method_id(), $this->pickup, true ) ) {
				$id             = (int) $rate->get_instance_id();
				$is_free[ $id ] = ! empty( $is_free[ $id ] ) || ! (float) $rate->get_cost();
				// The first name is that for the smallest cart, before a plugin adds "(Free)" to it.
				$this->names[ $id ] ??= Plain::line( $rate->get_label() );
			}
		}
		return $is_free;
	}
}
