<?php
declare( strict_types=1 );

namespace WebMCPLab\Base;

/** A lock that all web servers of a site share, because it lives in their database. */
final class Lock {
	public const OPTION_PREFIX = 'webmcp_lab_lock_';

	/** How long a row outlives a PHP process that was killed while it held the lock. */
	private const LEASE_SECONDS = 60;

	private \wpdb $wpdb;
	private string $name;
	/** For a database without named locks, where only one request can insert a row with a unique name. */
	private bool $uses_row;
	private string $lease = '';

	public function __construct( string $subject ) {
		$this->wpdb     = Database::wpdb();
		$this->uses_row = Database::is_sqlite();
		// MySQL's lock names are shared by every database on the server.
		$this->name = self::OPTION_PREFIX . md5( DB_NAME . $this->wpdb->prefix . $subject );
	}

	public function acquire( int $wait_seconds ): bool {
		if ( ! $this->uses_row ) {
			$acquired = $this->is_true( 'SELECT GET_LOCK(%s, %d)', $this->name, (string) $wait_seconds );
			// Some clusters refuse named locks.
			$this->uses_row = '' !== $this->wpdb->last_error;
			if ( ! $this->uses_row ) {
				return $acquired;
			}
		}

		$insert   = "INSERT IGNORE INTO %i (option_name, option_value, autoload) VALUES (%s, %s, 'off')";
		$deadline = microtime( true ) + $wait_seconds;
		do {
			if ( $this->changes_row( $insert, $this->name, $this->new_lease() ) ) {
				return true;
			}
			$expire = 'DELETE FROM %i WHERE option_name = %s AND option_value < %s';
			$this->changes_row( $expire, $this->name, (string) time() );
			usleep( 20000 );
		} while ( microtime( true ) < $deadline );
		return false;
	}

	/** A named lock ends with its connection, which WordPress reopens without a word. A lease runs out. */
	public function is_held(): bool {
		if ( ! $this->uses_row ) {
			return $this->is_true( 'SELECT IS_USED_LOCK(%s) = CONNECTION_ID()', $this->name );
		}
		$lease = $this->lease;
		$renew = 'UPDATE %i SET option_value = %s WHERE option_name = %s AND option_value = %s';
		return $this->changes_row( $renew, $this->new_lease(), $this->name, $lease );
	}

	public function release(): void {
		if ( ! $this->uses_row ) {
			$this->is_true( 'SELECT RELEASE_LOCK(%s)', $this->name );
			return;
		}
		$this->changes_row( 'DELETE FROM %i WHERE option_name = %s AND option_value = %s', $this->name, $this->lease );
	}

	private function new_lease(): string {
		$this->lease = sprintf( '%.6F', microtime( true ) + self::LEASE_SECONDS );
		return $this->lease;
	}

	/** @param literal-string $sql */
	private function is_true( string $sql, string ...$values ): bool {
		// phpcs:ignore PluginCheck.Security.DirectDB, WordPress.DB.PreparedSQL.NotPrepared -- The sniff knows only the global.
		return '1' === $this->wpdb->get_var( $this->wpdb->prepare( $sql, $values ) );
	}

	/** @param literal-string $sql Its first placeholder is the options table. */
	private function changes_row( string $sql, string ...$values ): bool {
		// phpcs:ignore WordPress.DB.PreparedSQL.NotPrepared -- The sniff knows only the global.
		return (bool) $this->wpdb->query( (string) $this->wpdb->prepare( $sql, $this->wpdb->options, ...$values ) );
	}
}
