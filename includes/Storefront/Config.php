<?php
declare( strict_types=1 );

namespace WebMCPLab\Storefront;

use WebMCPLab\Activity\Beacon;
use WebMCPLab\Base\Assets;
use WebMCPLab\Base\Settings;
use WebMCPLab\Content\Contact\Finder;
use WebMCPLab\Content\Contact\Forms;
use WebMCPLab\Content\Navigation\Registry;
use WebMCPLab\Storefront\Abilities\Offered;
use WebMCPLab\Visitor\Access;
use WebMCPLab\Visitor\Language;
use WebMCPLab\Visitor\Session;

/**
 * What the storefront bundle is told of the site. Only a browser with WebMCP asks for it. It is not
 * a REST route, so that the tools are listed even where the REST API is blocked or stalls.
 */
final class Config {
	public const QUERY_ARG = 'webmcp_lab_storefront';

	public static function url(): string {
		// A member must not be served the copy that their browser kept as a guest.
		$revision = Revision::current() . ( is_user_logged_in() ? 'm' : '' )
			. ( Access::has_private_link() ? 'p' : '' );
		$args     = array( self::QUERY_ARG => $revision ) + Language::request_args();
		return wp_make_link_relative( add_query_arg( urlencode_deep( $args ), Language::home_url() ) );
	}

	public static function serve(): void {
		// phpcs:ignore WordPress.Security.NonceVerification.Recommended -- It only picks a public document.
		if ( ! isset( $_GET[ self::QUERY_ARG ] ) ) {
			return;
		}
		$config = Access::is_storefront_on() ? self::values() : null;
		Session::discard_changes();
		header( 'X-Robots-Tag: noindex' );
		if ( ! is_user_logged_in() && ! Access::has_private_link() ) {
			header_remove( 'Set-Cookie' );
			header_remove( 'Expires' );
			// The hour bounds how long a change is missed that fires no hook, such as a theme's new files.
			header( 'Cache-Control: public, max-age=' . HOUR_IN_SECONDS );
		} else {
			nocache_headers();
		}
		wp_send_json( $config, 200 );
	}

	/** @return array<string, mixed> StorefrontConfig, in src-ts/core/storefront.ts. */
	private static function values(): array {
		return Beacon::add_to_config( SiteConfig::site( 'storefront' ) ) + array(
			'disabledTools' => Settings::tools_off(),
			'destinations'  => Registry::destinations(),
			'contactUrl'    => Finder::form_url(),
			'otherForms'    => Forms::OTHER_PURPOSE,
			'actionsUrl'    => Assets::url( 'build/storefront-actions.js' ),
			'abilities'     => Offered::descriptors(),
			'abilitiesUrl'  => Assets::url( 'build/abilities.js' ),
			'nonceUrl'      => is_user_logged_in() ? admin_url( 'admin-ajax.php?action=rest-nonce', 'relative' ) : '',
			'text'          => Wording::for_shoppers(),
		);
	}
}
