<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Activity;

use WebMCPLab\Activity\Report;
use WebMCPLab\Visitor\Access;

/**
 * How many agents came, and how far they got, beside the period before.
 *
 * @phpstan-import-type Figures from Report
 * @phpstan-import-type Totals from Report
 */
final class Overview {
	/**
	 * @param Totals $totals
	 * @return array<string, string> Texts by their label.
	 */
	public static function lines( array $totals ): array {
		$lines = array();
		foreach ( Words::steps() as $step => $label ) {
			$lines[ $label ] = number_format_i18n( $totals['steps'][ $step ] );
		}
		$orders  = $totals['orders'];
		$revenue = array( Markup::money( $orders['total'], (string) get_option( 'woocommerce_currency' ) ) );
		foreach ( $orders['byCurrency'] ?? array() as $currency => $sum ) {
			$revenue[] = Markup::money( $sum['total'], $currency );
		}
		$sales  = array(
			__( 'Orders with a line that an agent added', 'webmcp-lab' ) => number_format_i18n( $orders['count'] ),
			__( 'Their revenue, less refunds', 'webmcp-lab' ) => implode( '; ', $revenue ),
		);
		$failed = (int) array_sum( array_column( $totals['failures'], 'count' ) );
		return ( Access::has_woocommerce() ? $lines + $sales : array_slice( $lines, 0, 1 ) ) + array(
			__( 'Calls', 'webmcp-lab' )        => number_format_i18n( array_sum( $totals['calls'] ) ),
			__( 'Failed calls', 'webmcp-lab' ) => number_format_i18n( $failed ),
		);
	}

	/** @param Figures $figures */
	public static function totals( array $figures ): string {
		$before = self::lines( $figures['before'] );
		$rows   = array();
		foreach ( self::lines( $figures ) as $label => $text ) {
			$rows[] = array_map( 'esc_html', array( $label, $text, $before[ $label ] ) );
		}
		$heads = array(
			__( 'Figure', 'webmcp-lab' ),
			__( 'This period', 'webmcp-lab' ),
			__( 'The period before', 'webmcp-lab' ),
		);
		$link  = Access::has_woocommerce() ? Markup::link(
			OrderList::url(),
			__( 'See the orders', 'webmcp-lab' )
		) : '';
		return Markup::section(
			__( 'From visit to order', 'webmcp-lab' ),
			Markup::table( $heads, $rows ),
			"<p>$link</p>"
		);
	}

	/** @param Figures $figures */
	public static function by_day( array $figures ): string {
		$heads = array( __( 'Day', 'webmcp-lab' ), Words::steps()['visit'], __( 'Calls', 'webmcp-lab' ) );
		$row   = static fn ( array $day ): array
			=> array( esc_html( $day['day'] ), Markup::number( $day['visits'] ), Markup::number( $day['calls'] ) );
		$data  = array( 'labels' => $heads ) + wp_array_slice_assoc( $figures, array( 'days' ) );
		$tools = array();
		foreach ( $figures['calls'] as $tool => $count ) {
			$tools[] = array( esc_html( Words::tool( (string) $tool ) ), Markup::number( $count ) );
		}
		return Markup::section(
			__( 'Visits and calls by day', 'webmcp-lab' ),
			'<div class="webmcp-lab-chart" aria-hidden="true" data-given="' . esc_attr(
				(string) wp_json_encode( $data )
			) . '"></div>',
			Markup::folded(
				__( 'The same as a table', 'webmcp-lab' ),
				Markup::table( $heads, array_map( $row, array_reverse( $figures['days'] ) ) )
			),
			Markup::folded(
				__( 'Calls by tool', 'webmcp-lab' ),
				Markup::table( array( __( 'Tool', 'webmcp-lab' ), $heads[2] ), $tools )
			)
		);
	}
}
