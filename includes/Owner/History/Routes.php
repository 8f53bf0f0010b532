<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\History;

use WebMCPLab\Base\Failure;
use WebMCPLab\Owner\AdminRoute;
use WP_Error;
use WP_REST_Request;

/** Serves the history to administrators. */
final class Routes {
	private const IDS = array(
		'type'     => 'array',
		'items'    => array( 'type' => 'integer' ),
		'maxItems' => 200,
		'required' => true,
	);

	public static function register(): void {
		$of_kind = '/history/(?P<kind>' . implode( '|', Store::KINDS ) . ')';
		$text    = array(
			'type'     => 'string',
			'required' => true,
		);
		$json    = $text + array( 'validate_callback' => array( self::class, 'is_json_object' ) );

		self::add(
			'GET',
			'/history',
			array(),
			static fn ( Store $store ): array => array(
				'usedBytes'  => $store->used_bytes(),
				'limitBytes' => Store::limit(),
			)
		);
		self::add(
			'GET',
			$of_kind,
			array( 'after' => array( 'type' => 'integer' ) ),
			static fn ( Store $store, array $given ): array
				=> $store->entries( $given['kind'], (int) ( $given['after'] ?? 0 ) )
		);
		self::add(
			'GET',
			"$of_kind/bodies",
			array( 'ids' => self::IDS ),
			static fn ( Store $store, array $given ): object => (object) $store->bodies( $given['kind'], $given['ids'] )
		);
		self::add(
			'POST',
			$of_kind,
			array(
				'key'     => $text,
				'summary' => $json,
				'body'    => $json,
			),
			static fn ( Store $store, array $given )
				=> $store->save(
					$given['kind'],
					$given['key'],
					$given['summary'],
					$given['body'],
					! empty( $given['amends'] )
				)
		);
		self::add(
			'POST',
			"$of_kind/delete",
			array( 'ids' => self::IDS ),
			static fn ( Store $store, array $given ): array
				=> array( 'deleted' => $store->delete( $given['kind'], $given['ids'] ) )
		);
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
	 * @param non-falsy-string $path
	 * @param array<string, array<string, mixed>> $args
	 */
	private static function add( string $method, string $path, array $args, callable $answer ): void {
		$callback = static function ( WP_REST_Request $request ) use ( $answer ) {
			try {
				return $answer( new Store(), $request->get_url_params() + $request->get_params() );
			} catch ( Failure $failure ) {
				$message = __( 'The history could not be read from the database. Try again.', 'webmcp-lab' );
				return new WP_Error( 'history_not_read', $message, array( 'status' => 500 ) );
			}
		};
		AdminRoute::add( $method, $path, $callback, $args );
	}
}
