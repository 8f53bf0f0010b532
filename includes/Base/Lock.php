<?php
declare( strict_types=1 );

namespace WebMCPLab\Base;

/**
 * A lock that all web servers of a site share. It is a row that only one request can insert: a write always reaches
 * the primary database, while GET_LOCK may be sent to a replica, or refused.
 */
final class Lock {
	public const OPTION_PREFIX = 'webmcp_lab_lock_';

	private string $name;
	private int $lease_seconds;

	/** When the lease ends. Empty unless the lock was taken. */
	private string $lease = '';

	/** @param int $lease_seconds How long the lock outlives a PHP process that was killed while it held it. */
	public function __construct( string $subject, int $lease_seconds ) {
		$this->name          = self::OPTION_PREFIX . md5( $subject );
		$this->lease_seconds = $lease_seconds;
	}

	public function acquire( int $wait_seconds ): bool {
		$expire   = 'DELETE FROM %i WHERE option_name = %s AND option_value < %s';
		$deadline = microtime( true ) + $wait_seconds;
		while ( ! $this->take_lease() ) {
			if ( ! $this->changes_row( $expire, $this->name, (string) time() ) ) {
				if ( microtime( true ) >= $deadline ) {
					return false;
				}
				usleep( 20000 );
			}
		}
		// This also runs after a fatal error.
		register_shutdown_function( array( $this, 'release' ) );
		return true;
	}

	/** @return bool False if the lease had run out, and another request has taken the lock. */
	public function renew(): bool {
		$lease = $this->new_lease();
		$renew = 'UPDATE %i SET option_value = %s WHERE option_name = %s AND option_value = %s';

		$this->lease = $this->changes_row( $renew, $lease, $this->name, $this->lease ) ? $lease : '';
		return '' !== $this->lease;
	}

	public function release(): void {
		if ( '' !== $this->lease ) {
			$delete = 'DELETE FROM %i WHERE option_name = %s AND option_value = %s';
			$this->changes_row( $delete, $this->name, $this->lease );
			$this->lease = '';
		}
	}

	private function take_lease(): bool {
		$lease  = $this->new_lease();
		$insert = "INSERT IGNORE INTO %i (option_name, option_value, autoload) VALUES (%s, %s, 'off')";

		$this->lease = $this->changes_row( $insert, $this->name, $lease ) ? $lease : '';
		return '' !== $this->lease;
	}

	private function new_lease(): string {
		return sprintf( '%.6F', microtime( true ) + $this->lease_seconds );
	}

	/** @param literal-string $sql Its first placeholder is the options table. */
	private function changes_row( string $sql, string ...$values ): bool {
		$wpdb = Database::wpdb();
		// Two inserts that wait for one delete may deadlock, and the loser simply tries again.
		// phpcs:ignore WordPress.DB.PreparedSQL.NotPrepared -- The sniff knows only the global.
		return Database::try_query( (string) $wpdb->prepare( $sql, $wpdb->options, ...$values ) )
			&& $wpdb->rows_affected > 0;
	}
}
