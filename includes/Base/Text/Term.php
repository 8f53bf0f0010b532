<?php
declare( strict_types=1 );

namespace WebMCPLab\Base\Text;

/**
 * One word of a keyword. Where it is unsure whether some pieces are one word or several
 * (輕+量, t+shirt), the term holds them all as its parts.
 */
final class Term {
	/** @var string[] The parts with their accents, as the database should look for them. */
	public array $typed;
	/** @var string[] */
	private array $parts;
	private string $whole;

	/** @param string[] $parts */
	public function __construct( array $parts ) {
		$this->typed = $parts;
		$this->parts = array_map( array( Fold::class, 'accents' ), $parts );
		$this->whole = implode( '', $this->parts );
	}

	/** In a title or a label, where "shirt" finds "sweatshirt". The text comes from Fold::words(). */
	public function is_in_label( string $words ): bool {
		foreach ( $this->parts as $part ) {
			if ( ! self::is_in( $words, $part, true ) ) {
				return count( $this->parts ) > 1 && self::is_in( $words, $this->whole, true );
			}
		}
		return true;
	}

	/** In running text, where "over" must not find "cover", nor 輕量 a distant 輕 and 量. */
	public function is_in_prose( string $words ): bool {
		return self::is_in( $words, $this->whole, false )
			|| ( count( $this->parts ) > 1 && self::is_in( $words, implode( ' ', $this->parts ), false ) );
	}

	/** In a SKU, of which people type the beginning. One character is too little of it. */
	public function is_in_code( string $words ): bool {
		return false !== strpos( $words, ' ' . implode( ' ', $this->parts ) . ( 1 === strlen( $this->whole ) ? ' ' : '' ) );
	}

	private static function is_in( string $words, string $part, bool $inside_words ): bool {
		if ( false === strpos( $words, $part ) ) {
			return false;
		}
		if ( preg_match( '/^[' . Fold::UNSPACED . ']/u', $part ) ) {
			return true;
		}
		if ( ctype_digit( $part ) || 1 === strlen( $part ) ) {
			return false !== strpos( $words, " $part " );
		}
		return ( $inside_words && strlen( $part ) > 3 ) || false !== strpos( $words, " $part" );
	}
}
