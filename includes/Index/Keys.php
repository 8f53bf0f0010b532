<?php
declare( strict_types=1 );

namespace WebMCPLab\Index;

use WebMCPLab\Base\Database;
use WebMCPLab\Base\Text\Fold;
use WebMCPLab\Base\Text\Keyword;
use WebMCPLab\Base\Text\Term;

/**
 * The keys under which a post is indexed, and the SQL that looks a term up among them.
 * A look-up may let too much through, because Term has the last word. It must not hold a match back.
 */
final class Keys {
	public const TITLE = 0;
	public const LABEL = 1;
	public const PROSE = 2;

	/** A sign in front keeps these kinds of key apart from words. */
	private const WORD_END = '-';
	private const CODE     = '#';
	private const SYMBOL   = '%';
	private const NAME     = '!';
	private const OPTION   = '=';
	private const LONGEST  = 16;

	/** @var array<int|string, int> The most prominent place of each key. */
	public array $places = array();

	public function add_title( string $title ): void {
		$this->add_text( $title, self::TITLE );
		$this->add_name( $title );
		preg_match_all( '/[^\p{L}\p{N}]/u', Fold::name( $title ), $symbols );
		foreach ( $symbols[0] as $symbol ) {
			$this->add( self::SYMBOL . $symbol, self::TITLE );
		}
	}

	public function add_text( string $text, int $place, string $sign = '' ): void {
		foreach ( array_unique( explode( ' ', trim( Fold::words( $text ) ) ) ) as $word ) {
			$reach  = Term::reach( $word );
			$pieces = 'unspaced' === $reach ? self::pairs( $word ) : array( $word );
			foreach ( $pieces as $piece ) {
				$this->add( $sign . $piece, $place );
			}
			$last_start = 'inside' === $reach && $place < self::PROSE && '' === $sign ? mb_strlen( $word ) - 4 : 0;
			for ( $start = 1; $start <= $last_start; $start++ ) {
				$this->add( self::WORD_END . mb_substr( $word, $start ), $place );
			}
		}
	}

	public function add_code( string $code ): void {
		if ( '' !== $code ) {
			$this->add( self::CODE . Fold::code( $code ), self::LABEL );
			$this->add_text( $code, self::LABEL, self::CODE );
		}
	}

	/** For a keyword that is a title or a SKU, whole. */
	public function add_name( string $name ): void {
		$this->add( self::name_key( Fold::name( $name ) ), self::TITLE );
	}

	public function add_option( string $meaning ): void {
		$this->add( self::OPTION . $meaning, self::LABEL );
	}

	public static function test_name( Keyword $keyword ): string {
		return self::is_one_of( array( self::name_key( $keyword->label ) ) );
	}

	public static function test_option( string $meaning ): string {
		return self::is_one_of( array( self::OPTION . $meaning ) );
	}

	/** @return list<list<list<string>>> For each term, the ways to find it. A way is tests that must all be met. */
	public static function tests_for( Keyword $keyword ): array {
		if ( ! $keyword->terms ) {
			return array(
				array( array( self::is_one_of( array( self::SYMBOL . mb_substr( $keyword->label, 0, 1 ) ) ) ) ),
			);
		}
		return array_map( array( self::class, 'ways_to_find' ), $keyword->terms );
	}

	/** @param string[] $keys */
	public static function is_one_of( array $keys ): string {
		return 'word IN (' . implode(
			',',
			array_map( static fn ( string $key ): string => Database::quote( self::cut( $key ) ), $keys )
		) . ')';
	}

	/** @return list<list<string>> */
	private static function ways_to_find( Term $term ): array {
		$ways = array_map( array( self::class, 'test_phrase' ), $term->phrases );
		foreach ( $term->pieces as $pieces ) {
			$tests  = array_merge( ...array_map( array( self::class, 'test_phrase' ), $pieces ) );
			$ways[] = array_map( static fn ( string $test ): string => "$test AND place < " . self::PROSE, $tests );
		}
		foreach ( $term->splits as list( $first, $second ) ) {
			$forms  = array_map( static fn ( string $ending ): string => $second . $ending, Term::PLURAL_ENDINGS );
			$tests  = array( self::is_one_of( array( $first ) ), self::is_one_of( $forms ) );
			$ways[] = strlen( $first ) < strlen( $second ) ? array_reverse( $tests ) : $tests;
		}
		foreach ( $term->codes as $code ) {
			$ways[] = array( self::begins_with( self::CODE . $code ) );
		}
		$ways[] = self::test_phrase( $term->phrases[0], self::CODE );
		return $ways;
	}

	/** @return list<string> */
	private static function test_phrase( string $phrase, string $sign = '' ): array {
		$tests = array();
		foreach ( explode( ' ', $phrase ) as $word ) {
			$reach = Term::reach( $word );
			if ( 'unspaced' === $reach && mb_strlen( $word ) > 1 ) {
				foreach ( array_slice( self::pairs( $word ), 0, min( 4, mb_strlen( $word ) - 1 ) ) as $pair ) {
					$tests[] = self::is_one_of( array( $sign . $pair ) );
				}
			} elseif ( 'inside' === $reach && '' === $sign ) {
				$tests[] = '(' . self::begins_with( $word ) . ' OR ' . self::begins_with( self::WORD_END . $word )
					. ')';
			} else {
				$tests[] = 'whole' === $reach
					? self::is_one_of( array( $sign . $word ) )
					: self::begins_with( $sign . $word );
			}
		}
		return $tests;
	}

	/** A range, because SQLite's LIKE uses no index. */
	private static function begins_with( string $start ): string {
		$start = self::cut( $start );
		$after = mb_substr( $start, 0, -1 ) . mb_chr( (int) mb_ord( mb_substr( $start, -1 ) ) + 1 );
		return 'word >= ' . Database::quote( $start ) . ' AND word < ' . Database::quote( $after );
	}

	/** @return list<string> Each character with the next, so that a word is found anywhere in the run. */
	private static function pairs( string $run ): array {
		$signs = mb_str_split( $run );
		return array_map(
			static fn ( string $sign, ?string $next ): string => $sign . $next,
			$signs,
			array_slice( $signs, 1 )
		);
	}

	private static function name_key( string $folded ): string {
		return self::NAME . hash( 'crc32b', $folded );
	}

	private static function cut( string $key ): string {
		return strlen( $key ) > self::LONGEST ? mb_substr( $key, 0, self::LONGEST ) : $key;
	}

	private function add( string $key, int $place ): void {
		$key = self::cut( $key );
		if ( '' !== $key ) {
			$this->places[ $key ] = min( $place, $this->places[ $key ] ?? $place );
		}
	}
}
