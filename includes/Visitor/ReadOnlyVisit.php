<?php
declare( strict_types=1 );

namespace WebMCPLab\Visitor;

/** Keeps a page request from changing the shopper's session, saved cart, pending notices or orders. */
final class ReadOnlyVisit {
	private const SESSION_WRITE = '/^\s*(INSERT INTO|REPLACE INTO|UPDATE|DELETE FROM) \S*woocommerce_sessions\b/i';
	private const SAVED_CART    = '/^_woocommerce_(persistent_cart|load_saved_cart)/';

	/** They show the shopper's own address, and drawing the checkout may make a draft order. */
	private const PERSONAL = '#^woocommerce[/_](cart|checkout|my_account|classic-shortcode)$#';

	public static function start(): void {
		// Scheduled jobs must not run under these filters.
		remove_action( 'init', 'wp_cron' );

		// Any plugin may save the session at any time, and WooCommerce has no hook before it does.
		add_filter( 'query', static fn ( $sql ) => preg_match( self::SESSION_WRITE, $sql ) ? '' : $sql );
		wp_cache_add_non_persistent_groups( 'wc_session_id' );

		$skip_saved_cart = static fn ( $done, $user, $key ) => preg_match( self::SAVED_CART, $key ) ? true : $done;
		add_filter( 'update_user_metadata', $skip_saved_cart, 10, 3 );
		add_filter( 'delete_user_metadata', $skip_saved_cart, 10, 3 );

		$skip_personal = static fn ( $html, $part )
			=> preg_match( self::PERSONAL, is_array( $part ) ? (string) $part['blockName'] : $part ) ? '' : $html;
		add_filter( 'pre_do_shortcode_tag', $skip_personal, 10, 2 );
		add_filter( 'pre_render_block', $skip_personal, 10, 2 );
	}

	public static function drop_php_session(): void {
		if ( function_exists( 'session_abort' ) ) {
			session_abort();
		}
	}
}
