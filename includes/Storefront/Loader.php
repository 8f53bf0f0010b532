<?php
declare( strict_types=1 );

namespace WebMCPLab\Storefront;

use WebMCPLab\Assets;
use WebMCPLab\ClientConfig;
use WebMCPLab\Navigation\Link;
use WebMCPLab\Navigation\Registry;
use WebMCPLab\Settings;
use WebMCPLab\Shop\Access;

/** Puts the storefront's tools on a public page. Nothing it prints is personal, so the page may be cached. */
final class Loader {
	public const ID = 'webmcp-lab-loader';

	public static function print_scripts(): void {
		$settings = Settings::get();
		$loader   = Assets::path( 'build/loader.js' );
		if ( ! $settings['storefront'] || is_admin() || is_customize_preview() || Access::is_site_closed() || ! is_file( $loader ) ) {
			return;
		}
		$config = ClientConfig::site() + array(
			'disabledTools' => $settings['disabled_tools'],
			'destinations'  => Registry::destinations(),
			'contactUrl'    => self::contact_url(),
			'text'          => Wording::for_shoppers(),
		);
		wp_print_inline_script_tag(
			(string) wp_json_encode( $config, JSON_HEX_TAG | JSON_HEX_AMP | JSON_UNESCAPED_SLASHES | ( is_utf8_charset() ? JSON_UNESCAPED_UNICODE : 0 ) ),
			array(
				'type'     => 'application/json',
				'id'       => 'webmcp-lab-config',
				'data-src' => Assets::url( 'build/storefront.js' ),
			)
		);
		// phpcs:ignore WordPress.WP.AlternativeFunctions -- The plugin's own file.
		wp_print_inline_script_tag( (string) file_get_contents( $loader ), array( 'id' => self::ID ) );
	}

	public static function contact_url(): string {
		/**
		 * Filters the address of the page with the contact form.
		 *
		 * @param string $url Empty withholds `prepare_contact_message`.
		 */
		return Link::address( Settings::text( apply_filters( 'webmcp_lab_contact_url', Survey::get()['contact_url'] ) ) );
	}
}
