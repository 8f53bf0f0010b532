<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner;

/** Registers a REST route of the admin screen. */
final class AdminRoute {
	/**
	 * @param non-falsy-string                    $path
	 * @param array<string, array<string, mixed>> $args
	 * @param ?callable                           $may_call By default, only an administrator with a nonce may.
	 */
	public static function add(
		string $methods,
		string $path,
		callable $callback,
		array $args = array(),
		?callable $may_call = null
	): void {
		register_rest_route(
			'webmcp-lab/v1',
			$path,
			compact( 'methods', 'callback', 'args' ) + array(
				'show_in_index'       => false,
				'permission_callback' => $may_call ?? array( Permission::class, 'check' ),
			)
		);
	}
}
