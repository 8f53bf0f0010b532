<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Cart;

use WebMCPLab\Visitor\Access;
use WebMCPLab\Visitor\WooInternals;
use WP_REST_Request;
use WP_REST_Response;

/**
 * A page sends the quantity that a line should have, worked out from the one that it shows. If a tool has changed
 * the line since, on another device or under a form that was open, that would take the tool's change back.
 */
final class StalePage {
	/** The last operation that a page's cart holds. src-ts/entries/seen-cart.ts sends it as a header. */
	private const SEEN = 'webmcp_lab_seen';

	public function listen(): void {
		if ( Access::has_woocommerce() ) {
			add_action( 'woocommerce_cart_actions', array( $this, 'print_field' ) );
			add_filter( 'woocommerce_stock_amount_cart_item', array( $this, 'quantity_from_form' ), 10, 2 );
			add_filter( 'rest_dispatch_request', array( $this, 'correct_request' ), 10, 3 );
			add_filter( 'rest_post_dispatch', array( $this, 'stamp_reply' ) );
		}
	}

	public function print_field(): void {
		printf( '<input type="hidden" name="%s" value="%s">', esc_attr( self::SEEN ), esc_attr( self::latest() ) );
	}

	/**
	 * @param mixed $quantity
	 * @param mixed $key
	 * @return mixed
	 */
	public function quantity_from_form( $quantity, $key ) {
		// phpcs:ignore WordPress.Security.NonceVerification -- WooCommerce has verified the form.
		$seen = isset( $_POST[ self::SEEN ] ) ? sanitize_key( $_POST[ self::SEEN ] ) : null;
		return null === $seen || ! is_numeric( $quantity )
			? $quantity
			: self::meant( (string) $key, Quantity::rounded( $quantity ), $seen );
	}

	/**
	 * @param mixed $result
	 * @return mixed The result, unchanged.
	 */
	public function correct_request( $result, WP_REST_Request $request, string $route ) {
		// A part of a batch has only the headers that its sender listed.
		$seen = sanitize_key( $_SERVER['HTTP_WEBMCP_LAB_SEEN'] ?? '' );
		// A client with a token has a session that only the route can find.
		$seen = $request->get_header( 'Cart-Token' ) ? '' : $seen;
		if (
			'' !== $seen && str_ends_with( $route, '/cart/update-item' ) && $request['quantity'] > 0
			&& WooInternals::supports_cart()
		) {
			WooInternals::load_cart();
			$asked = Quantity::rounded( $request['quantity'] );
			// The writes that src-ts/adapters/page-cart has counted in already.
			$counted = sanitize_key( $request[ self::SEEN ] ?? '' );
			$request->set_param( 'quantity', self::meant( (string) $request['key'], $asked, $seen, $counted ) );
		}
		return $result;
	}

	/**
	 * @param mixed $response Of a request, or of a part of a batch.
	 * @return mixed The response, unchanged.
	 */
	public function stamp_reply( $response ) {
		// A payment button may ask for a cart of its own, which has no record and says nothing of the page's.
		if (
			isset( $_SERVER['HTTP_WEBMCP_LAB_SEEN'] ) && $response instanceof WP_REST_Response
			&& isset( ( (array) $response->get_data() )['items_count'] )
			&& Access::has_woocommerce() && Ledger::of_session()->outcomes()
		) {
			rest_get_server()->send_header( 'WebMCP-Lab-Seen', self::latest() );
		}
		return $response;
	}

	/** Null for a page that a cache may keep, or whose cart only this browser's tools can change. */
	public static function seen_by_page(): ?string {
		$is_shared = Access::has_woocommerce()
			&& ( is_user_logged_in() || ( is_cart() && Ledger::of_session()->outcomes() ) );
		return $is_shared ? self::latest() : null;
	}

	public static function latest(): string {
		return sanitize_key( (string) ( array_key_last( Ledger::of_session()->outcomes() ) ?? 'none' ) );
	}

	/**
	 * @param int|float $asked
	 * @param string    ...$seen The page holds every operation up to the later of these.
	 * @return int|float A line that the shopper left alone stays as it is, and an agent's adds stay on top of theirs.
	 */
	private static function meant( string $key, $asked, string ...$seen ) {
		$shown = null;
		$added = 0;
		foreach ( Ledger::of_session()->outcomes() as $operation => $outcome ) {
			$line = array_column( $outcome['changes'] ?? array(), null, 'key' )[ $key ] ?? null;
			if ( in_array( sanitize_key( (string) $operation ), $seen, true ) ) {
				list( $shown, $added ) = array( null, 0 );
			} elseif ( $line ) {
				$shown ??= $line['from'];
				$added  += empty( $outcome['added'] ) ? 0 : $line['to'] - $line['from'];
			}
		}
		if ( null === $shown || ! $asked ) {
			return $asked;
		}
		$now = ( new Snapshot() )->quantity( $key );
		return $asked === $shown ? $now : Quantity::rounded( $asked + max( 0, min( $added, $now - $shown ) ) );
	}
}
