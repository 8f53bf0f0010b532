<?php
declare( strict_types=1 );

namespace WebMCPLab\Base;

/** Runs SQL that its caller has already prepared. Nothing is cached, so no answer can be stale. */
final class Database {
	/** Some hosts drop a longer statement without an error. */
	public const LONGEST = 15000;
	/** So many ids in a list leave room for the rest of a statement. */
	public const MOST_IDS = 1000;
	/** Fetching so many rows takes less than asking again for their count. */
	public const COUNTED_ROWS = 5000;

	public static function wpdb(): \wpdb {
		return $GLOBALS['wpdb'];
	}

	public static function is_sqlite(): bool {
		return defined( 'DB_ENGINE' ) && 'sqlite' === constant( 'DB_ENGINE' );
	}

	/**
	 * @return array<int, array<int, ?string>> Each row as a list of its columns.
	 * @throws Failure If the query fails, which must not pass for an empty result.
	 */
	public static function rows( string $sql ): array {
		// phpcs:ignore WordPress.DB.PreparedSQL.NotPrepared -- Callers build it from prepared parts and integers.
		if ( false === self::wpdb()->query( $sql ) || self::wpdb()->last_error ) {
			throw new Failure(
				'unavailable',
				'server_error',
				'The site could not read its database. Try again shortly.'
			);
		}
		return array_map(
			static fn ( $row ): array => array_values( (array) $row ),
			(array) self::wpdb()->last_result
		);
	}

	/**
	 * For a query that is expected to fail at times, and whose failure is not logged.
	 *
	 * @phpstan-impure
	 */
	public static function try_query( string $sql ): bool {
		$wpdb     = self::wpdb();
		$previous = $wpdb->suppress_errors();
		// phpcs:ignore PluginCheck.Security.DirectDB, WordPress.DB.DirectDatabaseQuery, WordPress.DB.PreparedSQL.NotPrepared -- Callers build it from prepared parts and integers.
		$succeeded = false !== $wpdb->query( $sql );
		$wpdb->suppress_errors( $previous );
		return $succeeded;
	}

	/** HyperDB and LudicrousDB send a read to a replica, which may be behind. */
	public static function read_from_primary(): void {
		foreach ( array( 'send_reads_to_primaries', 'send_reads_to_masters' ) as $method ) {
			if ( method_exists( self::wpdb(), $method ) ) {
				self::wpdb()->$method();
				return;
			}
		}
	}

	/** A join that reads its left table first, whatever the database would guess. */
	public static function join_in_order(): string {
		return self::is_sqlite() ? 'CROSS JOIN' : 'STRAIGHT_JOIN';
	}

	/** Goes before a column whose index SQLite would take, and walk a whole catalogue, in place of a list of ids. */
	public static function without_index(): string {
		return self::is_sqlite() ? '+' : '';
	}

	/** A text as an SQL literal. */
	public static function quote( string $text ): string {
		return "'" . self::wpdb()->_real_escape( $text ) . "'";
	}

	/** @return int[] The first column. */
	public static function numbers( string $sql ): array {
		return array_map( 'intval', array_column( self::rows( $sql ), 0 ) );
	}

	/**
	 * @param string $sql Ends in IN.
	 * @param int[]  $ids Any number of them.
	 * @return array<int, array<int, ?string>>
	 */
	public static function rows_for( string $sql, array $ids ): array {
		$read = static fn ( array $some ): array => self::rows( "$sql " . self::ids( $some ) );
		return array_merge( array(), ...array_map( $read, array_chunk( $ids, self::MOST_IDS ) ) );
	}

	/**
	 * @param string $select With its order. It may leave out what comes after the first COUNTED_ROWS.
	 * @param string $from   The FROM and WHERE by which all are counted.
	 * @return array{array<int, array<int, ?string>>, int} The first rows, and how many there are in all.
	 */
	public static function first_rows( string $select, string $from, int $most ): array {
		$rows  = self::rows( "$select LIMIT " . self::COUNTED_ROWS );
		$count = count( $rows ) < self::COUNTED_ROWS ? count( $rows ) : self::numbers( "SELECT COUNT(*) $from" )[0];
		return array( array_slice( $rows, 0, $most ), $count );
	}

	/** The list for an IN clause. With no ids it matches nothing.
	 *
	 * @param array<int|string|null> $ids
	 */
	public static function ids( array $ids ): string {
		return '(' . ( $ids ? implode( ',', array_map( 'intval', $ids ) ) : 'NULL' ) . ')';
	}
}
