<?php
declare( strict_types=1 );

namespace WebMCPLab\Activity;

use WebMCPLab\Base\Database;
use WebMCPLab\Base\Settings;

/**
 * Recent visits, call by call. A visit has a day and no time, so that it cannot be tied to an order.
 *
 * @phpstan-type Step array{tool: string, status: string, code: string, args: array<string, mixed>}
 * @phpstan-type Visit array{id: string, day: string, calls: list<Step>}
 */
final class Timelines {
	/** Each holds what one page reported at once. */
	private const MOST_ROWS = 1000;

	private const LONGEST_ROW = 10000;
	private const MOST_CALLS  = 50;

	/** @param Call[] $calls */
	public static function add( string $visit, array $calls ): void {
		if ( ! Settings::get()['timelines'] || ! preg_match( '/^\w{6,32}$/D', $visit ) ) {
			return;
		}
		$keep  = static fn ( Call $call ): array
			=> wp_array_slice_assoc( get_object_vars( $call ), array( 'tool', 'status', 'code', 'args' ) );
		$steps = array_values( array_map( $keep, wp_list_filter( $calls, array( 'is_built_in' => true ) ) ) );
		// A guest's words could make it longer than some hosts let a statement be.
		$text  = (string) wp_json_encode( $steps, JSON_UNESCAPED_UNICODE );
		$steps = strlen( $text ) > self::LONGEST_ROW ? array() : $steps;
		$table = Tables::timelines();
		$texts = array_map( array( Database::class, 'quote' ), array( Tables::day(), $visit, $text ) );
		if (
			$steps && Tables::query( "INSERT INTO $table (day, visit, calls) VALUES (" . implode( ',', $texts ) . ')' )
		) {
			Tables::query( "DELETE FROM $table WHERE id <= " . ( Database::wpdb()->insert_id - self::MOST_ROWS ) );
		}
	}

	/** @return list<Visit> Those with a failure or a search that found nothing come first, then the newest. */
	public static function recent( Period $period, int $most ): array {
		$first  = max( $period->first, Tables::day( Tables::DAYS_OF_TIMELINES - 1 ) );
		$sql    = 'SELECT day, visit, calls FROM ' . Tables::timelines() . " WHERE day >= '$first' ORDER BY id";
		$visits = array();
		foreach ( Settings::get()['timelines'] ? Tables::rows( $sql ) : array() as $row ) {
			$calls = array(
				...$visits[ "v{$row['visit']}" ]['calls'] ?? array(),
				...json_decode( $row['calls'], true ),
			);

			$visits[ "v{$row['visit']}" ] = array(
				'id'    => $row['visit'],
				'day'   => $row['day'],
				'calls' => array_slice( $calls, 0, self::MOST_CALLS ),
			);
		}
		$visits = array_reverse( $visits );
		return array_slice(
			array_values( array_filter( $visits, array( self::class, 'has_failed' ) ) + $visits ),
			0,
			$most
		);
	}

	/** @param Visit $visit */
	public static function has_failed( array $visit ): bool {
		return array_filter( array_column( $visit['calls'], 'code' ) )
			|| in_array( 'no_results', array_column( $visit['calls'], 'status' ), true );
	}
}
