<?php
declare( strict_types=1 );

namespace WebMCPLab;

/** The plugin's one option. */
final class Settings {
	public const OPTION = 'webmcp_lab_settings';

	/** @return array{lab_open: bool} */
	public static function get(): array {
		return self::sanitize( get_option( self::OPTION ) );
	}

	/**
	 * @param mixed $stored
	 * @return array{lab_open: bool}
	 */
	public static function sanitize( $stored ): array {
		return array( 'lab_open' => is_array( $stored ) && ! empty( $stored['lab_open'] ) );
	}
}
