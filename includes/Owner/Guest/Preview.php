<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Guest;

use WebMCPLab\Base\Settings;
use WebMCPLab\Base\Traces;

defined( 'ABSPATH' ) || exit;

/** Keeps a trial guest's request from analytics, and shows them the shop as it will be once live with the tools on. */
final class Preview {
	public static function start(): void {
		$preview = sanitize_key( $_SERVER['HTTP_X_WEBMCP_PREVIEW'] ?? '' );
		if ( 'looking' === $preview ) {
			Traces::prevent( true );
		}
		add_filter( 'pre_http_request', array( self::class, 'drop_reports' ), 10, 3 );
		// For a guest whose tab was closed before they could end their session.
		add_filter( 'wc_session_expiration', static fn (): int => HOUR_IN_SECONDS, PHP_INT_MAX );
		if ( '' === $preview || ! Ticket::is_for( '' ) ) {
			return;
		}
		$settings = array( 'storefront' => true ) + Settings::get();
		self::override_option( Settings::OPTION, $settings );
		self::override_option( 'woocommerce_coming_soon', 'no' );
	}

	/**
	 * @param mixed                $reply
	 * @param array<string, mixed> $request
	 * @return mixed
	 */
	public static function drop_reports( $reply, array $request, string $url ) {
		$is_report = empty( $request['blocking'] ) || preg_match( '/' . Ticket::ANALYTICS . '/i', $url );
		return $is_report ? new \WP_Error( 'not_sent' ) : $reply;
	}

	/** @param mixed $value */
	private static function override_option( string $name, $value ): void {
		add_filter( "pre_option_$name", static fn () => $value );
		// Code that reads an option and writes it back must not launch the shop.
		add_filter( "pre_update_option_$name", static fn () => $value, PHP_INT_MAX );
	}
}
