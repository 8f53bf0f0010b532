<?php
declare( strict_types=1 );

namespace WebMCPLab\Activity;

use WebMCPLab\Base\Settings;

/** Decides when the owner is told that something has begun to go wrong. */
final class Alerts {
	public const JOB = 'webmcp_lab_activity_alert';

	/** A run is at least this many calls in a day that the site did not answer, and this share of the day's. */
	private const LEAST_OUTAGES = 5;
	private const LEAST_SHARE   = 0.1;

	/** No shopper's request waits for a mail. */
	public static function check_soon(): void {
		if ( Settings::get()['alert_mail'] && ! wp_next_scheduled( self::JOB ) ) {
			wp_schedule_single_event( time(), self::JOB );
		}
	}

	/** @return int How many of the period's calls the site did not answer, if that makes a run. Otherwise 0. */
	public static function run_of_failures( Period $period ): int {
		$totals    = Report::totals( $period );
		$is_outage = static fn ( array $failure ): bool => in_array( $failure['status'], Call::OUTAGES, true );
		$outages   = (int) array_sum( array_column( array_filter( $totals['failures'], $is_outage ), 'count' ) );
		return $outages >= max( self::LEAST_OUTAGES, self::LEAST_SHARE * array_sum( $totals['calls'] ) ) ? $outages : 0;
	}
}
