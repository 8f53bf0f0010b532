<?php
/**
 * What PHPStan needs to know of WordPress and WP-CLI beyond their published stubs.
 */

define( 'ABSPATH', '/' );
define( 'WP_CONTENT_DIR', '/' );
define( 'WP_PLUGIN_DIR', '/' );
define( 'WP_CLI', true );
define( 'COOKIEHASH', '' );
define( 'DB_NAME', '' );
define( 'ARRAY_A', 'ARRAY_A' );
define( 'ARRAY_N', 'ARRAY_N' );
define( 'HOUR_IN_SECONDS', 3600 );
define( 'DAY_IN_SECONDS', 86400 );

class WP_CLI {
	public static function add_command( string $name, callable $command ): void {}

	public static function success( string $message ): void {}
}
