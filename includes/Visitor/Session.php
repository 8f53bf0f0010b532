<?php
declare( strict_types=1 );

namespace WebMCPLab\Visitor;

use WC_Customer;
use WC_Session_Handler;
use WebMCPLab\Base\Lock;

/**
 * The shopper's WooCommerce session. WooCommerce loads it whole and saves it whole, so of two
 * requests that overlap, the later one undoes the earlier. Here they take turns.
 */
final class Session {
	/** The query argument by which a tool's cart request is told from the page's own. */
	public const OPT_IN = 'webmcp';

	/** Set once a tool has changed the cart. From then on the page's own requests take turns too. */
	private const TURNS_COOKIE = 'webmcp_lab_cart';

	private const WAIT_SECONDS = 8;

	/** Null until the lock has been asked for. */
	private static ?bool $has_turn = null;
	/** @var array<string, array<string, mixed>> */
	private static array $stored_lines = array();

	/**
	 * This filter is the last hook before the session is read, with either kind of permalink.
	 *
	 * @param mixed $handler
	 * @return mixed The handler, unchanged.
	 */
	public static function lock_before_loading( $handler ) {
		// phpcs:ignore WordPress.Security.NonceVerification.Recommended -- It only decides whether to wait.
		if ( null === self::$has_turn && ( isset( $_GET[ self::OPT_IN ] ) || isset( $_COOKIE[ self::TURNS_COOKIE ] ) ) ) {
			self::$has_turn = self::take_turn();
		}
		return $handler;
	}

	public static function missed_turn(): bool {
		return false === self::$has_turn;
	}

	/** Remembers the cart as it was saved, before WooCommerce drops or trims any line. */
	public static function note_stored_lines(): void {
		self::$stored_lines = (array) self::get( 'cart' );
	}

	/** @return array<string, array<string, mixed>> */
	public static function stored_lines(): array {
		return self::$stored_lines;
	}

	/** @return mixed */
	public static function get( string $key ) {
		return WC()->session ? WC()->session->get( $key ) : null;
	}

	/** @param mixed $value */
	public static function set( string $key, $value ): void {
		if ( WC()->session ) {
			WC()->session->set( $key, $value );
		}
	}

	/** Whether this request came with a session that a repeat of it would find again. */
	public static function is_established(): bool {
		$session = WC()->session;
		return is_user_logged_in() || ! $session instanceof WC_Session_Handler || $session->get_customer_id() === self::guest_id();
	}

	public static function establish(): void {
		if ( WC()->session instanceof WC_Session_Handler && ! self::is_established() ) {
			WC()->session->set_customer_session_cookie( true );
		}
		if ( ! isset( $_COOKIE[ self::TURNS_COOKIE ] ) ) {
			wc_setcookie( self::TURNS_COOKIE, '1', 0, is_ssl(), true );
		}
	}

	/** WooCommerce would save after the reply has gone, and the reply must not run ahead of the truth. */
	public static function save(): void {
		if ( self::missed_turn() ) {
			self::discard_changes();
		} elseif ( WC()->session && method_exists( WC()->session, 'save_data' ) ) {
			WC()->session->save_data();
		}
	}

	/** Taxes and currencies depend on the shopper. This needs no turn, as it ends in discard_changes(). */
	public static function load_shopper(): void {
		self::$has_turn ??= false;
		WC()->initialize_session();
		if ( ! WC()->customer ) {
			WC()->customer = new WC_Customer( get_current_user_id(), true );
		}
	}

	/** For a request that must not write an outdated copy of the session over a newer one. */
	public static function discard_changes(): void {
		if ( Access::has_woocommerce() && WC()->session ) {
			remove_action( 'shutdown', array( WC()->session, 'save_data' ), 20 );
		}
	}

	private static function take_turn(): bool {
		$user = get_current_user_id();
		if ( ! $user && ! self::guest_id() ) {
			return true;
		}
		$lock = new Lock( $user ? "member $user" : 'guest ' . self::guest_id() );
		if ( ! $lock->acquire( self::WAIT_SECONDS ) ) {
			return false;
		}
		// A shopper who leaves mid-request must not stop PHP between a change and its saving.
		ignore_user_abort( true );
		// WordPress's own shutdown function, which saves the session, was registered before this one.
		register_shutdown_function( array( $lock, 'release' ) );
		// A member's saved cart is user meta, which was read before the wait.
		wp_cache_delete( $user, 'user_meta' );
		return true;
	}

	private static function guest_id(): string {
		$cookie = (string) apply_filters( 'woocommerce_cookie', 'wp_woocommerce_session_' . COOKIEHASH );
		return explode( '|', sanitize_text_field( wp_unslash( $_COOKIE[ $cookie ] ?? '' ) ) )[0];
	}
}
