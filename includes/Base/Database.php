<?php
declare( strict_types=1 );

namespace WebMCPLab\Base;

/** Runs SQL that its caller has already prepared. Nothing is cached, so no answer can be stale. */
final class Database {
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
		$rows = self::wpdb()->get_results( $sql, ARRAY_N );
		if ( null === $rows || self::wpdb()->last_error ) {
			throw new Failure( 'unavailable', 'server_error', 'The site could not read its database. Try again shortly.' );
		}
		return $rows;
	}

	/**
	 * The list for an IN clause. With no ids it matches nothing.
	 *
	 * @param array<int|string|null> $ids
	 */
	public static function ids( array $ids ): string {
		return '(' . ( $ids ? implode( ',', array_map( 'intval', $ids ) ) : 'NULL' ) . ')';
	}
}
