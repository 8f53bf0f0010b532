<?php
declare( strict_types=1 );

namespace WebMCPLab\Base\Text;

/** What a shopper asked for, as terms that must all be found. */
final class Keyword {
	/** The browser marks word boundaries in Chinese and Japanese with this zero-width space. */
	private const BOUNDARY = "\u{200B}";

	private const FILLERS = array( 'a', 'an', 'and', 'for', 'of', 'the', 'with', '的', '之', '和', '與', '及', 'の', 'と', 'を', 'は', 'が', 'に', 'で', 'な' );

	/** @var Term[] Empty if the keyword is all symbols. */
	public array $terms = array();
	private string $label;

	public function __construct( string $typed ) {
		$this->label = Fold::label( $typed );

		$text = (string) preg_replace( "/(?<=\p{L})'s\b/u", '', Fold::typing( $typed ) );
		preg_match_all( '/([' . Fold::UNSPACED . '][' . Fold::UNSPACED . self::BOUNDARY . ']*)|' . Fold::NUMBER . '|(?:[a-z]-(?=[a-z]{2}))?' . Fold::SPELLED . '/u', $text, $runs, PREG_SET_ORDER );
		$groups = array();
		foreach ( $runs as $run ) {
			array_push( $groups, ...( isset( $run[1] ) ? self::split_unspaced( $run[1] ) : array( explode( '-', $run[0] ) ) ) );
		}

		// A lone "a" after a noun is a name, as in "vitamin a".
		$telling = array_filter(
			$groups,
			static fn ( array $parts, int $place ): bool => ! in_array( implode( '', $parts ), self::FILLERS, true ) || ( array( 'a' ) === $parts && count( $groups ) - 1 === $place ),
			ARRAY_FILTER_USE_BOTH
		);
		foreach ( $telling ? $telling : $groups as $parts ) {
			$this->terms[] = new Term( array_map( array( self::class, 'stem' ), $parts ) );
		}
	}

	/** Whether the keyword is this name or SKU, whole. */
	public function equals( string $name ): bool {
		return Fold::label( $name ) === $this->label;
	}

	/** Symbols alone ("★") are looked for as they are, or they would match everything. */
	public function rules_out( string $name ): bool {
		return ! $this->terms && ( '' === $this->label || false === strpos( Fold::label( $name ), $this->label ) );
	}

	/**
	 * @param string $words From Fold::words().
	 * @return Term[]
	 */
	public function terms_missing_from( string $words ): array {
		return array_filter( $this->terms, static fn ( Term $term ): bool => ! $term->is_in_label( $words ) );
	}

	/**
	 * A segmenter leaves a word that it does not know as single characters, and may keep
	 * two words of two characters together.
	 *
	 * @return string[][]
	 */
	private static function split_unspaced( string $run ): array {
		$groups  = array();
		$singles = array();
		// It also takes the particle in 輕量的外套 for part of the word 量的.
		$run = (string) preg_replace( '/(?<=\p{Han})的(?=\x{200B})|(?<=\x{200B}\p{Han})的$/u', self::BOUNDARY . '的', $run );
		foreach ( explode( self::BOUNDARY, $run ) as $word ) {
			if ( 1 === mb_strlen( $word ) && ! in_array( $word, self::FILLERS, true ) ) {
				$singles[] = $word;
				continue;
			}
			$groups[] = $singles;
			$groups[] = preg_match( '/^\p{Han}{4}$/u', $word ) ? mb_str_split( $word, 2 ) : array_filter( array( $word ) );
			$singles  = array();
		}
		$groups[] = $singles;
		return array_values( array_filter( $groups ) );
	}

	/** What an English singular and its plural both begin with. */
	private static function stem( string $word ): string {
		return (string) preg_replace( '/(?<=[a-z]{4})(ies|y)$|(?<=[a-z]ss|[a-z]{2}x|[a-z]{2}[cs]h)es$|(?<=[a-z]{2}[^su])s$/', '', $word );
	}
}
