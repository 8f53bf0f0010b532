<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Activity;

use WebMCPLab\Activity\Alerts;
use WebMCPLab\Activity\Mismatches;
use WebMCPLab\Activity\Period;
use WebMCPLab\Activity\Recording;
use WebMCPLab\Activity\Report;
use WebMCPLab\Activity\Tables;
use WebMCPLab\Base\Lock;
use WebMCPLab\Base\Settings;
use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Owner\AdminUrl;

/** The mails that the owner has asked for. They hold figures and the shop's own names, and no visitor's words. */
final class Mail {
	/** By kind, the day on which it was last sent. */
	private const OPTION = 'webmcp_lab_mailed';

	public static function send_weekly(): void {
		if ( ! Settings::get()['weekly_mail'] || ! Recording::is_on() ) {
			return;
		}
		$week   = new Period( 7, 1 );
		$before = Overview::lines( Report::totals( $week->before() ) );
		$lines  = array( __( 'The last seven days, with the week before in brackets:', 'webmcp-lab' ), '' );
		foreach ( Overview::lines( Report::totals( $week ) ) as $label => $text ) {
			$lines[] = "$label: $text ($before[$label])";
		}
		$subject = __( 'What agents did on your shop this week', 'webmcp-lab' );
		self::send( 'weekly', $subject, array( ...$lines, '', ...self::mismatches( $week ) ) );
	}

	public static function send_alerts(): void {
		if ( ! Settings::get()['alert_mail'] ) {
			return;
		}
		// The job may run only after midnight.
		$recent     = new Period( 2 );
		$mismatches = self::mismatches( $recent );
		$outages    = max( Alerts::run_of_failures( new Period( 1 ) ), Alerts::run_of_failures( $recent ) );
		if ( $mismatches ) {
			self::send(
				'mismatch',
				__( 'A shopper was charged more than their agent was told', 'webmcp-lab' ),
				$mismatches
			);
		}
		if ( $outages ) {
			/* translators: %d: a number. */
			$line = sprintf( __( 'Calls that your site did not answer since yesterday: %d', 'webmcp-lab' ), $outages );
			self::send( 'failures', __( 'Agents’ calls are failing on your shop', 'webmcp-lab' ), array( $line ) );
		}
	}

	/** @return string[] */
	private static function mismatches( Period $period ): array {
		return array_map( array( Findings::class, 'describe' ), array_slice( Mismatches::of( $period ), 0, 10 ) );
	}

	/**
	 * At most one of each kind in seven days, whatever guests send.
	 *
	 * @param string[] $lines
	 */
	private static function send( string $kind, string $subject, array $lines ): void {
		$lock = new Lock( self::OPTION, 60 );
		$sent = $lock->acquire( 0 ) ? array_filter( (array) get_option( self::OPTION ) ) : null;
		if ( null !== $sent && ( $sent[ $kind ] ?? '' ) <= Tables::day( 7 ) ) {
			update_option( self::OPTION, array( $kind => Tables::day() ) + $sent, false );
			wp_mail(
				(string) get_option( 'admin_email' ),
				'[' . Plain::line( get_bloginfo( 'name' ) ) . "] $subject",
				implode( "\n", array( ...$lines, '', AdminUrl::tab( 'activity' ) ) ),
				'Content-Type: text/plain; charset=UTF-8'
			);
		}
		$lock->release();
	}
}
