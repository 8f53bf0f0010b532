<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Checkout;

use WebMCPLab\Base\Failure;
use WebMCPLab\Base\Text\Fold;
use WebMCPLab\Base\Url;
use WebMCPLab\Shop\Cart\Contents;
use WebMCPLab\Visitor\Session;
use WP_REST_Request;

defined( 'ABSPATH' ) || exit;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- They are caught, and never printed as HTML.

/** Turns the rate that a shopper named into the ids that the Store API takes. */
final class RateChooser {
	/** What people and shops call the convenience store chains, once folded. */
	private const CHAINS = array(
		'/7-?(11|eleven)|seven(eleven)?|統一超商|小七/u' => '7-11',
		'/familymart|全家(便利商店)?/u'                  => '全家',
		'/hilife/'                                 => '萊爾富',
	);

	public static function rewrite_request( string $action, WP_REST_Request $request ): void {
		if ( 'select-shipping-rate' !== $action || isset( $request['undo'] ) ) {
			return;
		}
		$cart = Contents::cart();
		if ( $cart->is_empty() ) {
			throw Estimate::empty_cart();
		}
		if ( ! $cart->needs_shipping() ) {
			throw new Failure(
				'refused',
				'shipping_not_needed',
				'Nothing in the cart is shipped, so there is no rate.'
			);
		}
		$cart->calculate_totals();
		$rates = self::rates_called( (string) $request['rate_id'], new Shipping() );
		$request->set_param( 'rate_id', $rates[0]->id );
		$request->set_param( 'package_id', $rates[0]->package );
		// The Store API sets one package or all. One that lacks this rate must keep its own.
		add_action(
			'woocommerce_store_api_cart_select_shipping_rate',
			static fn () => Session::set(
				'chosen_shipping_methods',
				array_replace(
					(array) Session::get( 'chosen_shipping_methods' ),
					array_column( $rates, 'id', 'package' )
				)
			)
		);
	}

	/** @return non-empty-list<Rate> The rate, once for each package that has it. The closest reading wins. */
	private static function rates_called( string $said, Shipping $shipping ): array {
		$wanted   = self::fold( $said );
		$readings = array(
			static fn ( Rate $rate ): bool => $said === $rate->name || $said === $rate->id,
			static fn ( Rate $rate ): bool => self::fold( $rate->name ) === $wanted,
			static fn ( Rate $rate ): bool => mb_strlen( $wanted ) > 1
				&& str_contains( self::fold( $rate->name ), $wanted ),
			// "Pick up at 7-11" is the rate of that chain, whatever else the shop calls it.
			static fn ( Rate $rate ): bool
				=> (bool) array_intersect( self::chains_in( $said ), self::chains_in( $rate->name ) ),
		);
		foreach ( $readings as $fits ) {
			$rates = array_values( array_filter( $shipping->rates, $fits ) );
			$names = array_values( array_unique( array_column( $rates, 'name' ) ) );
			if ( count( $names ) > 1 ) {
				throw self::question( $names );
			}
			if ( $rates ) {
				return $rates;
			}
		}
		throw self::no_such_rate( $shipping );
	}

	private static function fold( string $name ): string {
		return (string) preg_replace( array_keys( self::CHAINS ), self::CHAINS, Fold::label( $name ) );
	}

	/** @return string[] */
	private static function chains_in( string $name ): array {
		return array_filter(
			self::CHAINS,
			static fn ( string $chain ): bool => str_contains( self::fold( $name ), $chain )
		);
	}

	/** @param string[] $names */
	private static function question( array $names ): Failure {
		$choice = array(
			'name'   => 'rate',
			'values' => $names,
		);
		return new Failure(
			'needs_input',
			'choice_needed',
			'Several rates fit, so nothing changed. Ask the shopper which one.',
			array( 'choices' => array( $choice ) )
		);
	}

	private static function no_such_rate( Shipping $shipping ): Failure {
		$details = array_filter(
			array(
				'rates' => $shipping->describe_rates(),
				'url'   => Url::readable( wc_get_checkout_url() ),
			)
		);
		if ( $shipping->awaits_address() ) {
			$message = 'The shop offers delivery rates only once it has an address.'
			. ' The shopper gives it and chooses at url.';
			return new Failure( 'refused', 'address_needed', $message, $details );
		}
		$country = WC()->customer->get_shipping_country();
		$message = "This cart has no such rate to the shopper's current country, $country, so nothing changed. "
			. ( $shipping->rates ? 'Use a name in rates. ' : '' )
			. 'For another place, the shopper gives the address and chooses at url.';
		return new Failure( 'not_found', 'rate_not_found', $message, $details );
	}
}
