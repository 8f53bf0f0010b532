<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Checkout;

use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Visitor\Session;
use WP_REST_Request;

/** WooCommerce goes back to its default rate, without a word, whenever the rates on offer change. */
final class RateWatch {
	/** @var array<int|string, string> The chosen rates' names before this request's write, by package and id. */
	private static array $before = array();

	public static function note_choice( string $action, WP_REST_Request $request ): void {
		$is_asked     = 'select-shipping-rate' === $action || isset( $request['undo'] );
		self::$before = $is_asked || ! Session::get( 'cart' ) ? array() : self::stored_choice();
	}

	/**
	 * @param array<string, mixed> $facts
	 * @return array<string, mixed> With `rateId`, and in a write's outcome the name of a rate that it displaced.
	 */
	public static function extend_cart_reply( array $facts ): array {
		$now = self::stored_choice();
		if ( ! empty( $facts['outcome'] ) && array_diff_key( self::$before, $now ) ) {
			$facts['outcome']['rateLeft'] = implode( ', ', array_unique( self::$before ) );
		}
		return $facts + array( 'rateId' => implode( ' ', array_keys( $now ) ) );
	}

	/** @return array<string, string> From the session, so that nothing has to be worked out. */
	private static function stored_choice(): array {
		$names = array();
		foreach ( array_filter( (array) Session::get( 'chosen_shipping_methods' ), 'is_string' ) as $package => $id ) {
			$rate = Session::get( "shipping_for_package_$package" )['rates'][ $id ] ?? null;
			if ( $rate instanceof \WC_Shipping_Rate ) {
				$names[ "$package/$id" ] = Plain::line( $rate->get_label() );
			}
		}
		return $names;
	}
}
