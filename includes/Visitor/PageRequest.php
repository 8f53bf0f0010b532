<?php
declare( strict_types=1 );

namespace WebMCPLab\Visitor;

use WP;

defined( 'ABSPATH' ) || exit;

/**
 * Serves the routes that read pages without marking the request as REST. Many plugins leave a REST request alone,
 * and would then neither hide a member's text nor change a price.
 */
final class PageRequest {
	private const ROUTES = '#^/(webmcp-lab/v1/posts|wc/store/v1/webmcp-lab/products)(/|$)#i';

	public static function is_current(): bool {
		$route = $GLOBALS['wp']->query_vars['rest_route'] ?? null;
		return is_string( $route ) && preg_match( self::ROUTES, $route );
	}

	/** Does what rest_api_loaded() would do next, but defines REST_REQUEST only once there is an answer. */
	public static function serve( WP $wp ): void {
		$is_rest_on = has_action( 'parse_request', 'rest_api_loaded' );
		if ( ! $is_rest_on || ! self::is_current() || defined( 'REST_REQUEST' ) ) {
			return;
		}
		// A plugin may parse the request again while a page is drawn.
		remove_action( 'parse_request', array( self::class, 'serve' ), 9 );
		$unless_on_page = static fn ( $is_rest ): bool => $is_rest && ! PageView::is_running();
		add_filter( 'woocommerce_is_rest_api_request', $unless_on_page );
		add_filter( 'wp_is_rest_endpoint', $unless_on_page );
		add_filter( 'application_password_is_api_request', '__return_true' );
		add_filter( 'rest_post_dispatch', array( self::class, 'mark_as_rest' ), PHP_INT_MIN );
		rest_get_server()->serve_request( untrailingslashit( $wp->query_vars['rest_route'] ) );
		exit;
	}

	/**
	 * Caches, and plugins that translate finished pages, must leave the reply alone.
	 *
	 * @param mixed $response
	 * @return mixed The response, unchanged.
	 */
	public static function mark_as_rest( $response ) {
		// A block on the page may preload a route of its own.
		if ( ! PageView::is_running() && ! defined( 'REST_REQUEST' ) ) {
			// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- It is WordPress's.
			define( 'REST_REQUEST', true );
		}
		return $response;
	}
}
