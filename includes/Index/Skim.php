<?php
declare( strict_types=1 );

namespace WebMCPLab\Index;

use WebMCPLab\Base\Database;
use WebMCPLab\Base\Text\Fold;
use WebMCPLab\Base\Text\Keyword;
use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Base\Text\Term;

/**
 * Picks from more unindexed posts than a search can read: all that have the words in their names and codes, and some
 * that have them in their terms. Failing those, some that have them as typed in their text.
 */
final class Skim {
	private const ROWS_AT_A_TIME = 10000;
	private const MOST_OTHERS    = 200;
	private const MOST_MENTIONS  = 25;

	private Keyword $keyword;
	/** @var list<Term> */
	private array $terms;
	/** @var array<int, int> By post, a bit for each term that it has. */
	private array $found = array();
	/** @var array<int, int> Likewise, for its categories, tags and attributes. */
	private array $filed = array();

	public function __construct( Keyword $keyword ) {
		$this->keyword = $keyword;
		$this->terms   = array_slice( $keyword->terms, 0, Keyword::MOST_LOOKED_UP );
	}

	/**
	 * @param string $unindexed A test on `p`.
	 * @param int $last_text The id up to which texts are looked through.
	 * @return int[] They may include others.
	 */
	public function ids( string $unindexed, bool $has_codes, int $last_text ): array {
		$from = 'FROM ' . Database::wpdb()->posts . " p WHERE $unindexed";
		$this->read_titles( $from );
		$all = ( 1 << count( $this->terms ) ) - 1;
		if ( ! $all ) {
			return array_keys( $this->found );
		}
		$this->read_terms();
		if ( $has_codes ) {
			$this->read_codes();
		}
		$named = array_keys( $this->found, $all, true );
		$ids   = array_merge(
			$named,
			array_slice( array_diff( $this->having( $all ), $named ), 0, self::MOST_OTHERS )
		);
		return $ids ? $ids : $this->mentions( "$from AND p.ID <= $last_text" );
	}

	/** @return int[] The posts that have these terms, wherever. */
	private function having( int $bits ): array {
		$has = fn ( int $id ): bool => (
			( ( $this->found[ $id ] ?? 0 ) | ( $this->filed[ $id ] ?? 0 ) ) & $bits
		) === $bits;
		return array_values( array_filter( array_keys( $this->found + $this->filed ), $has ) );
	}

	/**
	 * @param string $select Its first column is the id, and it ends in a test.
	 * @return \Generator<array<int, array<int, ?string>>>
	 */
	private static function in_parts( string $select, string $id ): \Generator {
		$after = 0;
		do {
			$rows  = Database::rows( "$select AND $id > $after ORDER BY $id LIMIT " . self::ROWS_AT_A_TIME );
			$after = (int) ( end( $rows )[0] ?? 0 );
			yield $rows;
		} while ( isset( $rows[ self::ROWS_AT_A_TIME - 1 ] ) );
	}

	private function read_titles( string $from ): void {
		foreach ( self::in_parts( "SELECT p.ID, p.post_title $from", 'p.ID' ) as $rows ) {
			foreach ( $this->likely( array_column( $rows, 1, 0 ) ) as $id => $title ) {
				$title = Plain::line( (string) $title );
				$bits  = $this->bits_of_label( $title );
				if ( $bits || ! ( $this->terms || $this->keyword->rules_out( $title ) ) ) {
					$this->found[ (int) $id ] = $bits;
				}
			}
		}
	}

	/**
	 * @param array<?string> $titles
	 * @return array<?string> Those that may have a term. Folding all as one text is ten times as fast.
	 */
	private function likely( array $titles ): array {
		$others  = '/[^\p{L}\p{N}\p{M}<&\0]+/u';
		$letters = static fn ( string $text ): string => (string) preg_replace( $others, '', $text );
		$needles = array( $this->terms ? '<|&' : '' );
		foreach ( $this->terms as $term ) {
			$forms   = array_merge( $term->phrases, array_column( $term->pieces, 0 ) );
			$needles = array_merge( $needles, array_map( $letters, $forms ) );
		}
		$folded = explode( "\0", $letters( Fold::spelling( '. ' . implode( " \0 ", $titles ) . ' .' ) ) );
		$places = preg_grep( '/' . implode( '|', $needles ) . '/u', $folded );
		if ( false === $places || count( $folded ) !== count( $titles ) ) {
			return $titles;
		}
		return array_intersect_key( $titles, array_flip( array_intersect_key( array_keys( $titles ), $places ) ) );
	}

	/** The rarest term goes first, as every code of a shop may begin alike. */
	private function read_codes(): void {
		$posts  = Database::wpdb()->posts;
		$codes  = Database::wpdb()->prefix . 'wc_product_meta_lookup l';
		$tests  = array_map( array( $this, 'code_test' ), $this->terms );
		$sums   = implode( ', ', preg_filter( '/.+/s', 'SUM(CASE WHEN $0 THEN 1 ELSE 0 END)', $tests ) );
		$counts = Database::rows( "SELECT $sums FROM $codes" )[0];
		$select = "SELECT l.product_id, CASE WHEN p.post_type = 'product' THEN p.ID ELSE p.post_parent END,
			l.sku, l.global_unique_id FROM $codes " . Database::join_in_order() . " $posts p ON p.ID = l.product_id";
		$done   = 0;
		asort( $counts );
		foreach ( $counts as $place => $count ) {
			if ( $count ) {
				$this->note_codes( "$select WHERE {$tests[ $place ]}" . $this->only_those_with( $done ), $place );
			}
			$done |= 1 << $place;
		}
	}

	/** @return string A further test on `l`. Empty if too many have these terms to be listed. */
	private function only_those_with( int $bits ): string {
		$ids = $bits ? $this->having( $bits ) : array();
		if ( ! $bits || count( $ids ) > self::MOST_OTHERS ) {
			return '';
		}
		$posts = Database::wpdb()->posts;
		$parts = Database::numbers( "SELECT ID FROM $posts WHERE post_parent IN " . Database::ids( $ids ) );
		if ( count( $parts ) > Database::MOST_IDS ) {
			return '';
		}
		return ' AND l.product_id IN ' . Database::ids( array_merge( $ids, $parts ) );
	}

	private function note_codes( string $select, int $place ): void {
		foreach ( self::in_parts( $select, 'l.product_id' ) as $rows ) {
			foreach ( $rows as list( , $id, $sku, $gtin ) ) {
				if ( $this->terms[ $place ]->is_in_code( (string) $sku, (string) $gtin ) ) {
					$this->found[ (int) $id ] = 1 << $place | ( $this->found[ (int) $id ] ?? 0 );
				}
			}
		}
	}

	/** A code may have a separator anywhere. */
	private function code_test( Term $term ): string {
		$signs = mb_str_split( Fold::label( Keyword::stem( $this->keyword->typed_form( $term ) ) ) );
		$parts = ltrim( implode( '%', (array) preg_grep( '/[\p{L}\p{N}]/u', $signs ) ), '0%' );
		$like  = 'LIKE ' . Database::quote( "%$parts%" );
		return "(l.sku $like OR l.global_unique_id $like)";
	}

	private function read_terms(): void {
		$wpdb  = Database::wpdb();
		$sql   = "SELECT tt.term_taxonomy_id, t.name FROM $wpdb->terms t
			JOIN $wpdb->term_taxonomy tt ON tt.term_id = t.term_id";
		$names = array_map( 'strval', array_column( Database::rows( "$sql LIMIT 20000" ), 1, 0 ) );
		$bits  = array_filter( array_map( array( $this, 'bits_of_label' ), $names ) );
		$sql   = "SELECT object_id, term_taxonomy_id FROM $wpdb->term_relationships WHERE term_taxonomy_id IN "
			. Database::ids( array_slice( array_keys( $bits ), 0, Database::MOST_IDS ) );
		foreach ( Database::rows( "$sql LIMIT 20000" ) as list( $id, $term ) ) {
			$this->filed[ (int) $id ] = $bits[ (int) $term ] | ( $this->filed[ (int) $id ] ?? 0 );
		}
	}

	/** @return int[] */
	private function mentions( string $from ): array {
		foreach ( $this->terms as $term ) {
			$word  = Keyword::stem( $this->keyword->typed_form( $term ) );
			$tests = array();
			// Bytes compare ten times as fast as letters.
			foreach ( array_unique( array( $word, mb_convert_case( $word, MB_CASE_TITLE ) ) ) as $form ) {
				foreach ( array( 'title', 'excerpt', 'content' ) as $column ) {
					$tests[] = "INSTR(CAST(p.post_$column AS BINARY), " . Database::quote( $form ) . ') > 0';
				}
			}
			$from .= ' AND (' . implode( ' OR ', $tests ) . ')';
		}
		return Database::numbers( "SELECT p.ID $from LIMIT " . self::MOST_MENTIONS );
	}

	private function bits_of_label( string $label ): int {
		$words = Fold::words( $label );
		$bits  = 0;
		foreach ( $this->terms as $place => $term ) {
			$bits |= (int) $term->is_in_label( $words ) << $place;
		}
		return $bits;
	}
}
