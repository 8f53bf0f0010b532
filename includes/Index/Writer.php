<?php
declare( strict_types=1 );

namespace WebMCPLab\Index;

use WebMCPLab\Base\Database;

/** Gives a batch of posts the rows that their texts call for. */
final class Writer {
	private string $table;
	/** The rows of the next INSERT. */
	private string $values = '';

	public function __construct() {
		$this->table = Table::name();
	}

	/**
	 * @param array<int, Document> $documents By id.
	 * @param string               $rows_test Takes in their rows, and those of posts that are no longer searched.
	 */
	public function write( array $documents, string $rows_test ): void {
		$made_from = "SELECT object_id, more FROM $this->table WHERE word = '" . Table::MADE_FROM . "' AND $rows_test";
		$stored    = array_column( Database::rows( $made_from ), 1, 0 );
		$prints    = array_map( static fn ( Document $document ): string => $document->fingerprint(), $documents );
		$changed   = array_diff_assoc( $prints, $stored );
		if ( ! $changed && count( $stored ) === count( $prints ) ) {
			return;
		}

		$this->mark_as_working( array_keys( $changed ) );
		$kept = Database::ids( array( 0, ...array_keys( array_diff_key( $prints, $changed ) ) ) );
		Database::rows(
			"DELETE FROM $this->table WHERE $rows_test AND object_id NOT IN $kept AND NOT " . KeyTests::is_one_of(
				Table::WAITING,
				Table::WORKING
			)
		);
		$lists = array();
		$words = array();
		foreach ( array_keys( $changed ) as $id ) {
			$keys   = new Keys( $documents[ $id ] );
			$words += $keys->striped_words;
			$this->add_keys( $keys->places, $id );
			foreach ( $keys->stripes->lists as $row => $list ) {
				$lists[ $row ][ $id ] = $list;
			}
		}
		// A stripe is read for all posts at once, so its rows are stored together.
		ksort( $lists );
		foreach ( $lists as $row => $by_id ) {
			foreach ( $by_id as $id => $list ) {
				$this->add( $row, $id, Stripes::place_of( $row ), $list );
			}
		}
		// Correction finds these under no post.
		$this->add_keys( $words, 0 );
		// Last, so that a post whose rows are not all there is done again.
		foreach ( $changed as $id => $fingerprint ) {
			$this->add( Table::MADE_FROM, $id, 0, $fingerprint );
		}
		$this->insert();
		$this->unmark( Table::WORKING, array_keys( $changed ) );
	}

	/** @param int[] $ids Searches read these themselves meanwhile. */
	public function mark_as_working( array $ids ): void {
		array_map( fn ( int $id ) => $this->add( Table::WORKING, $id, 0 ), $ids );
		$this->insert();
	}

	/** @param int[] $ids */
	public function unmark( string $mark, array $ids ): void {
		Database::rows_for( "DELETE FROM $this->table WHERE word = '$mark' AND object_id IN", $ids );
	}

	/** @param array<int|string, int> $places */
	private function add_keys( array $places, int $id ): void {
		foreach ( $places as $word => $place ) {
			$this->add( (string) $word, $id, $place );
		}
	}

	private function add( string $word, int $id, int $place, ?string $more = null ): void {
		$row = ',(' . Database::quote( $word ) . ",$id,$place," . (
			null === $more ? 'NULL' : Database::quote( $more )
		) . ')';
		if ( strlen( $this->values ) + strlen( $row ) > Database::LONGEST - 200 ) {
			$this->insert();
		}
		$this->values .= $row;
	}

	private function insert(): void {
		if ( '' !== $this->values ) {
			Database::rows(
				"REPLACE INTO $this->table (word, object_id, place, more) VALUES " . substr( $this->values, 1 )
			);
			$this->values = '';
		}
	}
}
