<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Activity;

use WebMCPLab\Activity\Period;
use WebMCPLab\Activity\Report;
use WebMCPLab\Owner\Permission;

/** A period's figures for a spreadsheet, one to a row. */
final class Csv {
	private const ACTION = 'webmcp_lab_activity_csv';
	private const HEADS  = array( 'kind', 'day', 'name', 'detail', 'count', 'amount', 'quoted', 'currency' );

	public static function url( Period $period ): string {
		return wp_nonce_url(
			admin_url( 'admin-post.php?action=' . self::ACTION . "&days=$period->days" ),
			self::ACTION
		);
	}

	public static function download(): void {
		if ( ! Permission::may_see_activity() ) {
			wp_die( esc_html__( 'Only an administrator can do this.', 'webmcp-lab' ), 403 );
		}
		check_admin_referer( self::ACTION );
		$period = Tab::chosen_period();
		$rows   = self::rows( $period );

		header( 'Content-Type: text/csv; charset=utf-8' );
		header( "Content-Disposition: attachment; filename=agent-activity-$period->first-$period->last.csv" );
		$output = new \SplFileObject( 'php://output', 'w' );
		// Without this mark, Excel reads Chinese in the wrong encoding.
		$output->fwrite( "\u{FEFF}" );
		foreach ( array( self::HEADS, ...$rows ) as $row ) {
			$output->fputcsv(
				array_map( array( self::class, 'cell' ), array_pad( $row, count( self::HEADS ), '' ) ),
				',',
				'"',
				''
			);
		}
		exit;
	}

	/**
	 * A spreadsheet would run a formula, and turn a keyword such as 0912 or 1-2 into a number or a date.
	 *
	 * @param float|int|string $value
	 */
	private static function cell( $value ): string {
		$is_risky = is_string( $value ) && preg_match( '/^(?!\d{4}-\d\d-\d\d$)[\s=+\-@\d＝＋－＠]/u', $value );
		return ( $is_risky ? "'" : '' ) . $value;
	}

	/** @return list<list<float|int|string>> */
	private static function rows( Period $period ): array {
		$figures = Report::of( $period, 10000 );
		$orders  = $figures['orders'];
		$others  = $orders['byCurrency'] ?? array();
		$own     = array( 'count' => $orders['count'] - array_sum( array_column( $others, 'count' ) ) ) + $orders;
		$rows    = array();
		foreach ( $figures['days'] as $day ) {
			$rows[] = array( 'visits', $day['day'], '', '', $day['visits'] );
			$rows[] = array( 'calls', $day['day'], '', '', $day['calls'] );
		}
		foreach ( array( 'step' => $figures['steps'] ) + array( 'tool' => $figures['calls'] ) as $kind => $counts ) {
			foreach ( $counts as $name => $count ) {
				$rows[] = array( $kind, '', (string) $name, '', $count );
			}
		}
		foreach ( $figures['failures'] as $one ) {
			$rows[] = array( 'failure', '', $one['tool'], $one['code'], $one['count'] );
		}
		foreach ( $figures['missedSearches'] as $one ) {
			$rows[] = array( 'missed search', '', $one['keyword'], '', $one['count'] );
		}
		foreach ( $figures['products'] as $one ) {
			$rows[] = array( 'product', '', $one['name'], $one['productId'], $one['count'] );
		}
		foreach ( array( (string) get_option( 'woocommerce_currency' ) => $own ) + $others as $currency => $sum ) {
			$rows[] = array( 'orders', '', '', '', $sum['count'], $sum['total'], '', $currency );
		}
		foreach ( $figures['mismatches'] as $one ) {
			$name   = isset( $one['productId'] ) ? Report::product_name( $one['productId'] ) : '';
			$rows[] = array(
				'mismatch',
				$one['day'],
				$name,
				$one['orderId'] ?? '',
				'',
				$one['charged'],
				$one['quoted'],
				$one['currency'],
			);
		}
		return $rows;
	}
}
