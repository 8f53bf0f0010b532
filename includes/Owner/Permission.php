<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner;

use WP_REST_Request;

/** Decides who may use the REST routes of the admin screen. */
final class Permission {
	/** WordPress asks for the nonce only with its own cookie login, and another plugin may log a user in. */
	public static function check( WP_REST_Request $request ): bool {
		return current_user_can( 'manage_options' )
			&& false !== wp_verify_nonce( (string) $request->get_header( 'X-WP-Nonce' ), 'wp_rest' );
	}
}
