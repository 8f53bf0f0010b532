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
define( 'DAY_IN_SECONDS', 86400 );

abstract class WP_CLI {
	abstract public static function add_command( string $name, callable $command ): bool;

	abstract public static function success( string $message ): void;

	/** @return never */
	abstract public static function error( string $message ): void;
}
