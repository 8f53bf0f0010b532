<?php
/**
 * What PHPStan needs to know of WordPress and WP-CLI beyond their published stubs.
 */

// phpcs:disable Generic.Files.OneObjectStructurePerFile

define( 'ABSPATH', '/' );
define( 'WP_CONTENT_DIR', '/' );
define( 'WP_PLUGIN_DIR', '/' );
define( 'WP_CLI', true );
define( 'COOKIEHASH', '' );
define( 'DB_NAME', '' );
define( 'ARRAY_A', 'ARRAY_A' );
define( 'ARRAY_N', 'ARRAY_N' );
define( 'OBJECT', 'OBJECT' );
define( 'WPINC', 'wp-includes' );
define( 'WC_SESSION_CACHE_GROUP', 'wc_session_id' );
define( 'MB_IN_BYTES', 1048576 );
define( 'HOUR_IN_SECONDS', 3600 );
define( 'DAY_IN_SECONDS', 86400 );

class WP_CLI {
	public static function add_command( string $name, callable $command ): void {}

	public static function log( string $message ): void {}

	public static function error( string $message ): void {}

	public static function success( string $message ): void {}
}

// WordPress has these for PHP 7.4.
if ( PHP_VERSION_ID < 80000 ) {
	function str_contains( string $haystack, string $needle ): bool {}

	function str_starts_with( string $haystack, string $needle ): bool {}

	function str_ends_with( string $haystack, string $needle ): bool {}
}

/** TranslatePress's. */
function trp_translate( string $content, string $language, bool $prevent_over_translation ): string {}

class TRP_Query {
	public function get_existing_translations( array $strings, string $language ): array {}

	public function get_table_name( string $language ): string {}
}
