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
		$terms  = array_slice( $keyword->terms, 0, self::MOST_TERMS );
		$failed = 1 === count( $terms )
			? $terms
			: array_filter( $terms, static fn ( Term $term ): bool => ! $finds( $keyword->reduced_to( $term ) ) );
		$term   = 1 === count( $failed ) ? reset( $failed ) : null;

		$this->failed_words = array_values( array_map( array( $keyword, 'typed_form' ), $failed ) );
		foreach ( $term ? self::guess_words( $term, $keyword, $source ) : array() as $word ) {
			$meant = $term ? $keyword->with_word_replaced( $term, $word ) : $keyword;
			if ( $meant->text !== $keyword->text && $finds( $meant ) ) {
				$this->meant = $meant;
				return;
			}
		}
	}

	/** @return string[] Words of titles first. Among those, the ones that begin as the typed word does. */
	private static function guess_words( Term $term, Keyword $keyword, Source $source ): array {
		$meanings = array();
		foreach ( Slips::of( $term ) as $word ) {
			// The text may have a plural for the shopper's singular, or the other way round.
			$meanings += array_fill_keys( array( $word, "{$word}s", Keyword::stem( $word ) ), $word );
		}
		$guesses = array();
		foreach ( $meanings ? self::find_places(
			array_map( 'strval', array_keys( $meanings ) ),
			$keyword,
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
	 * @return list<array{string, int}> Those that some post has, each with its place there.
	 */
	private static function find_places( array $words, Keyword $keyword, Source $source ): array {
		$known     = array_flip( $words );
		$found     = array();
		$unindexed = ( new Lookup( $source->post_types(), $keyword ) )->unindexed;
		foreach ( array_chunk( array_slice( $unindexed, 0, self::MOST_UNINDEXED ), 200 ) as $ids ) {
			foreach ( $source->read_keys( $ids ) as $keys ) {
				foreach ( array_intersect_key( $keys->places, $known ) as $word => $place ) {
					$found[ "$word $place" ] = array( (string) $word, $place );
				}
			}
			wp_cache_flush_runtime();
		}
		$sql = 'SELECT word, MIN(place) FROM ' . Table::name() . ' WHERE ' . Keys::is_one_of( $words )
			. ' GROUP BY word';
		foreach (
			Table::state()
			&& null !== Table::waiting_ids( 1 ) ? Database::rows( $sql ) : array() as list( $word, $place )
		) {
			$found[] = array( (string) $word, (int) $place );
		}
		return array_values( array_filter( $found, static fn ( array $entry ): bool => isset( $known[ $entry[0] ] ) ) );
	}
}
