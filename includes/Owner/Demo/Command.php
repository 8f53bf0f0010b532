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
		if ( '' !== Installer::obstacle() ) {
			WP_CLI::error( Installer::obstacle() );
		}
		WP_CLI::log( implode( "\n", ( new Installation() )->changes() ) );
		Installer::install();
		WP_CLI::success( __( 'The demo shop is installed.', 'webmcp-lab' ) );
	}

	/**
	 * Removes what the demo shop made, apart from what has been edited, ordered or built upon.
	 */
	public static function remove(): void {
		$removal = new Removal();
		WP_CLI::log( implode( "\n", array_merge( $removal->changes(), $removal->kept ) ) );
		Installer::remove();
		WP_CLI::success( __( 'The demo shop is not installed.', 'webmcp-lab' ) );
	}
}
