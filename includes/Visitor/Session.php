<?php
declare( strict_types=1 );

namespace WebMCPLab\Visitor;

use WC_Cache_Helper;
use WC_Customer;
use WC_Session_Handler;

defined( 'ABSPATH' ) || exit;

/** Reads and writes the shopper's WooCommerce session. */
final class Session {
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

	public static function id(): string {
		return WC()->session ? (string) WC()->session->get_customer_id() : '';
	}

	/** The session that this request will load. Empty for a new guest. */
	public static function id_in_request(): string {
		return is_user_logged_in() ? (string) get_current_user_id() : self::guest_id();
	}

	/** Whether this request came with a session that a repeat of it would find again. */
	public static function is_established(): bool {
		$session = WC()->session;
		return is_user_logged_in()
			|| ! $session instanceof WC_Session_Handler
			|| $session->get_customer_id() === self::guest_id();
	}

	public static function establish(): void {
		if ( WC()->session instanceof WC_Session_Handler && ! self::is_established() ) {
			WC()->session->set_customer_session_cookie( true );
			self::set( OpenForms::SESSION_KEY, true );
		}
	}

	/** WooCommerce would save after the reply has gone, and the reply must not run ahead of the truth. */
	public static function save(): void {
		if ( WC()->session && method_exists( WC()->session, 'save_data' ) ) {
			WC()->session->save_data();
		}
	}

	/** Taxes and currencies depend on the shopper. */
	public static function load_shopper(): void {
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

	/** @return ?array<string, mixed> The session as last read or saved. Null for a handler that cannot say. */
	public static function stored(): ?array {
		return WC()->session instanceof WC_Session_Handler ? WC()->session->get_session_data() : null;
	}

	/** WooCommerce caches what it meant to save, whether or not the database took it. */
	public static function forget_cached_copy( string $id ): void {
		wp_cache_delete( WC_Cache_Helper::get_cache_prefix( WC_SESSION_CACHE_GROUP ) . $id, WC_SESSION_CACHE_GROUP );
	}

	/**
	 * A member's cart is kept a second time, and is loaded from there when the session has none.
	 *
	 * @param array<mixed> $lines As the session holds them.
	 */
	public static function replace_saved_cart( array $lines ): void {
		// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- It is WooCommerce's.
		if ( is_user_logged_in() && apply_filters( 'woocommerce_persistent_cart_enabled', true ) ) {
			$key = '_woocommerce_persistent_cart_' . get_current_blog_id();
			update_user_meta( get_current_user_id(), $key, wp_slash( array( 'cart' => $lines ) ) );
		}
	}

	private static function guest_id(): string {
		$cookie = (string) apply_filters( 'woocommerce_cookie', 'wp_woocommerce_session_' . COOKIEHASH );
		return explode( '|', sanitize_text_field( wp_unslash( $_COOKIE[ $cookie ] ?? '' ) ) )[0];
	}
}
