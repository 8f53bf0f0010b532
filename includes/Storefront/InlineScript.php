<?php
declare( strict_types=1 );

namespace WebMCPLab\Storefront;

use WebMCPLab\Base\Assets;
use WebMCPLab\Visitor\Access;

/** The one script that a public page gets. It is the same for every guest, so the page may be cached. */
final class InlineScript {
	public const ID = 'webmcp-lab-loader';

	public static function print_script(): void {
		$file = Assets::path( 'build/loader.js' );
		if ( ! Access::is_storefront_on() || is_customize_preview() || ! is_file( $file ) ) {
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
