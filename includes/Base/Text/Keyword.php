<?php
declare( strict_types=1 );

namespace WebMCPLab\Base\Text;

/** What a shopper asked for, as terms that must all be found. */
final class Keyword {
	/** The browser marks word boundaries in Chinese and Japanese with this zero-width space. */
	private const BOUNDARY       = "\u{200B}";
	private const FILLERS        = array(
		'a',
		'an',
		'and',
		'for',
		'of',
		'the',
		'with',
		'的',
		'之',
		'和',
		'与',
		'及',
		'の',
		'と',
		'を',
		'は',
		'が',
		'に',
		'で',
		'な',
	);
	private const LONGEST_PHRASE = 6;

	/** Further terms are left to the live check. */
	public const MOST_LOOKED_UP = 8;

	/** @var list<Term> Empty if the keyword is all symbols. */
	public array $terms = array();
	/** @var list<list<array{string, string}>> For two terms that were typed as one word, the forms of both. */
	public array $joints = array();
	/** As it was typed, without the boundaries. */
	public string $text;
	public string $label;

	private string $typed;
	private Synonyms $synonyms;

	public function __construct( string $typed, ?Synonyms $synonyms = null ) {
		$this->typed    = $typed;
		$this->text     = str_replace( self::BOUNDARY, '', $typed );
		$this->label    = Fold::name( $typed );
		$this->synonyms = $synonyms ?? new Synonyms( SynonymList::compiled() );

		$words  = self::split( $typed );
		$terms  = array();
		$before = null;
		for ( $place = 0, $count = count( $words ); $place < $count; $place += $length ) {
			list( $length, $term ) = $this->read_term( array_slice( $words, $place, self::LONGEST_PHRASE ) );
			$term->add_code( $words[ $place ]['chunk'], false );
			$term->add_code( $this->text, true );
			// A lone "a" after a noun is a name, as in "vitamin a".
			$is_filler                   = 1 === $length && in_array( $words[ $place ]['text'], self::FILLERS, true )
				&& ! ( 'a' === $words[ $place ]['text'] && $count - 1 === $place );
			$terms[ (int) $is_filler ][] = $term;
			if ( $before && ! $is_filler && $words[ $place - 1 ]['chunk'] === $words[ $place ]['chunk'] ) {
				$this->add_joint( $before, $term );
			}
			// A colour is a condition of its own, though no space follows it.
			$before = $is_filler || str_ends_with( $term->word, '色' ) ? null : $term;
		}
		$this->terms = $terms[0] ?? $terms[1] ?? array();
		foreach ( array_slice( $this->terms, 1 ) as $place => $term ) {
			Term::allow_joined( $this->terms[ $place ], $term );
		}
	}

	/** What an English singular and its plural both begin with, or an Arabic word without its article. */
	public static function stem( string $word ): string {
		return (string) preg_replace(
			'/^ال(?=(?:[\xD8\xD9].){3})|(?<=[a-z]{4})(ies|y)$|(?<=[a-z]ss|[a-z]{2}x|[a-z]{2}[cs]h)es$|(?<=[a-z]{2}[^su])s$/',
			'',
			$word
		);
	}

	/** Whether the keyword is this name or SKU, whole. */
	public function equals( string $name ): bool {
		return Fold::name( $name ) === $this->label;
	}

	/** Symbols alone ("★") are looked for as they are, or they would match everything. */
	public function rules_out( string $name ): bool {
		return ! $this->terms && ( '' === $this->label || ! str_contains( Fold::name( $name ), $this->label ) );
	}

	/**
	 * @param string $words From Fold::words().
	 * @return Term[]
	 */
	public function terms_missing_from( string $words ): array {
		return array_filter( $this->terms, static fn ( Term $term ): bool => ! $term->is_in_label( $words ) );
	}

	/** Whether labels that have the terms have a typed word only in its pieces. */
	public function is_loose_in( string $words ): bool {
		$is_there = static fn ( array $forms ): bool => str_contains( $words, implode( '', $forms ) );
		return array_filter( $this->terms, static fn ( Term $term ): bool => $term->is_only_pieces_in( $words ) )
			|| array_filter( $this->joints, static fn ( array $joint ): bool => ! array_filter( $joint, $is_there ) );
	}

	public function reduced_to( Term $term ): self {
		$reduced         = clone $this;
		$reduced->terms  = array( $term );
		$reduced->joints = array();
		return $reduced;
	}

	public function with_word_replaced( Term $term, string $word ): self {
		$replace = static fn ( array $found ): string => Fold::spelling( $found[0] ) === $term->word
			? $word
			: $found[0];
		return new self(
			(string) preg_replace_callback( '/' . Fold::SPELLED . '/u', $replace, $this->typed ),
			$this->synonyms
		);
	}

	/** The term as the shopper wrote it, where that can be told. */
	public function typed_form( Term $term ): string {
		$place = mb_strpos( Tables::replace_characters( 'han', $this->text ), $term->word );
		return false === $place ? $term->word : mb_substr( $this->text, $place, mb_strlen( $term->word ) );
	}

	private function add_joint( Term $first, Term $second ): void {
		$unspaced = '/^[' . Fold::UNSPACED . ']+$/u';
		$forms    = static fn ( Term $term ): array => preg_match( $unspaced, $term->phrases[0] )
			? array_slice( (array) preg_grep( $unspaced, $term->phrases ), 0, 5 )
			: array();
		$joint    = array();
		foreach ( $forms( $first ) as $start ) {
			foreach ( $forms( $second ) as $end ) {
				$joint[] = array( $start, $end );
			}
		}
		if ( $joint ) {
			$this->joints[] = $joint;
		}
	}

	/** @return list<array{text: string, chunk: string}> Each word, with the run between spaces that it stands in. */
	private static function split( string $typed ): array {
		$unspaced = '[' . Fold::UNSPACED . ']';
		$words    = array();
		foreach ( (array) preg_split( '/\s+/u', Fold::spelling( $typed ) ) as $chunk ) {
			$text = (string) preg_replace(
				// A segmenter takes the particle in 輕量的外套 for part of 量的, and may keep two words of two characters
				// together.
				array(
					"/(?<=\p{L})'s\b/u",
					'/(?<=\p{Han})的(?=\x{200B})|(?<=\x{200B}\p{Han})的$/u',
					'/(?<!\p{Han})(\p{Han}{2})(?=\p{Han}{2}(?!\p{Han}))/u',
				),
				array( '', self::BOUNDARY . '的', '$1' . self::BOUNDARY ),
				(string) $chunk
			);
			preg_match_all(
				"/$unspaced+|" . Fold::NUMBER . '|(?:[a-z]-(?=[a-z]{2}))?' . Fold::SPELLED . '/u',
				$text,
				$found
			);
			foreach ( $found[0] as $word ) {
				$words[] = array(
					'text'  => $word,
					'chunk' => (string) $chunk,
				);
			}
		}
		return $words;
	}

	/**
	 * @param list<array{text: string, chunk: string}> $next
	 * @return array{int, Term} The term that these words begin with, after the number of words that it takes.
	 */
	private function read_term( array $next ): array {
		$words = array_column( $next, 'text' );
		$units = isset( $words[1] ) && ctype_digit( $words[0][0] ) ? Synonyms::of_unit( $words[1] ) : array();
		// In "2 in 1" and "3 a day", the word is no unit.
		if (
			$units
			&& ! (
				in_array( $words[1], array( 'in', 'a' ), true ) && isset( $words[2] )
					&& $next[0]['chunk'] !== $next[1]['chunk']
			)
		) {
			return array( 2, Term::of_quantity( $words[0], $words[1], $units ) );
		}
		for ( $length = count( $words ); $length > 0; $length-- ) {
			$parts  = explode( '-', implode( '-', array_slice( $words, 0, $length ) ) );
			$others = $this->synonyms->of( $parts );
			if ( $others ) {
				return array( $length, new Term( $parts, $others ) );
			}
		}

		// A segmenter leaves a word that it does not know as single characters.
		$is_single = static fn ( array $word ): bool => $word['chunk'] === $next[0]['chunk']
			&& preg_match( '/^[' . Fold::UNSPACED . ']$/u', $word['text'] )
			&& ! in_array( $word['text'], self::FILLERS, true );
		$length    = 0;
		while (
			isset( $next[ $length ] )
			&& $is_single( $next[ $length ] )
			&& ! ( $length && $this->synonyms->of( array_slice( $words, $length, 2 ) ) )
		) {
			++$length;
		}
		return $length
			? array( $length, new Term( array_slice( $words, 0, $length ) ) )
			: array( 1, new Term( explode( '-', $words[0] ) ) );
	}
}
