<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Checkout;

use WC_Customer;
use WebMCPLab\Base\Failure;
use WebMCPLab\Shop\Cart\Contents;
use WebMCPLab\Visitor\Session;

defined( 'ABSPATH' ) || exit;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- They are caught, and never printed as HTML.

/**
 * What the checkout would charge for the cart, delivered to a place. The Store API answers that only by saving
 * the address. Here it is set for one request, whose changes to the session are discarded.
 *
 * @phpstan-import-type DescribedRate from Rate
 * @phpstan-type Figures array{
 *     currency: string, destination: array<string, string>, shippingStatus: string, shipping: ?float, total: ?float,
 *     freeShipping?: true, fees?: float, paymentMethod?: string, rates?: list<DescribedRate>, taxIncluded?: bool,
 *     taxNeeds?: string[], hasCurrencyPlugin?: true, subtotal?: float, discount?: float
 * }
 */
final class Estimate {
	/** @return Figures */
	public static function to( Place $place ): array {
		$cart = Contents::cart();
		if ( $cart->is_empty() ) {
			throw self::empty_cart( 'Give items, or ask the user which product.' );
		}
		$missing = $cart->needs_shipping() ? $place->missing_for_rates() : array();
		if ( $missing ) {
			$message = 'Rates differ within this country. Ask the user for: ' . implode( ', ', $missing ) . '.';
			throw new Failure( 'needs_input', 'missing_fields', $message, array( 'missing' => $missing ) );
		}
		$has_currency_plugin = CurrencyHold::has_currency_plugin();
		self::move_shopper( $place );
		return self::figures( new OpeningTotals(), $place )
			+ array_filter( array( 'hasCurrencyPlugin' => $has_currency_plugin ) );
	}

	/** @return array{subtotal: float, discount?: float} For a cart that the agent cannot read. */
	public static function goods(): array {
		$cart     = Contents::cart();
		$discount = Contents::displayed( $cart->get_discount_total(), $cart->get_discount_tax() );
		return array( 'subtotal' => Contents::displayed( $cart->get_subtotal(), $cart->get_subtotal_tax() ) )
			+ array_filter( compact( 'discount' ) );
	}

	/** Has the customer answer with this place from the start of the request. */
	public static function assume_place( string $country, string $state, string $postcode ): void {
		try {
			$place = new Place( $country, $state, $postcode );
		} catch ( Failure $invalid ) {
			// The answer will say what is wrong with it.
			return;
		}
		foreach ( get_object_vars( $place ) + array( 'city' => '' ) as $part => $value ) {
			$unless_billed = static fn ( $own, WC_Customer $customer )
				=> Place::has_billing_address( $customer ) ? $own : $value;
			add_filter( "woocommerce_customer_get_shipping_$part", static fn (): string => $value );
			add_filter( "woocommerce_customer_get_billing_$part", $unless_billed, 10, 2 );
		}
	}

	public static function empty_cart( string $next = 'Ask the user which product to add.' ): Failure {
		$message = "Shipping depends on what is bought, and the cart is empty. $next";
		return new Failure( 'needs_input', 'empty_cart', $message );
	}

	private static function move_shopper( Place $place ): void {
		add_filter( 'pre_option_woocommerce_shipping_cost_requires_address', static fn (): string => 'no' );
		remove_action( 'shutdown', array( WC()->customer, 'save' ) );
		WC()->customer->set_shipping_location( $place->country, $place->state, $place->postcode );
		if ( ! Place::has_billing_address( WC()->customer ) ) {
			WC()->customer->set_billing_location( $place->country, $place->state, $place->postcode );
		}
		WC()->customer->set_calculated_shipping( true );
	}

	/** @return Figures */
	private static function figures( OpeningTotals $checkout, Place $place ): array {
		$cart     = $checkout->cart;
		$shipping = new Shipping();
		$delivery = $shipping->delivery_choice();
		$served   = $delivery && count( $delivery ) === count( $shipping->package_keys );
		// The question is about delivery, even where pickup is chosen or comes first.
		if ( $served && isset( $shipping->facts()['pickup'] ) ) {
			Session::set( 'chosen_shipping_methods', $delivery );
			$checkout->calculate();
			$shipping = new Shipping();
		}
		foreach ( $served ? array() : $shipping->rates as $rate ) {
			$rate->selected = false;
		}
		$has_total = $served || ! $cart->needs_shipping();
		$fees      = $has_total ? Contents::displayed( $cart->get_fee_total(), $cart->get_fee_tax() ) : 0.0;
		$status    = $has_total ? 'not_needed' : 'unavailable';
		return array(
			'currency'       => get_woocommerce_currency(),
			'destination'    => array_filter( get_object_vars( $place ) ),
			'shippingStatus' => $served ? 'estimated' : $status,
			'shipping'       => $served
				? Contents::displayed( $cart->get_shipping_total(), $cart->get_shipping_tax() )
				: null,
			'total'          => $has_total ? $checkout->total() : null,
		) + array_filter(
			array(
				'freeShipping'  => $served && isset( $shipping->facts()['freeShipping'] ),
				'fees'          => $fees,
				'paymentMethod' => $fees && $checkout->gateway ? Gateways::name( $checkout->gateway ) : '',
				'rates'         => $shipping->describe_rates(),
				'taxNeeds'      => $has_total ? $place->missing_for_tax() : array(),
			)
		) + ( wc_tax_enabled() ? array( 'taxIncluded' => $cart->display_prices_including_tax() ) : array() );
	}
}
