<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Cart;

use WebMCPLab\Base\Failure;
use WebMCPLab\Visitor\Access;
use WebMCPLab\Visitor\Session;
use WebMCPLab\Visitor\WooInternals;
use WP_REST_Request;
use WP_REST_Response;

/**
 * Wraps the Store API's cart routes for requests that opt in with `?webmcp=`:
 *
 * - `read`: the cart, with a `webmcp` field added.
 * - `open`: the same, and gives a new visitor a session to write to.
 * - `write`: a change, made at most once for each `operation`.
 * - `settle`: whether an `operation` was applied. If not, it never will be.
 */
final class Gateway {
	/**
	 * @param mixed                     $result
	 * @param array{callback: callable} $handler
	 * @return mixed
	 */
	public static function dispatch( $result, WP_REST_Request $request, string $route, array $handler ) {
		$mode = $request->get_query_params()[ Session::OPT_IN ] ?? null;
		if ( null !== $result || ! is_string( $mode ) || ! preg_match( '#^/wc/store/v1/cart(/[a-z-]+)?$#', $route ) ) {
			return $result;
		}
		try {
			WooInternals::load_cart();
		} catch ( Failure $failure ) {
			return $failure->to_response();
		}
		// The Store API would take a message that waits for the next page for an error in the cart.
		$waiting = Session::get( 'wc_notices' );
		Session::set( 'wc_notices', null );
		try {
			$response = self::answer( $mode, $request, $handler['callback'] );
		} catch ( Failure $failure ) {
			$response = $failure->to_response();
		}
		Session::set( 'wc_notices', $waiting );
		Session::save();

		// The browser identifies the cart by its cookie alone.
		$response->set_headers( array( 'Nonce' => wp_create_nonce( 'wc_store_api' ) ) + array_diff_key( $response->get_headers(), array( 'Cart-Token' => true ) ) );
		return $response;
	}

	private static function answer( string $mode, WP_REST_Request $request, callable $store_route ): WP_REST_Response {
		Access::require_open_shop();
		if ( Session::missed_turn() ) {
			throw new Failure( 'unavailable', 'cart_busy', 'Another request is still changing the cart. Try again in a few seconds.' );
		}
		$writes = 'GET' !== $request->get_method();
		if ( $writes || 'open' === $mode ) {
			Session::establish();
		}
		if ( $writes ) {
			self::require_handshake( $request );
			WooInternals::normalize_cart();
			return ( new Write( $request, $store_route ) )->run();
		}
		$outcome = 'settle' === $mode ? ( new Ledger() )->settle( Write::operation_of( $request ) ) : null;
		return CartReply::extend( $store_route( $request ), $outcome );
	}

	/** The browser sends the write once more, with the nonce and the cookie that this failure carries. */
	private static function require_handshake( WP_REST_Request $request ): void {
		if ( ! wp_verify_nonce( (string) $request->get_header( 'Nonce' ), 'wc_store_api' ) || ! Session::is_established() ) {
			throw new Failure( 'unavailable', 'no_session', "The shop could not keep this shopper's session. Allow cookies for this site, then try again." );
		}
	}
}
