<?php
declare( strict_types=1 );

namespace WebMCPLab\Storefront;

use WebMCPLab\Base\Assets;
use WebMCPLab\Base\Url;
use WebMCPLab\Shop\Cart\StalePage;
use WebMCPLab\Visitor\Access;

/** The one script that a public page gets. On a page that may be cached, it is the same for every guest. */
final class InlineScript {
	public const ID = 'webmcp-lab-loader';

	public static function print_script(): void {
		if (
			! Access::is_storefront_on() || is_customize_preview() || ! is_file( Assets::path( 'build/loader.js' ) )
		) {
			return;
		}
		$config = Config::url();
		$seen   = StalePage::seen_by_page();
		$code   = self::code(
			'loader',
			array(
				'WEBMCP_LAB_BUNDLE' => Url::clean( Assets::url( 'build/storefront.js' ) ),
				'WEBMCP_LAB_CONFIG' => $config,
			)
		);
		wp_print_inline_script_tag(
			null === $seen ? $code : "$code;" . self::code( 'seen-cart', array( 'WEBMCP_LAB_SEEN' => $seen ) ),
			array(
				'id'          => self::ID,
				'data-config' => $config,
			)
		);
	}

	/** @param array<string, string> $constants */
	private static function code( string $bundle, array $constants ): string {
		// phpcs:ignore WordPress.WP.AlternativeFunctions -- The plugin's own file.
		$code = (string) file_get_contents( Assets::path( "build/$bundle.js" ) );
		return strtr( $code, array_map( array( self::class, 'literal' ), $constants ) );
	}

	private static function literal( string $text ): string {
		return (string) wp_json_encode( $text, JSON_HEX_TAG | JSON_UNESCAPED_SLASHES );
	}
}
