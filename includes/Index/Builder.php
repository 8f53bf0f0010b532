<?php
declare( strict_types=1 );

namespace WebMCPLab\Index;

use WebMCPLab\Base\Database;
use WebMCPLab\Base\Lock;

/** Brings the index up to date, a batch at a time. It may be stopped at any moment. */
final class Builder {
	public const JOB   = 'webmcp_lab_index';
	public const SWEEP = 'webmcp_lab_sweep_index';

	private const BATCH         = 100;
	private const BATCH_BYTES   = 1000000;
	private const SECONDS_A_JOB = 20;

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

	/** Has every post read again, for what has changed behind WordPress's back. */
	public static function schedule_sweep(): void {
		if ( Table::state() && null === Table::state()['swept_to'] ) {
			Table::change_state( array( 'swept_to' => 0 ) );
			self::schedule();
		}
	}

	public function sweep(): void {
		self::schedule_sweep();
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
		$user = get_current_user_id();
		try {
			// Shortcodes must give what they give a guest.
			wp_set_current_user( 0 );
			/** Fires before posts are indexed. */
			do_action( 'webmcp_lab_before_indexing' );
			$has_more = Table::create_if_missing();
			do {
				$has_more = $has_more && $this->do_batch();
			} while ( $has_more && microtime( true ) < $deadline && $lock->renew() );
			return ! $has_more;
		} finally {
			wp_set_current_user( $user );
			$lock->release();
		}
	}

	/** @return array{indexed: int, total: int} */
	public function progress(): array {
		$count   = fn ( string $test ): int => Database::numbers( $this->select( 'COUNT(*)', $test ) )[0];
		$state   = null === Table::waiting_ids( 1 ) ? null : Table::state();
		$trusted = $state ? "ID <= {$state['built_to']} AND ID NOT IN (" . Table::select_waiting() . ')' : '0 = 1';
		return array(
			'indexed' => $count( $trusted ),
			'total'   => $count( '1 = 1' ),
		);
	}

	/**
	 * A batch that never ended may hold a post that stops PHP. The next posts then go one at a time, and of one that
	 * fails alone less is read each time.
	 */
	private function do_batch(): bool {
		wp_cache_flush_runtime();
		$state   = Table::state();
		$waiting = Table::waiting_ids( self::BATCH );
		if ( ! $state || null === $waiting ) {
			return Table::create_if_missing();
		}
		$failures = $state['singly'] ? $state['tries'] : 0;
		$singly   = $state['tries'] ? self::BATCH : $state['singly'];
		$size     = $singly ? 1 : self::BATCH;

		Table::change_state( array( 'tries' => $failures + 1 ) + compact( 'singly' ) );
		$progress = $waiting
			? $this->do_waiting( array_slice( $waiting, 0, $size ), $failures )
			: $this->do_next( wp_array_slice_assoc( $state, array( 'built_to', 'swept_to' ) ), $size, $failures );
		$rest     = array(
			'tries'  => 0,
			'singly' => max( 0, $singly - 1 ),
		);
		Table::change_state( $progress + $rest );
		return ! isset( $progress['complete'] );
	}

	/**
	 * @param int[] $ids
	 * @return array{}
	 */
	private function do_waiting( array $ids, int $extent ): array {
		$types  = $this->fitting( $ids );
		$ids    = array_keys( $types );
		$writer = new Writer();
		$writer->mark_as_working( $ids );
		$writer->unmark( Table::WAITING, $ids );
		$this->write( $types, $extent, 'object_id IN ' . Database::ids( $ids ) );
		$writer->unmark( Table::WORKING, $ids );
		return array();
	}

	/**
	 * @param array<'built_to'|'swept_to', int> $cursors The build's, and a sweep's if one is under way.
	 * @return array{built_to?: int, swept_to?: ?int, complete?: true} What changes in the state.
	 */
	private function do_next( array $cursors, int $size, int $extent ): array {
		foreach ( $cursors as $cursor => $after ) {
			$ids = $this->next_after( $after, $size );
			if ( $ids ) {
				$types = $this->fitting( $ids );
				$last  = (int) array_key_last( $types );
				$this->write( $types, $extent, "object_id > $after AND object_id <= $last" );
				return array( $cursor => $last );
			}
		}
		return array(
			'swept_to' => null,
			'complete' => true,
		);
	}

	/** @return int[] Posts of all types, so that the database walks its primary key. */
	private function next_after( int $id, int $most ): array {
		return Database::numbers(
			'SELECT ID FROM ' . Database::wpdb()->posts . " WHERE ID > $id ORDER BY ID LIMIT $most"
		);
	}

	/**
	 * @param int[] $ids
	 * @return array<int, string> As many of the first as fit in a batch, each with its type if it is searched.
	 */
	private function fitting( array $ids ): array {
		$sql      = $this->select(
			'ID, post_type, LENGTH(post_content) + LENGTH(post_excerpt)',
			'ID IN ' . Database::ids( $ids )
		);
		$searched = array_column( Database::rows( $sql ), null, 0 );
		$room     = self::BATCH_BYTES;
		$types    = array();
		foreach ( $ids as $id ) {
			$room -= (int) ( $searched[ $id ][2] ?? 0 );
			if ( $room >= 0 || ! $types ) {
				$types[ $id ] = (string) ( $searched[ $id ][1] ?? '' );
			}
		}
		return $types;
	}

	/** @param array<int, string> $types A post whose very name stops PHP keeps the rows that it has. */
	private function write( array $types, int $extent, string $rows_test ): void {
		if ( $extent > Document::NAMES ) {
			return;
		}
		$documents = array();
		foreach ( $this->sources as $source ) {
			$ids        = array_keys( array_intersect( $types, $source->post_types() ) );
			$documents += $ids ? $source->read( $ids, $extent ) : array();
		}
		( new Writer() )->write( $documents, $rows_test );
	}

	private function select( string $columns, string $test ): string {
		$types = array_merge(
			...array_map( static fn ( Source $source ): array => $source->post_types(), $this->sources )
		);
		return "SELECT $columns FROM " . Database::wpdb()->posts . ' p WHERE ' . Lookup::is_published( $types, true )
			. " AND $test";
	}
}
