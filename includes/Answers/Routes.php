<?php
declare( strict_types=1 );

namespace WebMCPLab\Answers;

use WebMCPLab\Base\Failure;
use WebMCPLab\Base\Tools;
use WebMCPLab\Visitor\Access;
use WebMCPLab\Visitor\Session;
use WP_REST_Request;
use WP_REST_Response;

defined( 'ABSPATH' ) || exit;

/**
 * Serves the public GET route of each tool that declares one. `get_post` is answered by GetPost in this folder.
 *
 * A shop's routes are in the Store API's namespace, so that its login handling applies, and other plugins
 * price products as they do for the Store API.
 */
final class Routes {
	private const SHOP_NAMESPACE = 'wc/store/v1';

	private const ID_PATTERN = array(
		'{' => '(?P<',
		'}' => '>\d+)',
	);

	public static function register(): void {
		foreach ( Tools::all() as $name => $tool ) {
			if ( ! preg_match( '#^(.+?/v1)(/.+)$#', (string) $tool['route'], $route ) ) {
				continue;
			}
			$for_shop = self::SHOP_NAMESPACE === $route[1];
			if ( $for_shop && ! Access::has_woocommerce() ) {
				continue;
			}
			/** @var class-string<Answer> $answer */
			$answer = __NAMESPACE__ . '\\' . str_replace( '_', '', ucwords( $name, '_' ) );
			register_rest_route(
				$route[1],
				strtr( $route[2], self::ID_PATTERN ),
				array(
					'args'                => $tool['arguments'],
					'show_in_index'       => false,
					'permission_callback' => '__return_true',
					'callback'            => static fn ( WP_REST_Request $request ): WP_REST_Response
						=> self::respond( new $answer(), $request, $for_shop ),
				)
			);
		}
	}

	/**
	 * @param mixed $served
	 * @return mixed
	 */
	public static function close_to_other_origins( $served ) {
		header_remove( 'Access-Control-Allow-Origin' );
		return $served;
	}

	private static function respond( Answer $answer, WP_REST_Request $request, bool $for_shop ): WP_REST_Response {
		// A visitor's cookie can widen the answer, so other origins may not read it.
		add_filter( 'rest_pre_serve_request', array( self::class, 'close_to_other_origins' ), PHP_INT_MAX );
		try {
			// phpcs:ignore WordPress.Security.NonceVerification.Recommended -- It only refuses.
			if ( isset( $_GET['_jsonp'] ) ) {
				throw new Failure(
					'refused',
					'jsonp_refused',
					'Any site could read a JSONP answer. Leave _jsonp out.'
				);
			}
			Access::restore_login();
			if ( $for_shop ) {
				Access::require_open_shop();
				Session::load_shopper();
			} else {
				Access::require_open_site();
			}
			/** Fires before a read tool is answered. */
			do_action( 'webmcp_lab_before_answer' );
			return new WP_REST_Response( $answer->answer( $request ), 200, array( 'Cache-Control' => 'no-store' ) );
		} catch ( Failure $failure ) {
			return $failure->to_response();
		} finally {
			Session::discard_changes();
		}
	}
}
