<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Cart;

use WebMCPLab\Visitor\Access;
use WebMCPLab\Visitor\Session;
use WebMCPLab\Visitor\WooInternals;
use WP_REST_Request;

/**
 * A page sends the quantity that a line should have, worked out from the one that it shows. If a tool has changed
 * the line since, on another device or under a form that was open, that would take the tool's change back.
 */
final class StalePage {
	/** In the session, the last operation that each of a member's devices was shown. In the cart's form, its own. */
	private const SEEN = 'webmcp_lab_seen';

	private const CART_ROUTE = '#^/wc/store(/v\d+)?/cart#';

	/** As it was when the request began, since each part of a batch is shown the cart. */
	private ?string $seen_by_device = null;

	/** Differs for each login of a member. Empty for a guest. */
	public static function device(): string {
		return is_user_logged_in() ? substr( wp_hash( wp_get_session_token() ), 0, 8 ) : '';
	}

	public function listen(): void {
		if ( Access::has_woocommerce() ) {
			add_action( 'woocommerce_cart_actions', array( $this, 'print_field' ) );
			add_filter( 'woocommerce_stock_amount_cart_item', array( $this, 'quantity_from_form' ), 10, 2 );
			add_filter( 'rest_dispatch_request', array( $this, 'correct_request' ), 10, 3 );
			add_action( 'template_redirect', array( $this, 'note_page_shown' ) );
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
			: self::meant( (string) $key, Quantity::rounded( $quantity ), $seen, null );
	}

	/**
	 * This browser's own tools are left to src-ts/adapters/page-cart, which knows what each tab shows.
	 *
	 * @param mixed $result
	 * @return mixed The result, unchanged.
	 */
	public function correct_request( $result, WP_REST_Request $request, string $route ) {
		// A client with a token has a session that only the route can find.
		$is_members = is_user_logged_in() && ! $request->get_header( 'Cart-Token' );
		if ( $is_members && preg_match( self::CART_ROUTE, $route ) && WooInternals::supports_cart() ) {
			WooInternals::load_cart();
			$seen = $this->note_shown();
			if ( str_ends_with( $route, '/update-item' ) && $request['quantity'] > 0 ) {
				$asked = Quantity::rounded( $request['quantity'] );

				$request->set_param(
					'quantity',
					self::meant( (string) $request['key'], $asked, $seen, self::device() )
				);
			}
		}
		return $result;
	}

	public function note_page_shown(): void {
		// An icon, a missing image and a page that is only fetched ahead show the shopper nothing.
		$is_page = str_starts_with( sanitize_text_field( wp_unslash( $_SERVER['HTTP_ACCEPT'] ?? '' ) ), 'text/html' );
		if ( is_user_logged_in() && $is_page && ! isset( $_SERVER['HTTP_SEC_PURPOSE'] ) ) {
			$this->note_shown();
		}
	}

	/** @return string What this device had been shown before. */
	private function note_shown(): string {
		$seen = (array) Session::get( self::SEEN );

		$this->seen_by_device ??= (string) ( $seen[ self::device() ] ?? '' );
		if ( self::latest() !== $this->seen_by_device ) {
			Session::set( self::SEEN, array_slice( array( self::device() => self::latest() ) + $seen, 0, 10, true ) );
		}
		return $this->seen_by_device;
	}

	private static function latest(): string {
		return (string) array_key_last( Ledger::of_session()->outcomes() );
	}

	/**
	 * @param int|float $asked
	 * @param ?string   $device One whose own writes have brought its pages up to date.
	 * @return int|float A line that the shopper left alone stays as it is, and an agent's adds stay on top of theirs.
	 */
	private static function meant( string $key, $asked, string $seen, ?string $device ) {
		$shown = null;
		$added = 0;
		foreach ( Ledger::of_session()->outcomes() as $operation => $outcome ) {
			$line = array_column( $outcome['changes'] ?? array(), null, 'key' )[ $key ] ?? null;
			if ( 0 === strcasecmp( (string) $operation, $seen ) || ( $outcome['device'] ?? false ) === $device ) {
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
