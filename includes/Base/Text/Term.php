<?php
declare( strict_types=1 );

namespace WebMCPLab\Base\Text;

/**
 * One word of a keyword, in each form that a text may have it. All texts come from Fold::words().
 * Index\Keys must find whatever is matched here.
 */
final class Term {
	public const PLURAL_ENDINGS = array( '', 's', 'es', 'y', 'ies' );
	/** In Arabic, Hebrew and Amharic, words such as "the", "and" and "in" are letters in front of the next. */
	public const PREFIX         = '[وفبكلاובכלמשהየበለከ]';
	private const SHORTEST_CODE = 3;

	public string $word;
	/** @var list<string> Stretches of text, of which any is a match. */
	public array $phrases = array();
	/** @var list<string[]> Pieces that may stand apart in a label, such as 輕 and 量. */
	public array $pieces = array();
	/** @var list<array{string, string}> The word as two, such as "t" and "shirt". */
	public array $splits = array();
	/** @var list<string> What a SKU or GTIN may begin with. */
	public array $codes = array();
	/** Whether it is a word of letters that stands by itself, and not a number or part of a code. */
	public bool $is_spelled;

	/**
	 * @param string[] $parts    Several where it is unsure whether they are one word.
	 * @param string[] $synonyms
	 */
	public function __construct( array $parts, array $synonyms = array() ) {
		$this->word       = implode( '', $parts );
		$this->is_spelled = (bool) preg_match( '/^' . Fold::SPELLED . '$/u', $this->word );
		$this->add_form( $parts );
		foreach ( $synonyms as $synonym ) {
			$this->add_form( explode( ' ', $synonym ) );
		}
	}

	/** @param string[] $units */
	public static function of_quantity( string $number, string $unit, array $units ): self {
		$term          = new self( array( "$number $unit" ) );
		$term->phrases = array_values( array_map( static fn ( string $name ): string => "$number $name", $units ) );
		return $term;
	}

	/** Lets "tea pot" find "teapot". */
	public static function allow_joined( self $first, self $second ): void {
		if ( $first->is_spelled && $second->is_spelled ) {
			$joined            = Keyword::stem( $first->word . $second->word );
			$first->phrases[]  = $joined;
			$second->phrases[] = $joined;
		}
	}

	/** Digits alone begin a code only as the whole keyword, or "cable 100" would find the SKU 10023. */
	public function add_code( string $typed, bool $is_whole_keyword ): void {
		$code = Fold::code( $typed );
		if ( ! $is_whole_keyword && preg_match( '/\d/', $code ) ) {
			$this->is_spelled = false;
		}
		$is_number = preg_match( '/^[\d.,]+[a-z]{0,3}$/', Fold::typing( $typed ) );
		$is_value  = $is_number && ( ! $is_whole_keyword || ! ctype_digit( Fold::typing( $typed ) ) )
			&& ! preg_match( '/^\d{6}/', $code );
		if ( mb_strlen( $code ) >= self::SHORTEST_CODE && ! $is_value && ! in_array( $code, $this->codes, true ) ) {
			$this->codes[] = $code;
		}
	}

	/** In a title or a label, where "shirt" finds "sweatshirt". */
	public function is_in_label( string $words ): bool {
		foreach ( $this->pieces as $pieces ) {
			if ( ! array_filter(
				$pieces,
				static fn ( string $piece ): bool => ! self::has_phrase( $words, $piece, true )
			) ) {
				return true;
			}
		}
		return $this->is_in( $words, true );
	}

	public function is_only_pieces_in( string $words ): bool {
		return $this->pieces && ! $this->is_in( $words, true ) && $this->is_in_label( $words );
	}

	/** In running text, where "over" must not find "cover", nor 輕量 a distant 輕 and 量. */
	public function is_in_prose( string $words ): bool {
		return $this->is_in( $words, false );
	}

	/**
	 * @param string ...$codes SKUs and GTINs as they are stored. People type their beginning, or one of their parts.
	 */
	public function is_in_code( string ...$codes ): bool {
		foreach ( array_filter( $codes, static fn ( string $code ): bool => '' !== $code ) as $code ) {
			$whole = Fold::code( $code );
			if ( array_filter( $this->codes, static fn ( string $start ): bool => str_starts_with( $whole, $start ) )
				|| self::has_phrase( Fold::words( $code ), $this->phrases[0], false ) ) {
				return true;
			}
		}
		return false;
	}

	/** @return 'unspaced'|'whole'|'start'|'inside' Where in a label's words the end of a phrase may be found. */
	public static function reach( string $word ): string {
		if ( preg_match( '/^[' . Fold::UNSPACED . ']/u', $word ) ) {
			return 'unspaced';
		}
		$length = mb_strlen( $word );
		if ( 1 === $length || preg_match( '/^\p{N}/u', $word ) ) {
			return 'whole';
		}
		return $length > 3 ? 'inside' : 'start';
	}

	/** @param string[] $parts */
	private function add_form( array $parts ): void {
		$stems           = array_map( array( Keyword::class, 'stem' ), $parts );
		$whole           = Keyword::stem( implode( '', $parts ) );
		$this->phrases[] = $whole;
		if ( count( $parts ) > 1 ) {
			$this->pieces[] = $stems;
			if ( ! preg_match( '/^[' . Fold::UNSPACED . ']+$/u', $whole ) ) {
				$this->phrases[] = Keyword::stem( implode( ' ', $parts ) );
			}
		}
		$length = mb_strlen( $whole );
		for ( $cut = 'inside' === self::reach( $whole ) && $length <= 24 ? 1 : $length; $cut < $length; $cut++ ) {
			$this->splits[] = array( mb_substr( $whole, 0, $cut ), mb_substr( $whole, $cut ) );
		}
	}

	private function is_in( string $words, bool $is_label ): bool {
		foreach ( $this->phrases as $phrase ) {
			if ( self::has_phrase( $words, $phrase, $is_label ) ) {
				return true;
			}
		}
		foreach ( $this->splits as list( $first, $second ) ) {
			$endings = str_contains( $words, " $first $second" ) ? self::PLURAL_ENDINGS : array();
			if ( array_filter(
				$endings,
				static fn ( string $ending ): bool => str_contains( $words, " $first $second$ending " )
			) ) {
				return true;
			}
		}
		return false;
	}

	private static function has_phrase( string $words, string $phrase, bool $is_label ): bool {
		if ( ! str_contains( $words, $phrase ) ) {
			return false;
		}
		$parts = explode( ' ', $phrase );
		$first = self::reach( $parts[0] );
		$last  = self::reach( (string) end( $parts ) );
		// "5 m" must not find "5 mm", nor "5 mm" "5 mmol".
		$ends   = 'whole' === $last || ( 'start' === $last && ctype_digit( $phrase[0] ) );
		$begins = 'unspaced' !== $first && ! ( $is_label && 'inside' === $first && 1 === count( $parts ) );
		$ended  = $phrase . ( $ends ? ' ' : '' );
		return str_contains( $words, ( $begins ? ' ' : '' ) . $ended )
			|| (
				'whole' !== $first && preg_match(
					'/ ' . self::PREFIX . '{1,3}' . preg_quote( $ended, '/' ) . '/u',
					$words
				)
			);
	}
}
