<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Search;

use WebMCPLab\Shop\Catalog\Categories;
use WebMCPLab\Shop\Catalog\Hit;
use WebMCPLab\Shop\Catalog\Pricer;
use WebMCPLab\Shop\Catalog\Vocabulary;
use WebMCPLab\Visitor\ShownWords;

/** What the shop does have when a search finds nothing, so that an agent need not guess again. */
final class Alternatives {
	private const MOST_LABELS = 15;

	/**
	 * @return array{categories: string[], unknownCategory?: true}
	 *     |array{without: string[], total: int, totalIs: string, cheapest: ?float, colors: string[], sizes: string[]}
	 */
	public static function for_criteria( Criteria $criteria ): array {
		$categories = new Categories();
		$names      = static fn (): array => array( 'categories' => $categories->largest_names( self::MOST_LABELS ) );
		if ( null !== $criteria->category && ! $categories->meant_by( $criteria->category ) ) {
			return array( 'unknownCategory' => true ) + $names();
		}

		$dropped = array();
		foreach ( $criteria->loosened() as $name => $looser ) {
			$dropped[] = $name;
			$found     = self::survey( $looser );
			if ( $found['total'] ) {
				return array( 'without' => $dropped ) + $found;
			}
		}
		return $names();
	}

	/**
	 * @param callable(Hit): void $note Is given at least the cheapest.
	 * @return array{total: int, totalIs: string}
	 */
	private static function count_hits( Criteria $criteria, callable $note ): array {
		$categories = new Categories();
		$is_bare    = ! $criteria->keyword && ! $criteria->options() && null === $criteria->category
			&& ! $criteria->on_sale;
		$candidates = $is_bare ? new Candidates( $criteria, $categories ) : null;
		// Counting a whole large catalogue is slow, and would tell an agent nothing.
		if ( $candidates && count( $candidates->any( Search::MOST_COUNTED + 1 ) ) > Search::MOST_COUNTED ) {
			$reader = new HitReader( new Matcher( $criteria, $categories, new ShownWords( array() ) ), new Pricer() );
			array_map( $note, iterator_to_array( $reader->read( $candidates->cheapest( self::MOST_LABELS ) ), false ) );
			return array(
				'total'   => Search::MOST_COUNTED,
				'totalIs' => 'over',
			);
		}
		$search = new Search( $criteria, new Ranking( new Order( 'price_asc' ), 1, 1 ), new Pricer(), $note );
		return array(
			'total'   => $search->total(),
			'totalIs' => $search->is_total_exact() ? '' : 'about',
		);
	}

	/** @return array{total: int, totalIs: string, cheapest: ?float, colors: string[], sizes: string[]} */
	private static function survey( Criteria $criteria ): array {
		$cheapest = INF;
		$labels   = array_fill_keys( array( Vocabulary::COLOR, Vocabulary::SIZE ), array() );
		$note     = static function ( Hit $hit ) use ( &$cheapest, &$labels ): void {
			$cheapest = min( $cheapest, $hit->cheapest()->price ?? INF );
			$offered  = $hit->listing->choices_among( $hit->offers );
			foreach ( $hit->listing->attributes as $key => $attribute ) {
				if ( $attribute->kind ) {
					$values                     = array_merge(
						$labels[ $attribute->kind ],
						$offered[ $key ]['values'] ?? $attribute->values
					);
					$labels[ $attribute->kind ] = array_slice( array_unique( $values ), 0, self::MOST_LABELS );
				}
			}
		};
		$count    = self::count_hits( $criteria, $note );
		return $count + array(
			'cheapest' => is_finite( $cheapest ) ? $cheapest : null,
			'colors'   => array_values( $labels[ Vocabulary::COLOR ] ),
			'sizes'    => array_values( $labels[ Vocabulary::SIZE ] ),
		);
	}
}
