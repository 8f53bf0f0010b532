<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Cart;

use WebMCPLab\Base\Failure;
use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Base\Url;
use WebMCPLab\Visitor\Session;
use WP_REST_Request;
use WP_REST_Response;

/** Adds to the Store API's cart what a truthful report needs and the Store API leaves out. */
final class CartReply {
	/** @param array<string, mixed> $outcome */
	public static function of_current_cart( array $outcome ): WP_REST_Response {
		return self::extend( rest_do_request( new WP_REST_Request( 'GET', '/wc/store/v1/cart' ) ), $outcome );
	}

	/** @param ?array<string, mixed> $outcome What became of the operation, if the request was about one. */
	public static function extend( WP_REST_Response $response, ?array $outcome ): WP_REST_Response {
		if ( $response->is_error() ) {
			// After a write, the browser must not take this for "nothing changed".
			return $outcome ? new WP_REST_Response( null, 500 ) : ( new Failure( 'unavailable', 'server_error', 'The shop could not load the cart. Try again shortly.' ) )->to_response();
		}
		$cart = Contents::cart();
		$data = $response->get_data();

		$data['webmcp'] = array(
			'outcome'     => $outcome,
			'hasSession'  => Session::is_established(),
			'checkoutUrl' => Url::readable( wc_get_checkout_url() ),
			'taxIncluded' => $cart->display_prices_including_tax(),
			'lines'       => (object) array_map( array( self::class, 'line' ), $cart->get_cart() ),
			'stored'      => (object) array_map( array( Contents::class, 'line' ), Session::stored_lines() ),
			'subtotal'    => self::displayed( $cart->get_subtotal(), $cart->get_subtotal_tax() ),
			'discount'    => self::displayed( $cart->get_discount_total(), $cart->get_discount_tax() ),
			'fees'        => self::displayed( $cart->get_fee_total(), $cart->get_fee_tax() ),
			'shipping'    => self::displayed( $cart->get_shipping_total(), $cart->get_shipping_tax() ),
			'errors'      => array_map( array( self::class, 'error' ), $data['errors'] ),
		);

		/**
		 * Filters what the tools are told of the cart beyond the Store API's own fields.
		 *
		 * @param array<string, mixed> $facts The reply's `webmcp` field.
		 */
		$data['webmcp'] = apply_filters( 'webmcp_lab_cart_reply', $data['webmcp'] );
		$response->set_data( $data );
		return $response;
	}

	/** The shop's message, without the e-mail address that a coupon may be tied to. */
	public static function message( string $html ): string {
		return (string) preg_replace( '/[\w.+*-]+@[\w*-]+(\.[\w*-]+)+/', '…', Plain::message( $html ) );
	}

	public static function short_code( string $store_api_code ): string {
		return (string) preg_replace( '/^woocommerce_rest_(product_|cart_)?/', '', $store_api_code );
	}

	/**
	 * @param array<string, mixed> $item
	 * @return array<string, mixed>
	 */
	private static function line( array $item ): array {
		$options = array();
		foreach ( (array) $item['variation'] as $key => $value ) {
			$name = rawurldecode( (string) preg_replace( '/^attribute_/', '', (string) $key ) );
			$term = taxonomy_exists( $name ) ? get_term_by( 'slug', $value, $name ) : null;

			$options[ Plain::line( wc_attribute_label( $name, $item['data'] ) ) ] = Plain::line( $term instanceof \WP_Term ? $term->name : (string) $value );
		}
		return Contents::line( $item ) + array(
			'options' => $options ? (object) $options : null,
			'total'   => self::displayed( $item['line_subtotal'], $item['line_subtotal_tax'] ),
		);
	}

	/**
	 * @param array{code: string, message: string} $error
	 * @return array{code: string, message: string}
	 */
	private static function error( array $error ): array {
		$code = self::short_code( (string) $error['code'] );
		return array(
			'code'    => 'coupon_error' === $code ? 'coupon_removed' : $code,
			'message' => self::message( $error['message'] ),
		);
	}

	/**
	 * In minor units, like the Store API's own amounts.
	 *
	 * @param float|string $amount
	 * @param float|string $tax
	 */
	private static function displayed( $amount, $tax ): string {
		return number_format( Contents::displayed( $amount, $tax ) * 10 ** wc_get_price_decimals(), 0, '', '' );
	}
}
