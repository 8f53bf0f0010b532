<?php
declare( strict_types=1 );

namespace WebMCPLab\Visitor;

/** Keeps a page request from changing the shopper's session, saved cart or pending notices. */
final class ReadOnlyVisit {
	private const SESSION_WRITE = '/^\s*(INSERT INTO|REPLACE INTO|UPDATE|DELETE FROM) \S*woocommerce_sessions\b/i';
	private const SAVED_CART    = '/^_woocommerce_(persistent_cart|load_saved_cart)/';

	public static function start(): void {
		add_filter( 'webmcp_lab_lock_session', '__return_false' );
		// Scheduled jobs must not run under these filters.
		remove_action( 'init', 'wp_cron' );

		// Any plugin may save the session at any time, and WooCommerce has no hook before it does.
		add_filter( 'query', static fn ( $sql ) => preg_match( self::SESSION_WRITE, $sql ) ? '' : $sql );
		wp_cache_add_non_persistent_groups( 'wc_session_id' );

		$skip_saved_cart = static fn ( $done, $user, $key ) => preg_match( self::SAVED_CART, $key ) ? true : $done;
		add_filter( 'update_user_metadata', $skip_saved_cart, 10, 3 );
		add_filter( 'delete_user_metadata', $skip_saved_cart, 10, 3 );
	}

	/** For a session that is not kept in WooCommerce's table. */
	public static function end(): void {
		Session::discard_changes();
		if ( function_exists( 'session_abort' ) ) {
			session_abort();
		}
	}
}
