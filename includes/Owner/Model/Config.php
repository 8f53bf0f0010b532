<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Model;

use WebMCPLab\Owner\AdminUrl;
use WebMCPLab\Owner\Demo\Installer;
use WebMCPLab\Storefront\SiteConfig;

/** Tells the admin screen what it needs to know of the site to run tasks. */
final class Config {
	/**
	 * @param array<string, mixed> $config
	 * @return array<string, mixed>
	 */
	public static function add_to_admin( array $config ): array {
		$config['runs'] = SiteConfig::site() + array(
			'homeUrl'       => home_url( '/' ),
			'locale'        => get_locale(),

			'hasDemo'       => Installer::is_installed(),
			'connectorsUrl' => admin_url( 'options-connectors.php' ),
			'tasksUrl'      => AdminUrl::tab( 'tasks' ),
			'checkUrl'      => AdminUrl::tab( 'check' ),
			'historyUrl'    => AdminUrl::tab( 'history' ),
		);
		return $config;
	}
}
