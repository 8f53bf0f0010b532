<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\History;

use WebMCPLab\Base\Failure;
use WebMCPLab\Owner\AdminRoute;
use WP_Error;
use WP_REST_Request;

/** Serves the history to administrators. */
final class Routes {
	public static function register(): void {
		$json = array( 'validate_callback' => array( self::class, 'is_json_object' ) );
		$ids  = array( 'ids' => AdminRoute::list_of() );
		$item = array( 'key' => 'string' ) + array_fill_keys( array( 'summary', 'body' ), $json );
		$kind = '/(?P<kind>' . implode( '|', Store::KINDS ) . ')';
		self::add( 'GET', '', 'space' );
		self::add( 'GET', $kind, 'entries', array( 'after?' => 'integer' ) );
		self::add( 'GET', "$kind/bodies", 'bodies', $ids );
		self::add( 'POST', $kind, 'save', $item + array( 'amends?' => 'boolean' ) );
		self::add( 'POST', "$kind/delete", 'delete', $ids );
	}

	/**
	 * PHP alone refuses half of a surrogate pair, which a text cut short in a browser can end in.
	 *
	 * @param mixed $text
	 */
	public static function is_json_object( $text ): bool {
		return is_string( $text )
			&& is_array( json_decode( (string) preg_replace( '/\\\\ud[89a-f]/i', '\\\\u00', $text ), true ) );
	}

	/**
	 * @param string                                     $action The store's. It takes the kind, then the arguments.
	 * @param array<string, string|array<string, mixed>> $args
	 */
	private static function add( string $method, string $path, string $action, array $args = array() ): void {
		$callback = static function ( WP_REST_Request $request ) use ( $action, $args ) {
			$given = array_map( static fn ( string $name ) => $request[ rtrim( $name, '?' ) ], array_keys( $args ) );
			try {
				return ( new Store() )->$action( $request->get_url_params()['kind'] ?? '', ...$given );
			} catch ( Failure $failure ) {
				$message = __( 'The history could not be read from the database. Try again.', 'webmcp-lab' );
				return new WP_Error( 'history_not_read', $message, array( 'status' => 500 ) );
			}
		};
		AdminRoute::add( $method, "/history$path", $callback, $args );
	}
}
