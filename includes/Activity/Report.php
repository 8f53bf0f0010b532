<?php
declare( strict_types=1 );

namespace WebMCPLab\Activity;

use WebMCPLab\Base\Text\Plain;

/**
 * A period's figures, as the route gives them and the tab shows them.
 *
 * @phpstan-import-type Sums from Sales
 * @phpstan-import-type Mismatch from Mismatches
 * @phpstan-type Failure array{tool: string, code: string, status: string, count: int}
 * @phpstan-type Totals array{
 *     steps: array<int|string, int>, calls: array<int|string, int>, failures: list<Failure>, orders: Sums
 * }
 * @phpstan-type Day array{day: string, visits: int, calls: int}
 * @phpstan-type Figures array{
 *     steps: array<int|string, int>, calls: array<int|string, int>, failures: list<Failure>, orders: Sums,
 *     days: list<Day>, missedSearches: list<array{keyword: string, count: int}>, mismatches: list<Mismatch>,
 *     products: list<array{productId: int, name: string, count: int}>, before: Totals
 * }
 */
final class Report {
	/** @return Figures */
	public static function of( Period $period, int $most_listed ): array {
		$missed   = array();
		$products = array();
		foreach ( Counts::by_name( 'missed', $period, $most_listed ) as $keyword => $count ) {
			$missed[] = array( 'keyword' => (string) $keyword ) + compact( 'count' );
		}
		$asked = Counts::by_name( 'product', $period, $most_listed );
		_prime_post_caches( wp_parse_id_list( array_keys( $asked ) ), false, false );
		foreach ( $asked as $id => $count ) {
			$products[] = array(
				'productId' => (int) $id,
				'name'      => self::product_name( (int) $id ),
			) + compact( 'count' );
		}
		return self::totals( $period ) + array(
			'days'           => self::days( $period ),
			'missedSearches' => $missed,
			'mismatches'     => Mismatches::of( $period ),
			'products'       => $products,
			'before'         => self::totals( $period->before() ),
		);
	}

	/** @return Totals */
	public static function totals( Period $period ): array {
		$failures = array();
		foreach ( Counts::by_name( 'failure', $period ) as $name => $count ) {
			list( $tool, $code, $status ) = explode( ' ', (string) $name );

			$failures[] = compact( 'tool', 'code', 'status', 'count' );
		}
		$none = array_fill_keys( array( 'visit', ...array_values( Call::STEPS ) ), 0 );
		return array(
			'steps'    => array_merge( $none, Counts::by_name( 'step', $period ) ),
			'calls'    => Counts::by_name( 'call', $period ) + Counts::by_name( 'own_call', $period ),
			'failures' => $failures,
			'orders'   => Sales::of( $period ),
		);
	}

	public static function product_name( int $id ): string {
		$title = Plain::line( get_post_field( 'post_title', $id, 'raw' ) );
		return '' === $title ? "#$id" : $title;
	}

	/** @return list<Day> */
	private static function days( Period $period ): array {
		$visits = array_column(
			wp_list_filter( Counts::by_day( 'step', $period ), array( 'name' => 'visit' ) ),
			'total',
			'day'
		);
		$calls  = array();
		foreach ( array( ...Counts::by_day( 'call', $period ), ...Counts::by_day( 'own_call', $period ) ) as $row ) {
			$calls[ $row['day'] ] = ( $calls[ $row['day'] ] ?? 0 ) + (int) $row['total'];
		}
		return array_map(
			static fn ( string $day ): array => array(
				'day'    => $day,
				'visits' => (int) ( $visits[ $day ] ?? 0 ),
				'calls'  => $calls[ $day ] ?? 0,
			),
			$period->each_day()
		);
	}
}
