<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\History;

use WebMCPLab\Base\Database;
use WP_Error;

/**
 * Keeps runs, checks and tasks as the JSON text that the browser sent, each with a short summary for lists.
 * Nothing is ever dropped to make room: a full history refuses more.
 *
 * @phpstan-type Entry array{id: int,  bytes: int, summary: string}
 */
final class Store {
	public const KINDS = array( 'run', 'check', 'task' );

	/** Under the 4 MB that older MySQL servers allow for one query. */
	public const LARGEST_ITEM = 3 * MB_IN_BYTES;

	private const PAGE_SIZE = 500;

	private \wpdb $wpdb;

	public function __construct() {
		Table::create_if_missing();
		$this->wpdb = Database::wpdb();
	}

	public static function limit(): int {
		/**
		 * Filters how much the history may hold.
		 *
		 * @param int $bytes 50 MB by default.
		 */
		return (int) apply_filters( 'webmcp_lab_history_limit', 50 * MB_IN_BYTES );
	}

	/** @return array{usedBytes: int, limitBytes: int} */
	public function space(): array {
		return array(
			'usedBytes'  => $this->used_bytes(),
			'limitBytes' => self::limit(),
		);
	}

	private function used_bytes(): int {
		return (int) $this->select( 'SUM(bytes)', '1 = 1' )[0][0];
	}

	public function count( string $kind ): int {
		return (int) $this->select( 'COUNT(*)', 'kind = %s', $kind )[0][0];
	}

	/** @return Entry[] One page of those saved after the entry with this id, oldest first. */
	public function entries( string $kind, ?int $after ): array {
		$where = 'kind = %s AND id > %d ORDER BY id LIMIT %d';
		return array_map(
			static fn ( array $row ): array => array(
				'id'      => (int) $row[0],
				'bytes'   => (int) $row[1],
				'summary' => (string) $row[2],
			),
			$this->select( 'id, bytes, summary', $where, $kind, (int) $after, self::PAGE_SIZE )
		);
	}

	/**
	 * @param int[] $ids
	 * @return object By id, the first of the bodies that still exist, as many as the largest item takes.
	 */
	public function bodies( string $kind, array $ids ): object {
		$sql    = (string) $this->wpdb->prepare( 'FROM %i WHERE kind = %s AND id IN', Table::name(), $kind );
		$room   = self::LARGEST_ITEM;
		$wanted = array();
		foreach ( Database::rows_for( "SELECT id, bytes $sql", $ids ) as list( $id, $bytes ) ) {
			$room    -= (int) $bytes;
			$wanted[] = $room >= 0 ? (int) $id : 0;
		}
		return (object) array_column( Database::rows_for( "SELECT id, body $sql", $wanted ), 1, 0 );
	}

	/**
	 * A check or a task replaces the one with its key. A run does only if it `$amends` it with an answer or a grade.
	 *
	 * @return array{id: int, isNew: bool}|WP_Error
	 */
	public function save( string $kind, string $key, string $summary, string $body, ?bool $amends ) {
		$identity = array(
			'kind'     => $kind,
			'key_hash' => hash( 'sha256', $key ),
		);
		$find     = fn (): ?array
			=> $this->select( 'id, bytes', 'kind = %s AND key_hash = %s', $kind, $identity['key_hash'] )[0] ?? null;
		$stored   = $find();
		$is_new   = ! $stored;
		if ( $is_new || $amends || 'run' !== $kind ) {
			$row     = array_map( array( self::class, 'escape_emoji' ), compact( 'summary', 'body' ) );
			$bytes   = strlen( $row['body'] );
			$refusal = $this->refuse_if_too_large( $bytes, (int) ( $stored[1] ?? 0 ) );
			if ( $refusal ) {
				return $refusal;
			}
			$row    += array(
				'bytes'    => $bytes,
				'saved_at' => time(),
			);
			$written = $is_new
				? $this->wpdb->insert( Table::name(), $row + $identity )
				: $this->wpdb->update( Table::name(), $row, $identity );
			$stored  = false === $written ? null : $find();
		}
		if ( ! $stored ) {
			$message = __( 'The database could not save this to the history. Try again.', 'webmcp-lab' );
			return new WP_Error( 'history_not_saved', $message, array( 'status' => 500 ) );
		}
		return array(
			'id'    => (int) $stored[0],
			'isNew' => $is_new,
		);
	}

	/**
	 * @param int[] $ids
	 * @return array{deleted: int}
	 */
	public function delete( string $kind, array $ids ): array {
		$sql = $this->wpdb->prepare( 'DELETE FROM %i WHERE kind = %s AND id IN ', Table::name(), $kind );
		// phpcs:ignore PluginCheck.Security.DirectDB, WordPress.DB.PreparedSQL.NotPrepared -- The ids are integers.
		return array( 'deleted' => (int) $this->wpdb->query( $sql . Database::ids( $ids ) ) );
	}

	private function refuse_if_too_large( int $bytes, int $replaced_bytes ): ?WP_Error {
		if ( $bytes > self::LARGEST_ITEM ) {
			/* translators: %s: a size, such as "3 MB". */
			$message = __( 'This is larger than the %s that one item of the history may be.', 'webmcp-lab' );
			$message = sprintf( $message, size_format( self::LARGEST_ITEM ) );
			return new WP_Error( 'history_item_too_large', $message, array( 'status' => 413 ) );
		}
		if ( $bytes > $replaced_bytes && $this->used_bytes() + $bytes - $replaced_bytes > self::limit() ) {
			/* translators: %s: a size, such as "50 MB". */
			$message = __(
				'The history is full: it holds at most %s. Export and delete some of it to make room.',
				'webmcp-lab'
			);
			return new WP_Error(
				'history_full',
				sprintf( $message, size_format( self::limit() ) ),
				array( 'status' => 409 )
			);
		}
		return null;
	}

	/** MySQL's older utf8 has no four-byte characters. In JSON, an escape means the same. */
	private static function escape_emoji( string $json ): string {
		return (string) preg_replace_callback(
			'/[\x{10000}-\x{10FFFF}]+/u',
			static fn ( array $found ): string => trim( (string) wp_json_encode( $found[0] ), '"' ),
			$json
		);
	}

	/** @param literal-string $columns
	 * @param literal-string $condition
	 * @param int|string ...$values For the placeholders in the condition.
	 * @return array<int, array<int, ?string>>
	 */
	private function select( string $columns, string $condition, ...$values ): array {
		// phpcs:ignore WordPress.DB.PreparedSQL, WordPress.DB.PreparedSQLPlaceholders -- The SQL is from this class.
		$sql = $this->wpdb->prepare( "SELECT $columns FROM %i WHERE $condition", Table::name(), ...$values );
		return Database::rows( (string) $sql );
	}
}
