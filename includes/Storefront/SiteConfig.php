<?php
declare( strict_types=1 );

namespace WebMCPLab\Storefront;

use WebMCPLab\Pages\Page;
use WebMCPLab\Visitor\Access;
use WebMCPLab\Visitor\Language;
use WebMCPLab\Visitor\WooInternals;
use WP_REST_Request;

use const WebMCPLab\VERSION;

/** What every bundle needs to know of the site. It is the same for every guest, so it may be cached. */
final class SiteConfig {
	/**
	 * @param string $surface What Visitor\Surface is to be told.
	 * @return array{
	 *     version: string, restRoot: string, restQuery: object, surface: string, pages: array<string, string>,
	 *     visitor: string, posts: bool, shop: string, cart: bool
	 * }
	 */
	public static function site( string $surface = 'lab' ): array {
		$pages = array( 'home' => Language::home_url() );
		$kinds = Access::has_woocommerce() ? array( 'posts', 'shop', 'checkout', 'myaccount' ) : array( 'posts' );
		foreach ( $kinds as $kind ) {
			$page           = Page::CLASSES[ $kind ];
			$pages[ $kind ] = ( new $page( $kind, new WP_REST_Request() ) )->address();
		}

		return array(
			'version'   => VERSION,
			'restRoot'  => wp_make_link_relative( rest_url() ),
			'restQuery' => (object) Language::request_args(),
			'surface'   => $surface,
			'pages'     => array_map( 'wp_make_link_relative', $pages ),
			'visitor'   => is_user_logged_in() ? substr( wp_hash( 'visitor ' . get_current_user_id() ), 0, 12 ) : '',
			'posts'     => ! Access::is_site_closed(),
			'shop'      => Access::shop_state(),
			'cart'      => WooInternals::supports_cart(),
		);
	}
}
