<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Cart;

use WebMCPLab\Visitor\Session;
use WP_REST_Request;
use WP_REST_Response;

/** The line that a tool last removed, kept for the shopper's Undo. WooCommerce forgets its own copy at the next page. */
final class RemovedLine {
	private const KEY = 'webmcp_lab_removed';

	public static function keep( string $key ): void {
		Session::set( self::KEY, wp_array_slice_assoc( Contents::cart()->get_removed_cart_contents(), array( $key ) ) );
	}

	/** Answers as a Store API route would, if it had one for this. */
	public static function restore( WP_REST_Request $request ): WP_REST_Response {
		$key  = (string) $request['key'];
		$cart = Contents::cart();
		$cart->set_removed_cart_contents( $cart->get_removed_cart_contents() + (array) Session::get( self::KEY ) );
		Session::set( self::KEY, null );
		if ( $cart->get_cart_item( $key ) || ! $cart->restore_cart_item( $key ) ) {
			return new WP_REST_Response(
				array(
					'code'    => 'not_restored',
					'message' => 'This line can no longer be restored.',
				),
				409
			);
		}
		return rest_do_request( new WP_REST_Request( 'GET', '/wc/store/v1/cart' ) );
	}
}
