<?php
declare( strict_types=1 );

namespace WebMCPLab\Index;

use WebMCPLab\Base\Database;
use WebMCPLab\Base\Lock;

/** Brings the index up to date, a batch at a time. It may be stopped at any moment. */
final class Builder {
	public const JOB   = 'webmcp_lab_index';
	public const SWEEP = 'webmcp_lab_sweep_index';

	private const BATCH          = 200;
	private const SECONDS_A_JOB  = 20;
	private const ROWS_AN_INSERT = 2000;

	/** @var Source[] */
	private array $sources;

	public function __construct( Source ...$sources ) {
		$this->sources = $sources;
	}

	public static function schedule(): void {
		if ( ! wp_next_scheduled( self::JOB ) ) {
			wp_schedule_single_event( time(), self::JOB );
		}
	}

	/** Neither an update nor a network's new site runs the activation hook. */
	public static function schedule_if_unbuilt(): void {
		if ( ! ( Table::state()['complete'] ?? false ) ) {
			self::schedule();
		}
		if ( ! wp_next_scheduled( self::SWEEP ) ) {
			wp_schedule_event( time() + DAY_IN_SECONDS, 'daily', self::SWEEP );
		}
	}

	/** On activation too, as nothing noted the edits made while the plugin was off. */
	public static function start_over(): void {
		Table::start_over();
		self::schedule_if_unbuilt();
	}

	public static function unschedule(): void {
		array_map( 'wp_unschedule_hook', array( self::JOB, self::SWEEP ) );
	}

	/** Reads every post again, for the rows that SQL has changed behind WordPress's back. */
	public function sweep(): void {
		if ( Table::state() && null === Table::state()['swept_to'] ) {
			Table::change_state( array( 'swept_to' => 0 ) );
		}
		$this->run_job();
	}

	public function run_job(): void {
		// Scheduled first, in case PHP is stopped.
		wp_schedule_single_event( time() + self::SECONDS_A_JOB, self::JOB );
		if ( $this->work( self::SECONDS_A_JOB ) ) {
			wp_unschedule_hook( self::JOB );
		}
	}

	/** @return bool Whether nothing is left to do. At least one batch is done, unless another process is at work. */
	public function work( float $seconds ): bool {
		$deadline = microtime( true ) + $seconds;
		$lock     = new Lock( 'index', 120 );
		if ( ! $lock->acquire( 1 ) ) {
			return false;
		}
		try {
			/** Fires before posts are indexed. */
			do_action( 'webmcp_lab_before_indexing' );
			$has_more = Table::create_if_missing();
			do {
				$has_more = $has_more && $this->do_batch();
			} while ( $has_more && microtime( true ) < $deadline && $lock->renew() );
			return ! $has_more;
		} finally {
			$lock->release();
		}
	}

	/** @return array{indexed: int, total: int} */
	public function progress(): array {
		$count   = fn ( string $test ): int => (int) Database::rows( $this->select( 'COUNT(*)', $test ) )[0][0];
		$state   = null === Table::waiting_ids( 1 ) ? null : Table::state();
		$trusted = $state ? "ID <= {$state['built_to']} AND ID NOT IN (" . Table::select_waiting() . ')' : '0 = 1';
		return array(
			'indexed' => $count( $trusted ),
			'total'   => $count( '1 = 1' ),
		);
	}

	private function do_batch(): bool {
		wp_cache_flush_runtime();
		$table   = Table::name();
		$state   = Table::state();
		$waiting = Table::waiting_ids( self::BATCH );
		if ( ! $state || null === $waiting ) {
			return Table::create_if_missing();
		}
		if ( $waiting ) {
			$these = 'object_id IN ' . Database::ids( $waiting );
			self::insert( array_map( static fn ( int $id ): string => "('" . Table::WORKING . "',$id,0)", $waiting ) );
			Database::rows( "DELETE FROM $table WHERE word = '" . Table::WAITING . "' AND $these" );
			$this->index( 'ID IN ' . Database::ids( $waiting ), $these );
			Database::rows( "DELETE FROM $table WHERE word = '" . Table::WORKING . "' AND $these" );
			return true;
		}

		$built_to = $this->index_after( $state['built_to'] );
		if ( null !== $built_to ) {
			Table::change_state( array( 'built_to' => $built_to ) );
			return true;
		}
		$swept_to = null === $state['swept_to'] ? null : $this->index_after( $state['swept_to'] );
		Table::change_state( compact( 'swept_to' ) + array( 'complete' => true ) );
		return null !== $swept_to;
	}

	/** @return ?int The last id that it read. Null if there is no post after this one. */
	private function index_after( int $id ): ?int {
		// Posts of all types, so that the database walks its primary key.
		$posts = Database::wpdb()->posts;
		$last  = Database::rows(
			"SELECT MAX(ID) FROM (SELECT ID FROM $posts WHERE ID > $id ORDER BY ID LIMIT " . self::BATCH . ') batch'
		)[0][0];
		if ( null === $last ) {
			return null;
		}
		$this->index( "ID > $id AND ID <= $last", "object_id > $id AND object_id <= $last" );
		return (int) $last;
	}

	/** Writes only what differs. New keys go in before old ones go out. */
	private function index( string $posts_test, string $rows_test ): void {
		$wanted = array();
		$types  = array_column( Database::rows( $this->select( 'ID, post_type', $posts_test ) ), 1, 0 );
		foreach ( $this->sources as $source ) {
			$ids = array_keys( array_intersect( $types, $source->post_types() ) );
			foreach ( $ids ? $source->read_keys( array_map( 'intval', $ids ) ) : array() as $id => $keys ) {
				$wanted[ $id ] = $keys->places;
			}
		}

		$table    = Table::name();
		$outdated = array();
		foreach ( Database::rows(
			"SELECT object_id, word, place FROM $table WHERE $rows_test"
		) as list( $id, $word, $place ) ) {
			if ( ! isset( $wanted[ (int) $id ][ (string) $word ] ) ) {
				$outdated[ (int) $id ][] = (string) $word;
			} elseif ( $wanted[ (int) $id ][ (string) $word ] === (int) $place ) {
				unset( $wanted[ (int) $id ][ (string) $word ] );
			}
		}
		$rows = array();
		foreach ( $wanted as $id => $places ) {
			foreach ( $places as $word => $place ) {
				$rows[] = '(' . Database::quote( (string) $word ) . ",$id,$place)";
			}
		}
		self::insert( $rows );
		foreach ( $outdated as $id => $words ) {
			$words = array_diff( $words, array( Table::WAITING, Table::WORKING ) );
			if ( $words ) {
				Database::rows( "DELETE FROM $table WHERE object_id = $id AND " . Keys::is_one_of( $words ) );
			}
		}
	}

	private function select( string $columns, string $test ): string {
		$types = array_merge(
			...array_map( static fn ( Source $source ): array => $source->post_types(), $this->sources )
		);
		return "SELECT $columns FROM " . Database::wpdb()->posts . ' p WHERE ' . Lookup::is_published( $types )
			. " AND $test";
	}

	/** @param string[] $rows */
	private static function insert( array $rows ): void {
		foreach ( array_chunk( $rows, self::ROWS_AN_INSERT ) as $chunk ) {
			Database::rows(
				'REPLACE INTO ' . Table::name() . ' (word, object_id, place) VALUES ' . implode( ',', $chunk )
			);
		}
	}
}
