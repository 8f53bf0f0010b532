<?php
declare( strict_types=1 );

namespace WebMCPLab\Rest;

use WebMCPLab\Cart\Session;
use WP_REST_Request;
use WP_REST_Response;

/** Registers a public GET route whose answers no cache may keep. */
final class ReadRoute {
	/** Room for the 200 characters of a keyword, and a word boundary after each. */
	public const KEYWORD = array(
		'type'      => 'string',
		'maxLength' => 400,
	);

	public const LABEL = array(
		'type'      => 'string',
		'maxLength' => 500,
	);

	public const PAGING = array(
		'limit' => array(
			'type'    => 'integer',
			'minimum' => 1,
			'maximum' => 20,
			'default' => 5,
		),
		'page'  => array(
			'type'    => 'integer',
			'minimum' => 1,
			'maximum' => 9999,
			'default' => 1,
		),
	);

	/**
	 * @param non-falsy-string                                $prefix
	 * @param non-falsy-string                                $path
	 * @param callable(WP_REST_Request): array<string, mixed> $answer
	 * @param array<string, array<string, mixed>>             $args
	 */
	public static function register( string $prefix, string $path, callable $answer, array $args = array() ): void {
		register_rest_route(
			$prefix,
			$path,
			array(
				'args'                => $args,
				'show_in_index'       => false,
				'permission_callback' => '__return_true',
				'callback'            => static fn ( WP_REST_Request $request ): WP_REST_Response => self::respond( $answer, $request ),
			)
		);
	}

	private static function respond( callable $answer, WP_REST_Request $request ): WP_REST_Response {
		// An owner's cookie can widen the answer, so other origins may not read it.
		remove_filter( 'rest_pre_serve_request', 'rest_send_cors_headers' );
		try {
			return new WP_REST_Response( $answer( $request ), 200, array( 'Cache-Control' => 'no-store' ) );
		} catch ( Failure $failure ) {
			return $failure->to_response();
		} finally {
			Session::discard_changes();
		}
	}
}
