<?php
declare( strict_types=1 );

namespace WebMCPLab\Storefront;

use WebMCPLab\Base\Assets;
use WebMCPLab\Base\Url;
use WebMCPLab\Visitor\Access;

/** The one script that a public page gets. It is the same for every guest, so the page may be cached. */
final class InlineScript {
	public const ID = 'webmcp-lab-loader';

	public static function print_script(): void {
		$file = Assets::path( 'build/loader.js' );
		if ( ! Access::is_storefront_on() || is_customize_preview() || ! is_file( $file ) ) {
			return;
		}
		$config    = Config::url();
		$addresses = array(
			'WEBMCP_LAB_BUNDLE' => self::literal( Url::clean( Assets::url( 'build/storefront.js' ) ) ),
			'WEBMCP_LAB_CONFIG' => self::literal( $config ),
		);
		wp_print_inline_script_tag(
			// phpcs:ignore WordPress.WP.AlternativeFunctions -- The plugin's own file.
			strtr( (string) file_get_contents( $file ), $addresses ),
			array(
				'id'          => self::ID,
				'data-config' => $config,
			)
		);
	}

	private static function literal( string $text ): string {
		return (string) wp_json_encode( $text, JSON_HEX_TAG | JSON_UNESCAPED_SLASHES );
	}
}
