<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Admin;

use WebMCPLab\Base\Assets;
use WebMCPLab\Owner\AdminUrl;
use WebMCPLab\Owner\Demo\Installer;
use WebMCPLab\Owner\Guest\Ticket;
use WebMCPLab\Storefront\SiteConfig;

/** The script and the styles of every tab but Activity. */
final class Bundle {
	/** As in scripts/build/dataviews.ts. */
	private const FOR_DATAVIEWS = array(
		'wp-a11y',
		'wp-components',
		'wp-data',
		'wp-date',
		'wp-hooks',
		'wp-i18n',
		'react-jsx-runtime',
	);

	public static function enqueue( string $tab ): void {
		$site   = SiteConfig::site() + array(
			'homeUrl'       => home_url( '/' ),
			'locale'        => get_locale(),
			'hasDemo'       => Installer::is_installed(),
			'connectorsUrl' => admin_url( 'options-connectors.php' ),
			'tasksUrl'      => AdminUrl::tab( 'tasks' ),
			'checkUrl'      => AdminUrl::tab( 'check' ),
			'historyUrl'    => AdminUrl::tab( 'history' ),
			'guest'         => Ticket::for_browser(),
		);
		$script = Assets::register_script( 'admin', $site );
		wp_enqueue_script( $script );
		wp_enqueue_style( 'wp-components' );
		// phpcs:disable WordPress.WP.EnqueuedResourceParameters -- The addresses have their versions.
		if ( 'history' === $tab ) {
			$views = 'webmcp-lab-dataviews';
			wp_register_script( $views, Assets::url( 'build/dataviews.js' ), self::FOR_DATAVIEWS, null, true );
			wp_enqueue_style( $views, Assets::url( 'build/dataviews.css' ), array( 'wp-components' ), null );
			wp_scripts()->registered[ $script ]->deps[] = $views;
		}
		RulesFields::enqueue( $tab );
	}
}
