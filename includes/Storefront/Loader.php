<?php
declare( strict_types=1 );

namespace WebMCPLab\Storefront;

use WebMCPLab\Assets;
use WebMCPLab\Settings;
use WebMCPLab\Shop\Access;

/** The one script that a public page gets. It is the same for every guest, so the page may be cached. */
final class Loader {
	public const ID = 'webmcp-lab-loader';

	public static function is_on(): bool {
		return Settings::get()['storefront'] && ! Access::is_site_closed();
	}

	public static function print_script(): void {
		$file = Assets::path( 'build/loader.js' );
		if ( ! self::is_on() || is_customize_preview() || ! is_file( $file ) ) {
			return;
		}
		wp_print_inline_script_tag(
			// phpcs:ignore WordPress.WP.AlternativeFunctions -- The plugin's own file.
			(string) file_get_contents( $file ),
			array(
				'id'          => self::ID,
				'data-bundle' => Assets::url( 'build/storefront.js' ),
				'data-config' => Config::url(),
			)
		);
	}
}
