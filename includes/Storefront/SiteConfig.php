<?php
declare( strict_types=1 );

namespace WebMCPLab\Storefront;

use WebMCPLab\Visitor\Access;
use WebMCPLab\Visitor\Language;
use WebMCPLab\Visitor\WooInternals;

use const WebMCPLab\VERSION;

/** What every bundle needs to know of the site. It is the same for every guest, so it may be cached. */
final class SiteConfig {
	/**
	 * @return array{
	 *     version: string, restRoot: string, restQuery: object, visitor: string, posts: bool, shop: string, cart: bool
	 * }
	 */
	public static function site(): array {
		return array(
			'version'   => VERSION,
			'restRoot'  => wp_make_link_relative( rest_url() ),
			'restQuery' => (object) Language::request_args(),
			'visitor'   => is_user_logged_in() ? substr( wp_hash( 'visitor ' . get_current_user_id() ), 0, 12 ) : '',
			'posts'     => ! Access::is_site_closed(),
			'shop'      => Access::shop_state(),
			'cart'      => WooInternals::supports_cart(),
		);
	}
}
