<?php
declare( strict_types=1 );

namespace WebMCPLab\Activity;

use WebMCPLab\Base\Database;

/**
 * How often each thing happened on each day.
 *
 * @phpstan-type Kind 'call'|'own_call'|'step'|'failure'|'missed'|'product'|'mismatch'
 */
final class Counts {
	/** A guest chooses these names, so a day has room for only so many. Those that it has go on counting. */
	private const MOST_A_DAY = array(
		'own_call' => 30,
		'failure'  => 200,
		'missed'   => 200,
		'product'  => 300,
		'mismatch' => 50,
	);

	/** @param array<Kind, array<int|string>> $names One for each time that it happened. */
	public static function add( array $names ): void {
		$rows = array();
		foreach ( array_filter( $names ) as $kind => $list ) {
			foreach ( self::with_room( $kind, array_count_values( $list ) ) as $name => $count ) {
				$texts  = array_map( array( Database::class, 'quote' ), array( $kind, Tables::day(), (string) $name ) );
				$rows[] = '(' . implode( ',', $texts ) . ",$count)";
			}
		}
		// In one order, two requests cannot each wait for the other's rows.
		sort( $rows );
		$sql = 'INSERT INTO ' . Tables::counts() . ' (kind, day, name, total) VALUES ' . implode( ',', $rows )
			. ' ON DUPLICATE KEY UPDATE total = total + VALUES(total)';
		if ( $rows ) {
			Tables::query( $sql );
		}
	}

	/**
	 * @param Kind $kind
	 * @return array<int|string, int> By name, the commonest first.
	 */
	public static function by_name( string $kind, Period $period, int $most = 1000 ): array {
		$sql = 'SELECT name, SUM(total) AS total ' . self::of( $kind, $period )
			. " GROUP BY name ORDER BY 2 DESC, name LIMIT $most";
		return array_map( 'intval', array_column( Tables::rows( $sql ), 'total', 'name' ) );
	}

	/**
	 * @param Kind $kind
	 * @return list<array<string, string>> Each with `day`, `name` and `total`, the newest first.
	 */
	public static function by_day( string $kind, Period $period, int $most = 100000 ): array {
		return Tables::rows(
			'SELECT day, name, total ' . self::of( $kind, $period ) . " ORDER BY day DESC, name DESC LIMIT $most"
		);
	}

	private static function of( string $kind, Period $period ): string {
		return 'FROM ' . Tables::counts()
			. " WHERE kind = '$kind' AND day BETWEEN '$period->first' AND '$period->last'";
	}

	/**
	 * @param Kind                   $kind
	 * @param array<int|string, int> $counts
	 * @return array<int|string, int>
	 */
	private static function with_room( string $kind, array $counts ): array {
		if ( ! isset( self::MOST_A_DAY[ $kind ] ) ) {
			return $counts;
		}
		$today = array_column( Tables::rows( 'SELECT name ' . self::of( $kind, new Period( 1 ) ) ), 'name', 'name' );
		$room  = max( 0, self::MOST_A_DAY[ $kind ] - count( $today ) );
		return array_intersect_key( $counts, $today ) + array_slice(
			array_diff_key( $counts, $today ),
			0,
			$room,
			true
		);
	}
}
