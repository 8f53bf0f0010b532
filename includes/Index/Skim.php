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
	private const TITLES_AT_A_TIME = 10000;
	private const MOST_OTHERS      = 200;


	private Keyword $keyword;
	/** @var list<Term> */
	private array $terms;
	/** @var array<int, int> By post, a bit for each term that it has. */
	private array $found = array();

	public function __construct( Keyword $keyword ) {
		$this->keyword = $keyword;
		$this->terms   = array_slice( $keyword->terms, 0, 8 );
	}

	/**
	 * @param string $unindexed A test on `p`.
	 * @param int $last_text The id up to which texts are looked through.
	 * @return int[] They may include others.
	 */
	public function ids( string $unindexed, bool $has_codes, int $last_text ): array {
		$from = 'FROM ' . Database::wpdb()->posts . " p WHERE $unindexed";
		$this->read_titles( $from );
		if ( ! $this->terms ) {
			return $this->complete();
		}
		if ( $has_codes ) {
			$this->read_codes();
		}
		$named = $this->complete();
		$this->read_terms();
		$ids = array_merge( $named, array_slice( array_diff( $this->complete(), $named ), 0, self::MOST_OTHERS ) );
		return $ids ? $ids : $this->mentions( "$from AND p.ID <= $last_text" );
	}

	/** @return int[] */
	private function complete(): array {
		return array_keys( $this->found, ( 1 << count( $this->terms ) ) - 1, true );
	}

	private function read_titles( string $from ): void {
		$after = 0;
		do {
			$rows  = Database::rows(
				"SELECT p.ID, p.post_title $from AND p.ID > $after ORDER BY p.ID LIMIT " . self::TITLES_AT_A_TIME
			);
			$after = (int) ( end( $rows )[0] ?? 0 );
			foreach ( $this->likely( array_column( $rows, 1, 0 ) ) as $id => $title ) {
				$title = Plain::line( (string) $title );
				$bits  = $this->bits_of_label( $title );
				if ( $bits || ! ( $this->terms || $this->keyword->rules_out( $title ) ) ) {
					$this->found[ (int) $id ] = $bits;
				}
			}
		} while ( isset( $rows[ self::TITLES_AT_A_TIME - 1 ] ) );
	}

	/**
	 * @param array<?string> $titles
	 * @return array<?string> Those that may have a term. Folding all as one text is ten times as fast.
	 */
	private function likely( array $titles ): array {
		$letters = static fn ( string $text ): string => (string) preg_replace(
			'/[^\p{L}\p{N}\p{M}<&\0]+/u',
			'',
			$text
		);
		$needles = array( $this->terms ? '<|&' : '' );
		foreach ( $this->terms as $term ) {
			array_push(
				$needles,
				...array_map( $letters, array_merge( $term->phrases, array_column( $term->pieces, 0 ) ) )
			);
		}
		$folded = explode( "\0", $letters( Fold::spelling( '. ' . implode( " \0 ", $titles ) . ' .' ) ) );
		$places = count( $folded ) === count( $titles ) ? preg_grep(
			'/' . implode( '|', $needles ) . '/u',
			$folded
		) : false;
		return false === $places ? $titles : array_intersect_key(
			$titles,
			array_flip( array_intersect_key( array_keys( $titles ), $places ) )
		);
	}

	private function read_codes(): void {
		$wpdb = Database::wpdb();
		foreach ( $this->terms as $place => $term ) {
			// A code may have a separator anywhere.
			$signs = mb_str_split( Fold::label( Keyword::stem( $this->keyword->typed_form( $term ) ) ) );
			$like  = 'LIKE ' . Database::quote(
				'%' . ltrim( implode( '%', (array) preg_grep( '/[\p{L}\p{N}]/u', $signs ) ), '0%' ) . '%'
			);
			$sql   = "SELECT CASE WHEN p.post_type = 'product' THEN p.ID ELSE p.post_parent END,
				l.sku, l.global_unique_id FROM {$wpdb->prefix}wc_product_meta_lookup l " . Database::join_in_order()
				. " $wpdb->posts p ON p.ID = l.product_id WHERE (l.sku $like OR l.global_unique_id $like)";
			for (
				$offset = 0, $rows = array(); 0 === $offset || isset(
					$rows[ self::TITLES_AT_A_TIME - 1 ]
				); $offset += self::TITLES_AT_A_TIME
			) {
				$rows = Database::rows(
					"$sql ORDER BY l.product_id LIMIT " . self::TITLES_AT_A_TIME . " OFFSET $offset"
				);
				foreach ( $rows as list( $id, $sku, $gtin ) ) {
					$this->note( (int) $id, (int) $term->is_in_code( (string) $sku, (string) $gtin ) << $place );
				}
			}
		}
	}

	private function read_terms(): void {
		$wpdb = Database::wpdb();
		$sql  = "SELECT tt.term_taxonomy_id, t.name FROM $wpdb->terms t
			JOIN $wpdb->term_taxonomy tt ON tt.term_id = t.term_id";
		$bits = array_filter(
			array_map(
				array( $this, 'bits_of_label' ),
				array_map( 'strval', array_column( Database::rows( "$sql LIMIT 20000" ), 1, 0 ) )
			)
		);
		$sql  = "SELECT object_id, term_taxonomy_id FROM $wpdb->term_relationships WHERE term_taxonomy_id IN "
			. Database::ids( array_slice( array_keys( $bits ), 0, Database::MOST_IDS ) );
		foreach ( Database::rows( "$sql LIMIT 20000" ) as list( $id, $term ) ) {
			$this->note( (int) $id, $bits[ (int) $term ] );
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
		return Database::numbers( "SELECT p.ID $from LIMIT " . self::MOST_OTHERS / 4 );
	}

	private function bits_of_label( string $label ): int {
		$words = Fold::words( $label );
		$bits  = 0;
		foreach ( $this->terms as $place => $term ) {
			$bits |= (int) $term->is_in_label( $words ) << $place;
		}
		return $bits;
	}

	private function note( int $id, int $bits ): void {
		if ( $bits ) {
			$this->found[ $id ] = $bits | ( $this->found[ $id ] ?? 0 );
		}
	}
}
