<?php
declare( strict_types=1 );

namespace WebMCPLab\Compat;

use WC_Shipping_Method;

/** RY Tools for WooCommerce: a threshold that needs a coupon too does not show in its rates, only in its settings. */
final class RyTools {
	/**
	 * @param mixed $rule
	 * @return mixed
	 */
	public static function read_free_shipping( $rule, WC_Shipping_Method $method ) {
		$requires = str_starts_with( $method->id, 'ry_' ) ? (string) $method->get_option( 'cost_requires' ) : '';
		if ( ! str_starts_with( $requires, 'min_amount' ) ) {
			return $rule;
		}
		return array(
			'from'          => (float) $method->get_option( 'min_amount' ),
			'needsCoupon'   => str_ends_with( $requires, 'and_coupon' ),
			'beforeCoupons' => str_contains( $requires, 'except_discount' ),
		);
	}
}
