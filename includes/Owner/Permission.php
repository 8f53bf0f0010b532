<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner;

use WP_REST_Request;

/** Decides who may use the REST routes of the admin screen. */
final class Permission {
	public static function check( WP_REST_Request $request ): bool {
		return current_user_can( 'manage_options' ) && self::has_nonce( $request );
	}

	public static function check_for_activity( WP_REST_Request $request ): bool {
		return self::may_see_activity() && self::has_nonce( $request );
	}

	public static function may_see_activity(): bool {
		// phpcs:ignore WordPress.WP.Capabilities -- It is WooCommerce's.
		return current_user_can( 'manage_options' ) || current_user_can( 'manage_woocommerce' );
	}

	/** WordPress asks for the nonce only with its own cookie login, and another plugin may log a user in. */
	private static function has_nonce( WP_REST_Request $request ): bool {
		return false !== wp_verify_nonce( (string) $request->get_header( 'X-WP-Nonce' ), 'wp_rest' );
	}
}
