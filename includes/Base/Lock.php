<?php
declare( strict_types=1 );

namespace WebMCPLab\Base;

/** A lock that all web servers of a site share, because it lives in their database. */
final class Lock {
	public const OPTION_PREFIX = 'webmcp_lab_lock_';

	/** How long a row outlives a PHP process that was killed while it held the lock. */
	private const LEASE_SECONDS = 60;

	private string $name;
	private string $lease = '';

	public function __construct( string $subject ) {
		// MySQL's lock names are shared by every database on the server.
		$this->name = self::OPTION_PREFIX . md5( DB_NAME . Database::wpdb()->prefix . $subject );
	}

	public function acquire( int $wait_seconds ): bool {
		$wpdb = Database::wpdb();
		if ( ! Database::is_sqlite() ) {
			return '1' === $wpdb->get_var( $wpdb->prepare( 'SELECT GET_LOCK(%s, %d)', $this->name, $wait_seconds ) );
		}

		// SQLite has no named locks, but only one request can insert a row with a unique name.
		$deadline = microtime( true ) + $wait_seconds;
		do {
			$this->lease = sprintf( '%.6F', microtime( true ) + self::LEASE_SECONDS );
			if ( self::run( "INSERT IGNORE INTO %i (option_name, option_value, autoload) VALUES (%s, %s, 'off')", $wpdb->options, $this->name, $this->lease ) ) {
				return true;
			}
			self::run( 'DELETE FROM %i WHERE option_name = %s AND option_value < %s', $wpdb->options, $this->name, (string) time() );
			usleep( 20000 );
		} while ( microtime( true ) < $deadline );
		return false;
	}

	public function release(): void {
		$wpdb = Database::wpdb();
		if ( Database::is_sqlite() ) {
			self::run( 'DELETE FROM %i WHERE option_name = %s AND option_value = %s', $wpdb->options, $this->name, $this->lease );
		} else {
			self::run( 'SELECT RELEASE_LOCK(%s)', $this->name );
		}
	}

	/**
	 * @param literal-string $sql
	 * @return bool Whether it changed a row.
	 */
	private static function run( string $sql, string ...$values ): bool {
		$wpdb = Database::wpdb();
		// phpcs:ignore WordPress.DB.PreparedSQL.NotPrepared -- The sniff does not see past the cast.
		return (bool) $wpdb->query( (string) $wpdb->prepare( $sql, $values ) );
	}
}
