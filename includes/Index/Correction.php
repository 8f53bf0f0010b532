<?php
declare( strict_types=1 );

namespace WebMCPLab\Index;

use WebMCPLab\Base\Database;
use WebMCPLab\Base\Text\Keyword;
use WebMCPLab\Base\Text\Slips;
use WebMCPLab\Base\Text\Term;

/** For a keyword that finds nothing: which of its words are to blame, and what may have been meant. */
final class Correction {
	private const MOST_TERMS     = 6;
	private const MOST_GUESSES   = 4;
	private const MOST_UNINDEXED = 3000;

	/** @var string[] The words that nothing has, as they were typed. */
	public array $failed_words = array();
	/** The keyword with one slip mended, if that finds something. */
	public ?Keyword $meant = null;

	/** @param callable(Keyword): bool $finds Runs the real search, so that no hidden word is given away. */
	public function __construct( Keyword $keyword, Source $source, callable $finds ) {
		$unindexed = new Unindexed( Lookup::is_published( $source->post_types() ) );
		// A word that was not looked for everywhere is not to blame.
		$terms  = $unindexed->is_too_much_to_read ? array() : array_slice( $keyword->terms, 0, self::MOST_TERMS );
		$failed = 1 === count( $terms )
			? $terms
			: array_filter( $terms, static fn ( Term $term ): bool => ! $finds( $keyword->reduced_to( $term ) ) );
		$term   = 1 === count( $failed ) ? reset( $failed ) : null;

		$this->failed_words = array_values( array_map( array( $keyword, 'typed_form' ), $failed ) );
		foreach ( $term ? self::guess_words( $term, $unindexed->ids, $source ) : array() as $word ) {
			$meant = $term ? $keyword->with_word_replaced( $term, $word ) : $keyword;
			if ( $meant->text !== $keyword->text && $finds( $meant ) ) {
				$this->meant = $meant;
				return;
			}
		}
	}

	/**
	 * @param int[] $unindexed
	 * @return string[] Words of titles first. Among those, the ones that begin as the typed word does.
	 */
	private static function guess_words( Term $term, array $unindexed, Source $source ): array {
		$meanings = array();
		foreach ( Slips::of( $term ) as $word ) {
			// The text may have a plural for the shopper's singular, or the other way round.
			$meanings += array_fill_keys( array( $word, "{$word}s", Keyword::stem( $word ) ), $word );
		}
		$guesses = array();
		foreach ( $meanings ? self::find_places(
			array_map( 'strval', array_keys( $meanings ) ),
			$unindexed,
			$source
		) : array() as list( $word, $place ) ) {
			$word      = in_array( $word, $meanings, true ) ? $word : $meanings[ $word ];
			$guesses[] = array(
				$place,
				mb_substr( $word, 0, 1 ) !== mb_substr( $term->word, 0, 1 ),
				-mb_strlen( $word ),
				$word,
			);
		}
		sort( $guesses );
		return array_slice( array_unique( array_column( $guesses, 3 ) ), 0, self::MOST_GUESSES );
	}

	/**
	 * @param string[] $words
	 * @param int[] $unindexed
	 * @return list<array{string, int}> Those that some post has, each with its place there.
	 */
	private static function find_places( array $words, array $unindexed, Source $source ): array {
		$known = array_flip( $words );
		$found = array();

		foreach ( array_chunk( array_slice( $unindexed, 0, self::MOST_UNINDEXED ), 200 ) as $ids ) {
			foreach ( $source->read(
				$ids,
				isset( $unindexed[100] ) ? Document::STORED : Document::WHOLE
			) as $document ) {
				$keys = new Keys( $document );
				foreach ( array_intersect_key( $keys->places + $keys->striped_words, $known ) as $word => $place ) {
					$found[ "$word $place" ] = array( (string) $word, $place );
				}
			}
			wp_cache_flush_runtime();
		}
		foreach ( Table::state() && null !== Table::waiting_ids( 1 ) ? array_chunk( $words, 300 ) : array() as $some ) {
			$sql = 'SELECT word, MIN(place) FROM ' . Table::name()
				. ' WHERE ' . KeyTests::is_one_of( ...$some ) . ' GROUP BY word';
			foreach ( Database::rows( $sql ) as list( $word, $place ) ) {
				$found[] = array( (string) $word, (int) $place );
			}
		}
		return array_values( array_filter( $found, static fn ( array $entry ): bool => isset( $known[ $entry[0] ] ) ) );
	}
}
