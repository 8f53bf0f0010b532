<?php
declare( strict_types=1 );

namespace WebMCPLab\Base\Text;

use WebMCPLab\Base\Database;

/**
 * SQL that narrows a search to the rows worth reading. It may let too much through, because
 * Term has the last word, but it must not hold a match back.
 */
final class Prefilter {
	private const HAN = '/^\p{Han}+$/u';

	/**
	 * The parts of a keyword that the database can be trusted to find, longest first.
	 *
	 * @return string[]
	 */
	public static function needles( Keyword $keyword ): array {
		// SQLite and MySQL's general collations fold neither width nor accents. Han characters have neither.
		$folds   = ! Database::is_sqlite() && preg_match( '/unicode|0900_ai|uca1400_ai/', Database::wpdb()->collate );
		$parts   = array_merge( array(), ...array_column( $keyword->terms, 'typed' ) );
		$needles = (array) preg_grep( $folds ? '/^(?!x$)[^\x{300}-\x{36F}]+$/u' : self::HAN, $parts );
		usort( $needles, static fn ( string $a, string $b ): int => strlen( $b ) <=> strlen( $a ) );
		return $needles;
	}

	/**
	 * @param string[] $columns
	 * @param string[] $spellings Any one of them will do.
	 */
	public static function like( array $columns, array $spellings ): string {
		// A half-width kana keeps its voicing mark as a character of its own, which no collation folds.
		$narrow = array_map( static fn ( string $word ): string => mb_convert_kana( $word, 'k', 'UTF-8' ), $spellings );
		$tests  = array();
		foreach ( array_unique( array_merge( $spellings, $narrow ) ) as $spelling ) {
			foreach ( $columns as $column ) {
				$tests[] = self::holds( $column, $spelling, (bool) preg_match( self::HAN, $spelling ) );
			}
		}
		return '(' . implode( ' OR ', $tests ) . ')';
	}

	/** @param bool $verbatim Whether the text has nothing to fold. Bytes compare several times faster. */
	public static function holds( string $column, string $text, bool $verbatim ): string {
		$wpdb     = Database::wpdb();
		$operator = $verbatim && ! Database::is_sqlite() ? 'LIKE BINARY' : 'LIKE';
		return "$column $operator " . $wpdb->prepare( '%s', '%' . $wpdb->esc_like( $text ) . '%' );
	}

	/**
	 * A title passes too if markup or an entity may be hiding the word.
	 *
	 * @param string[] $spellings
	 */
	public static function post_text( string $table, array $spellings ): string {
		return self::like( array( "$table.post_title", "$table.post_excerpt", "$table.post_content" ), $spellings )
			. ' OR ' . self::holds( "$table.post_title", '<', true ) . ' OR ' . self::holds( "$table.post_title", ';', true );
	}

	/**
	 * @param string[] $spellings
	 * @return int[] The term_taxonomy_id of each term, in any taxonomy, with such a name.
	 */
	public static function term_ids( array $spellings ): array {
		$wpdb = Database::wpdb();
		$rows = Database::rows( "SELECT term_taxonomy_id FROM $wpdb->terms t JOIN $wpdb->term_taxonomy tt ON tt.term_id = t.term_id WHERE " . self::like( array( 't.name' ), $spellings ) );
		return array_map( 'intval', array_column( $rows, 0 ) );
	}

	/** @param int[] $term_ids */
	public static function has_term( string $table, array $term_ids ): string {
		return $term_ids ? "$table.ID IN (" . self::with_terms( $term_ids ) . ')' : '0 = 1';
	}

	/** @param array<int|string|null> $term_ids */
	public static function with_terms( array $term_ids ): string {
		return 'SELECT object_id FROM ' . Database::wpdb()->term_relationships . ' WHERE term_taxonomy_id IN ' . Database::ids( $term_ids );
	}
}
