<?php
declare( strict_types=1 );

namespace WebMCPLab\Index;

use WebMCPLab\Base\Database;
use WebMCPLab\Base\Text\Keyword;
use WebMCPLab\Base\Text\Term;

/**
 * The SQL that looks a term up among the keys. A look-up may let too much through, because Term has the last word. It
 * must not hold a match back.
 *
 * Of a term's ways, any will do. A way is tests that must all be met.
 *
 * @phpstan-type Ways list<list<string>>
 */
final class KeyTests {
	/** @return list<Ways> For each term. */
	public static function of_terms( Keyword $keyword ): array {
		if ( ! $keyword->terms ) {
			return array( array( array( self::is_one_of( Keys::SYMBOL . mb_substr( $keyword->label, 0, 1 ) ) ) ) );
		}
		return array_map(
			static fn ( Term $term ): array => array_merge( self::whole( $term ), self::in_pieces( $term ) ),
			$keyword->terms
		);
	}

	/** @return list<Ways> What the labels of a post that is no loose match have. */
	public static function as_typed( Keyword $keyword ): array {
		$groups = array_map(
			array( self::class, 'whole' ),
			array_filter( $keyword->terms, static fn ( Term $term ): bool => (bool) $term->pieces )
		);
		$pair   = static fn ( array $forms ): string => mb_substr( $forms[0], -1 ) . mb_substr( $forms[1], 0, 1 );
		foreach ( $keyword->joints as $joint ) {
			$groups[] = array( array( self::is_one_of( ...array_map( $pair, $joint ) ) ) );
		}
		return array_values( $groups );
	}

	public static function is_one_of( string ...$keys ): string {
		return 'word IN (' . implode(
			',',
			array_map( static fn ( string $key ): string => Database::quote( Keys::cut( $key ) ), $keys )
		) . ')';
	}

	/** @return Ways */
	private static function whole( Term $term ): array {
		$ways = array_map( static fn ( string $phrase ): array => self::phrase( $phrase, true ), $term->phrases );
		foreach ( $term->splits as list( $first, $second ) ) {
			$forms = array_map( static fn ( string $ending ): string => $second . $ending, Term::PLURAL_ENDINGS );
			// A stripe is read once for all endings. The ending of a single letter would lead to another.
			$tests  = array(
				self::or_striped( self::is_one_of( $first ), $first, false ),
				mb_strlen( $second ) > 1 ? self::or_striped( self::is_one_of( ...$forms ), $second, true ) : null,
			);
			$ways[] = array_values(
				array_filter( strlen( $first ) < strlen( $second ) ? array_reverse( $tests ) : $tests )
			);
		}
		foreach ( $term->codes as $code ) {
			$ways[] = array( self::begins_with( Keys::CODE . $code ) );
		}
		$ways[] = self::phrase( $term->phrases[0], false, Keys::CODE );
		return $ways;
	}

	/** @return Ways */
	private static function in_pieces( Term $term ): array {
		$in_label = static fn ( string $test ): string => "$test AND place < " . Keys::PROSE;
		$tests    = static fn ( string $piece ): array => array_map( $in_label, self::phrase( $piece, false ) );
		return array_map(
			static fn ( array $pieces ): array => array_merge( ...array_map( $tests, $pieces ) ),
			$term->pieces
		);
	}

	/** @return list<string> */
	private static function phrase( string $phrase, bool $is_in_prose, string $sign = '' ): array {
		$tests = array();
		foreach ( explode( ' ', $phrase ) as $word ) {
			$reach    = Term::reach( $word );
			$is_pairs = 'unspaced' === $reach && mb_strlen( $word ) > 1;
			$is_start = ! $is_pairs && 'whole' !== $reach;
			foreach ( $is_pairs ? array_slice(
				Keys::pairs( $word ),
				0,
				min( 4, mb_strlen( $word ) - 1 )
			) : array( $word ) as $key ) {
				$test = $is_start ? self::begins_with( $sign . $key ) : self::is_one_of( $sign . $key );
				if ( 'inside' === $reach && '' === $sign ) {
					$test = "($test OR " . self::begins_with( Keys::WORD_END . $key ) . ')';
				}
				$tests[] = $is_in_prose ? self::or_striped( $test, $key, $is_start ) : $test;
			}
		}
		return $tests;
	}

	private static function or_striped( string $test, string $key, bool $is_start ): string {
		return "($test OR " . Stripes::test( Keys::cut( $key ), $is_start ) . ')';
	}

	/** A range, because SQLite's LIKE uses no index. */
	private static function begins_with( string $start ): string {
		$start = Keys::cut( $start );
		$after = mb_substr( $start, 0, -1 ) . mb_chr( (int) mb_ord( mb_substr( $start, -1 ) ) + 1 );
		return 'word >= ' . Database::quote( $start ) . ' AND word < ' . Database::quote( $after );
	}
}
