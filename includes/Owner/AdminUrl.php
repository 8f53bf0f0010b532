<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner;

/** The addresses of the plugin's screen in wp-admin. */
final class AdminUrl {
	public const SLUG = 'webmcp-lab';

	/** @param string $tab One of `activity`, `start`, `check`, `tasks`, `history` and `settings`. */
	public static function tab( string $tab ): string {
		return admin_url( 'tools.php?page=' . self::SLUG . "&tab=$tab" );
	}
}
