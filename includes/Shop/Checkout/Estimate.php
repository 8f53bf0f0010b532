<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Checkout;

use Automattic\WooCommerce\StoreApi\Utilities\CartController;
use WC_Shipping_Rate;
use WebMCPLab\Base\Failure;
use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Shop\Cart\Contents;
use WebMCPLab\Visitor\Session;

/**
 * What the cart would cost to ship to a place. The Store API answers that only by saving the address.
 * Here it is set for one request, whose changes to the session a read route discards.
 */
final class Estimate {
	/** @return array<string, mixed> */
	public static function to( Place $place ): array {
		( new CartController() )->load_cart();
		$cart = Contents::cart();
		if ( $cart->is_empty() ) {
			throw new Failure( 'needs_input', 'empty_cart', 'Shipping depends on what is bought, and the cart is empty. Ask the user which product to add.' );
		}
		$missing = $cart->needs_shipping() ? $place->missing() : array();
		if ( $missing ) {
			throw new Failure( 'needs_input', 'missing_fields', 'Rates differ within this country. Ask the user for: ' . implode( ', ', $missing ) . '.', array( 'missing' => $missing ) );
		}

		self::pretend( $place );
		$cart->calculate_totals();
		$packages = $cart->needs_shipping() ? WC()->shipping()->get_packages() : array();
		$served   = $packages && count( array_filter( array_column( $packages, 'rates' ) ) ) === count( $packages );
		$status   = $cart->needs_shipping() ? 'unavailable' : 'not_needed';
		return array(
			'currency'       => get_woocommerce_currency(),
			'destination'    => array_filter( get_object_vars( $place ) ),
			'shippingStatus' => $served ? 'estimated' : $status,
			'shipping'       => $served ? Contents::displayed( $cart->get_shipping_total(), $cart->get_shipping_tax() ) : null,
			'total'          => $served || ! $cart->needs_shipping() ? round( (float) $cart->get_total( 'edit' ), wc_get_price_decimals() ) : null,
		)
			+ ( $served ? array( 'rates' => self::rates( $packages ) ) : array() )
			+ ( wc_tax_enabled() ? array( 'taxIncluded' => $cart->display_prices_including_tax() ) : array() );
	}

	private static function pretend( Place $place ): void {
		add_filter( 'pre_option_woocommerce_shipping_cost_requires_address', static fn (): string => 'no' );
		remove_action( 'shutdown', array( WC()->customer, 'save' ) );
		WC()->customer->set_shipping_location( $place->country, $place->state, $place->postcode );
		// A shopper who has given no billing address would be taxed at this one too.
		if ( '' === WC()->customer->get_billing_address_1() ) {
			WC()->customer->set_billing_location( $place->country, $place->state, $place->postcode );
		}
		WC()->customer->set_calculated_shipping( true );
	}

	/**
	 * @param array<array<string, mixed>> $packages
	 * @return array<array<string, mixed>>
	 */
	private static function rates( array $packages ): array {
		$chosen = (array) Session::get( 'chosen_shipping_methods' );
		$rates  = array();
		foreach ( array_keys( $packages ) as $place => $key ) {
			/** @var WC_Shipping_Rate $rate */
			foreach ( $packages[ $key ]['rates'] as $id => $rate ) {
				$rates[] = array(
					'name'  => Plain::line( $rate->get_label() ),
					'price' => Contents::displayed( $rate->get_cost(), $rate->get_shipping_tax() ),
				) + array_filter(
					array(
						'selected' => ( $chosen[ $key ] ?? null ) === $id,
						'package'  => count( $packages ) > 1 ? $place + 1 : 0,
					)
				);
			}
		}
		return $rates;
	}
}
