<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Cart\Saving;

use WebMCPLab\Base\Database;

/**
 * A session's row, which is replaced only if it still holds what was read. That needs no lock, and usually no more
 * queries than WooCommerce's own save.
 *
 * @phpstan-import-type Data from Merge
 */
final class Row {
	private const MOST_TRIES = 50;

	private string $table;
	private string $key;

	public function __construct( string $key ) {
		$this->table = Database::wpdb()->prefix . 'woocommerce_sessions';
		$this->key   = $key;
	}

	/**
	 * @param Data                  $expected What the row probably holds.
	 * @param callable(Data): ?Data $revise   Gives the new data for what the row holds, or null to leave it.
	 * @return ?bool Whether it was stored. Null if the database does not say.
	 */
	public function change( array $expected, callable $revise, int $expiry ): ?bool {
		$held = $expected;
		$hash = $held ? md5( (string) maybe_serialize( $held ) ) : null;
		for ( $tries = 0; $tries < self::MOST_TRIES; $tries++ ) {
			$data = $revise( $held );
			if ( null === $data ) {
				return false;
			}
			$value   = (string) maybe_serialize( $data );
			$changed = md5( $value ) === $hash ? true : $this->replace( $hash, $value, $expiry );
			if ( $changed ) {
				return true;
			}
			$row = $this->read();
			if ( false === $changed || null === $row ) {
				// A connection may break after the database has stored the row.
				return null === $row ? null : md5( $value ) === $row[1];
			}
			list( $held, $hash ) = $row;
		}
		return false;
	}

	/** @return int|bool How many rows changed, or false for an error. */
	private function replace( ?string $hash, string $value, int $expiry ) {
		$wpdb = Database::wpdb();
		// The comment is for LongStatements.
		$sql    = null === $hash
			? 'INSERT IGNORE INTO %i /* webmcp_lab */ (session_value, session_expiry, session_key) VALUES (%s, %d, %s)'
			: 'UPDATE %i /* webmcp_lab */ SET session_value = %s, session_expiry = %d WHERE session_key = %s'
				. ' AND MD5(session_value) = %s';
		$values = array( $this->table, $value, $expiry, $this->key, ...(array) $hash );
		// phpcs:ignore PluginCheck.Security.DirectDB, WordPress.DB -- It is one of the two above, prepared.
		return $wpdb->query( (string) $wpdb->prepare( $sql, $values ) );
	}

	/** @return ?array{Data, ?string} The data and its hash. Null for an error. */
	public function read(): ?array {
		Database::read_from_primary();
		$wpdb = Database::wpdb();
		// phpcs:ignore WordPress.DB.DirectDatabaseQuery -- A cached copy is what must not be used.
		$row  = $wpdb->get_row(
			$wpdb->prepare(
				'SELECT session_value, MD5(session_value) FROM %i WHERE session_key = %s',
				$this->table,
				$this->key
			),
			ARRAY_N
		);
		$data = maybe_unserialize( $row[0] ?? '' );
		return $wpdb->last_error ? null : array( is_array( $data ) ? $data : array(), $row[1] ?? null );
	}
}
