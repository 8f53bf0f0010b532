<?php
declare( strict_types=1 );

namespace WebMCPLab\Index;

use WebMCPLab\Base\Text\Fold;
use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Base\Text\Term;

/** The keys under which a post is indexed. KeyTests looks a term up among them. */
final class Keys {
	public const TITLE = 0;
	public const LABEL = 1;
	public const PROSE = 2;
	public const FIELD = 3;

	/** A sign in front keeps these kinds of key apart from words. */
	public const WORD_END = '-';
	public const CODE     = '#';
	public const SYMBOL   = '%';
	public const OPTION   = '=';
	private const NAME    = '!';

	private const LONGEST = 16;
	/** A text with more keys goes into Stripes. */
	private const MOST_ROWS = 100;

	/** @var array<int|string, int> The most prominent place of each key. */
	public array $places = array();
	public Stripes $stripes;
	/** @var array<int|string, int> The first words of the stripes, which a misspelt word may have meant. */
	public array $striped_words = array();

	public function __construct( Document $document ) {
		$this->stripes = new Stripes();
		foreach ( array_unique( $document->titles ) as $title ) {
			$this->add_label( $title, self::TITLE );
			preg_match_all( '/[^\p{L}\p{N}]/u', Fold::name( $title ), $symbols );
			$this->add(
				array( self::of_name( $title ), ...preg_filter( '/^/', self::SYMBOL, $symbols[0] ) ),
				self::TITLE
			);
		}
		$this->add( '' === $document->sku ? array() : array( self::of_name( $document->sku ) ), self::TITLE );
		$this->add_label( implode( ', ', $document->labels ), self::LABEL );
		foreach ( array_diff( $document->codes, array( '' ) ) as $code ) {
			$parts = array( Fold::code( $code ), ...self::of_words( Fold::words( $code ) ) );
			$this->add( preg_filter( '/^/', self::CODE, $parts ), self::LABEL );
		}
		$this->add( preg_filter( '/^/', self::OPTION, $document->options ), self::LABEL );
		$this->add_prose( implode( "\n", array_map( array( Plain::class, 'text' ), $document->prose ) ), self::PROSE );
		$this->add_prose( Plain::text( $document->fields ), self::FIELD );
	}

	/** For a keyword that is a title or a SKU, whole. */
	public static function of_name( string $name ): string {
		return self::NAME . hash( 'crc32b', Fold::name( $name ) );
	}

	/** @return list<string> Each character with the next, so that a word is found anywhere in the run. */
	public static function pairs( string $run ): array {
		$signs = mb_str_split( $run );
		foreach ( $signs as $place => $sign ) {
			$signs[ $place ] = $sign . ( $signs[ $place + 1 ] ?? '' );
		}
		return $signs;
	}

	public static function cut( string $key ): string {
		return strlen( $key ) > self::LONGEST ? mb_substr( $key, 0, self::LONGEST ) : $key;
	}

	private function add_label( string $text, int $place ): void {
		$words = Fold::words( $text );
		$this->add( self::of_words( $words ), $place );
		foreach ( array_unique( explode( ' ', $words ) ) as $word ) {
			$last_start = 'inside' === Term::reach( $word ) ? mb_strlen( $word ) - 4 : 0;
			for ( $start = 1; $start <= $last_start; $start++ ) {
				$this->add( array( self::WORD_END . mb_substr( $word, $start, self::LONGEST ) ), $place );
			}
		}
	}

	private function add_prose( string $text, int $place ): void {
		foreach ( Fold::words_in_parts( $text ) as $words ) {
			$keys = self::of_words( $words );
			if ( count( $keys ) <= self::MOST_ROWS ) {
				$this->add( $keys, $place );
				continue;
			}
			$this->stripes->add( $keys, $place );
			$spelled             = (array) preg_grep( '/^[a-z\x{370}-\x{7FF}]{4,}$/u', $keys );
			$this->striped_words = array_slice( $this->striped_words + array_fill_keys( $spelled, $place ), 0, 5000 );
		}
	}

	/** @return list<string> */
	private static function of_words( string $words ): array {
		$keys = array();
		foreach ( array_unique( explode( ' ', trim( $words ) ) ) as $word ) {
			if ( 'unspaced' === Term::reach( $word ) ) {
				$keys += array_flip( self::pairs( $word ) );
				continue;
			}
			for ( $prefixes = 0; $prefixes <= 3 && '' !== $word; $prefixes++ ) {
				$keys[ self::cut( $word ) ] = 0;
				$word                       = preg_match(
					'/^' . Term::PREFIX . '(.+)/u',
					$word,
					$found
				) ? $found[1] : '';
			}
		}
		return array_map( 'strval', array_keys( $keys ) );
	}

	/** @param string[] $keys */
	private function add( array $keys, int $place ): void {
		foreach ( array_map( array( self::class, 'cut' ), $keys ) as $key ) {
			$this->places[ $key ] = min( $place, $this->places[ $key ] ?? $place );
		}
	}
}
