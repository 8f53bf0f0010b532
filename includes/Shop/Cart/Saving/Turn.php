<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Cart\Saving;

use WebMCPLab\Base\Database;
use WebMCPLab\Base\Lock;
use WebMCPLab\Shop\Cart\Ledger;
use WebMCPLab\Visitor\Session;

// phpcs:disable WordPress.Security.NonceVerification, WordPress.Security.ValidatedSanitizedInput -- They only decide whether to wait.

/**
 * Lets changes to a cart that tools use take turns, so that each reply is the whole truth. No other request waits.
 * A change that is not known here, or has waited too long, is still kept by Saver.
 */
final class Turn {
	/** The query argument by which a tool's cart request is told from the page's own. */
	public const OPT_IN = 'webmcp';

	/** A tool gives up after ten seconds. */
	private const WAIT_SECONDS  = 8;
	private const LEASE_SECONDS = 20;

	/** WooCommerce's own ways to change a cart: its forms and links, its Ajax actions, and the Store API. */
	private const FIELDS = '/^(add-to-cart|(remove|undo)_item|update_cart|(apply|remove)_coupon|order_again)$/';
	private const AJAX   = '/^(add_to_cart|remove_from_cart|(apply|remove)_coupon|update_shipping_method)$/';
	private const ROUTES = '#wc/store(/v\d+)?/cart/(\w+-(item|coupon)|select-shipping-rate|items|coupons)#';

	private bool $started   = false;
	private bool $timed_out = false;

	public static function is_tool_request(): bool {
		return isset( $_GET[ self::OPT_IN ] );
	}

	/**
	 * This filter is the last hook before the session is read, with either kind of permalink.
	 *
	 * @param mixed $handler
	 * @return mixed The handler, unchanged.
	 */
	public function wait_before_loading( $handler ) {
		$id = $this->started ? '' : Session::id_in_request();

		$this->started = true;
		if ( '' === $id || ! ( self::is_tool_request() || self::is_own_change() ) ) {
			return $handler;
		}
		Database::read_from_primary();
		$changes = self::is_tool_request()
			? 'read' !== $_GET[ self::OPT_IN ]
			: isset( ( new Row( $id ) )->read()[0][ Ledger::SESSION_KEY ] );
		/**
		 * Filters whether this change to the cart waits for its lock.
		 *
		 * @param bool $locks
		 */
		if ( $changes && apply_filters( 'webmcp_lab_lock_session', true ) ) {
			$this->wait_for( new Lock( "cart $id", self::LEASE_SECONDS ) );
		}
		Session::forget_cached_copy( $id );
		return $handler;
	}

	public function timed_out(): bool {
		return $this->timed_out;
	}

	private function wait_for( Lock $lock ): void {
		$this->timed_out = ! $lock->acquire( self::WAIT_SECONDS );
		// A shopper who leaves mid-request must not stop PHP between a change and its saving.
		ignore_user_abort( true );

		// WooCommerce saves at 20. A form is handled before its page is drawn, which may be slow.
		add_action( 'shutdown', array( $lock, 'release' ), 21 );
		$end_early = static function () use ( $lock ): void {
			Session::save();
			$lock->release();
		};
		if ( self::has_cart_field() && ! isset( $_GET['wc-ajax'] ) ) {
			add_action( 'wp_loaded', $end_early, PHP_INT_MAX );
		}
	}

	private static function has_cart_field(): bool {
		return (bool) preg_grep( self::FIELDS, array_map( 'strval', array_keys( $_REQUEST ) ) );
	}

	private static function is_own_change(): bool {
		if ( 'GET' === ( $_SERVER['REQUEST_METHOD'] ?? 'GET' ) && ! self::has_cart_field() ) {
			return false;
		}
		$asked = rawurldecode( $_SERVER['REQUEST_URI'] ?? '' );
		if ( preg_match( '#wc/store(/v\d+)?/batch#', $asked ) ) {
			$asked = stripslashes( \WP_REST_Server::get_raw_data() );
		}
		return self::has_cart_field()
			|| preg_match( self::AJAX, sanitize_key( $_GET['wc-ajax'] ?? '' ) )
			|| preg_match( self::ROUTES, $asked );
	}
}
