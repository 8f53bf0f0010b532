<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Checkout;

use WC_Customer;
use WebMCPLab\Base\Failure;

defined( 'ABSPATH' ) || exit;

/**
 * Makes a request for a preview or an estimate look like the checkout from its start.
 * Currency and country plugins decide as early as `init`, long before a route runs.
 */
final class TrialRequest {
	private const ROUTES = '#/wc/store/v1/webmcp-lab/(checkout|shipping)/?$#';

	public static function start(): void {
		// phpcs:ignore WordPress.Security -- They are only matched against a pattern.
		$route = $_GET['rest_route'] ?? explode( '?', $_SERVER['REQUEST_URI'] ?? '' )[0];
		if ( ! is_string( $route ) || ! preg_match( self::ROUTES, $route, $found ) ) {
			return;
		}
		add_filter( 'woocommerce_is_checkout', '__return_true' );
		header_register_callback( array( self::class, 'drop_changes' ) );
		TrialTransients::start();
		if ( 'shipping' === $found[1] ) {
			add_action( 'woocommerce_init', array( self::class, 'assume_place' ), PHP_INT_MIN );
		}
	}

	/** A plugin that switches currency at the checkout must not leave the shopper in it. */
	public static function drop_changes(): void {
		header_remove( 'Set-Cookie' );
		if ( function_exists( 'session_abort' ) ) {
			session_abort();
		}
	}

	public static function assume_place(): void {
		try {
			$place = new Place( self::argument( 'country' ), self::argument( 'state' ), self::argument( 'postcode' ) );
		} catch ( Failure $invalid ) {
			// The route will say what is wrong with it.
			return;
		}
		foreach ( get_object_vars( $place ) + array( 'city' => '' ) as $part => $value ) {
			add_filter( "woocommerce_customer_get_shipping_$part", static fn (): string => $value );
			add_filter(
				"woocommerce_customer_get_billing_$part",
				static fn ( $own, WC_Customer $customer ) => Place::has_billing_address( $customer ) ? $own : $value,
				10,
				2
			);
		}
	}

	private static function argument( string $name ): string {
		// phpcs:ignore WordPress.Security -- Place checks it.
		$value = $_GET[ $name ] ?? '';
		return is_string( $value ) ? substr( wp_unslash( $value ), 0, 200 ) : '';
	}
}
