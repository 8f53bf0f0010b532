<?php
declare( strict_types=1 );

namespace WebMCPLab\Storefront;

use WebMCPLab\Visitor\Access;

use const WebMCPLab\VERSION;

/** What every bundle needs to know of the site. Nothing in it is personal, so it may be cached. */
final class SiteConfig {
	/** @return array<string, mixed> */
	public static function site(): array {
		return array(
			'version'  => VERSION,
			'restRoot' => wp_make_link_relative( rest_url() ),
			'posts'    => ! Access::is_site_closed(),
			'shop'     => Access::shop_state(),
		);
	}
}
