<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner;

/** Registers a REST route of the admin screen. */
final class AdminRoute {
	/**
	 * @param non-falsy-string                    $path
	 * @param array<string, string|array<string, mixed>> $given A type or a schema. A name with `?` is optional.
	 * @param ?callable                           $may_call By default, only an administrator with a nonce may.
	 */
	public static function add(
		string $methods,
		string $path,
		callable $callback,
		array $given = array(),
		?callable $may_call = null
	): void {
		$args = array();
		foreach ( $given as $name => $type ) {
			$args[ rtrim( $name, '?' ) ] = (
				is_array( $type ) ? $type : compact( 'type' )
			) + array( 'required' => ! str_ends_with( $name, '?' ) );
		}
		register_rest_route(
			'webmcp-lab/v1',
			$path,
			compact( 'methods', 'callback', 'args' ) + array(
				'show_in_index'       => false,
				'permission_callback' => $may_call ?? array( Permission::class, 'check' ),
			)
		);
	}

	/**
	 * @param array<string, mixed> $items
	 * @return array<string, mixed>
	 */
	public static function list_of( array $items = array( 'type' => 'integer' ), int $most = 1000 ): array {
		return compact( 'items' ) + array( 'type' => 'array' ) + array( 'maxItems' => $most );
	}
}
