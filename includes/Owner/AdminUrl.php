<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner;

/** The addresses of the plugin's screens in wp-admin. */
final class AdminUrl {
	public const SETTINGS_SLUG = 'webmcp-lab-settings';

	public static function settings(): string {
		return admin_url( 'options-general.php?page=' . self::SETTINGS_SLUG );
	}
}
