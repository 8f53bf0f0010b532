<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Demo;

use WP_CLI;

/** `wp webmcp-lab demo install` and `wp webmcp-lab demo remove`. */
final class Command {
	public static function register(): void {
		WP_CLI::add_command( 'webmcp-lab demo install', array( self::class, 'install' ) );
		WP_CLI::add_command( 'webmcp-lab demo remove', array( self::class, 'remove' ) );
	}

	/**
	 * Installs whatever is missing of the demo shop.
	 */
	public static function install(): void {
		Installer::install();
		WP_CLI::success( __( 'The demo shop is installed.', 'webmcp-lab' ) );
	}

	/**
	 * Removes what the demo shop made, and nothing else.
	 */
	public static function remove(): void {
		Installer::remove();
		WP_CLI::success( __( 'The demo shop is not installed.', 'webmcp-lab' ) );
	}
}
