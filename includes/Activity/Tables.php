<?php
declare( strict_types=1 );

namespace WebMCPLab\Activity;

use WebMCPLab\Base\Database;
use WebMCPLab\Base\Settings;

/** The tables of what agents did on the live shop, and how long their rows are kept. */
final class Tables {
	public const DAILY_JOB = 'webmcp_lab_activity_daily';

	/** A year, and the one before it. Visitors' own words go sooner. */
	public const DAYS_OF_COUNTS    = 731;
	public const DAYS_OF_KEYWORDS  = 90;
	public const DAYS_OF_TIMELINES = 14;

	public static function counts(): string {
		return Database::wpdb()->prefix . 'webmcp_lab_counts';
	}

	public static function timelines(): string {
		return Database::wpdb()->prefix . 'webmcp_lab_timelines';
	}

	/** Makes the tables if it must: neither an update nor a network's new site runs the activation hook. */
	public static function query( string $sql ): bool {
		return Database::try_query( $sql ) || ( self::create() && Database::try_query( $sql ) );
	}

	/** @return list<array<string, string>> */
	public static function rows( string $sql ): array {
		if ( ! self::query( $sql ) ) {
			throw new \RuntimeException( 'The activity could not be read.' );
		}
		return array_values( array_map( 'get_object_vars', (array) Database::wpdb()->last_result ) );
	}

	/** The site's own date, this many days ago. */
	public static function day( int $ago = 0 ): string {
		return current_datetime()->modify( "-$ago days" )->format( 'Y-m-d' );
	}

	public static function schedule(): void {
		if ( ! wp_next_scheduled( self::DAILY_JOB ) ) {
			wp_schedule_event( time() + 3600, 'daily', self::DAILY_JOB );
		}
	}

	public static function unschedule(): void {
		wp_unschedule_hook( self::DAILY_JOB );
	}

	public static function prune(): void {
		$older = static fn ( int $days ): string => 'day <= ' . Database::quote( self::day( $days ) );
		$days  = Settings::get()['timelines'] ? self::DAYS_OF_TIMELINES : 0;
		self::query( 'DELETE FROM ' . self::counts() . ' WHERE ' . $older( self::DAYS_OF_COUNTS ) );
		self::query(
			'DELETE FROM ' . self::counts() . " WHERE kind = 'missed' AND " . $older( self::DAYS_OF_KEYWORDS )
		);
		self::query( 'DELETE FROM ' . self::timelines() . ' WHERE ' . $older( $days ) );
	}

	private static function create(): bool {
		self::schedule();
		// Bytes compare the same on every host, whatever its collation.
		$name = Database::is_sqlite() ? 'varchar(255) COLLATE utf8mb4_bin' : 'varbinary(255)';
		return Database::try_query(
			'CREATE TABLE IF NOT EXISTS ' . self::counts() . " (kind varchar(10) NOT NULL, day char(10) NOT NULL,
			name $name NOT NULL, total bigint(20) unsigned NOT NULL, PRIMARY KEY (kind, day, name))"
		) && Database::try_query(
			'CREATE TABLE IF NOT EXISTS ' . self::timelines() . ' (id bigint(20) unsigned NOT NULL AUTO_INCREMENT,
			day char(10) NOT NULL, visit varchar(32) NOT NULL, calls text NOT NULL, PRIMARY KEY (id)) '
			. Database::wpdb()->get_charset_collate()
		);
	}
}
