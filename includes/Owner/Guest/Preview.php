<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Guest;

use WebMCPLab\Base\Settings;

defined( 'ABSPATH' ) || exit;

/** Shows a trial guest the shop as it will be once it is live with the tools on. It lasts for one request. */
final class Preview {
	public static function start_if_asked(): void {
		if ( ! isset( $_SERVER['HTTP_X_WEBMCP_PREVIEW'] ) || ! Ticket::is_presented() ) {
			return;
		}
		$settings = array( 'storefront' => true ) + Settings::get();
		self::override_option( Settings::OPTION, $settings );
		self::override_option( 'woocommerce_coming_soon', 'no' );
	}

	/** @param mixed $value */
	private static function override_option( string $name, $value ): void {
		add_filter( "pre_option_$name", static fn () => $value );
		// Code that reads an option and writes it back must not launch the shop.
		add_filter( "pre_update_option_$name", static fn () => $value, PHP_INT_MAX );
	}
}
