<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Search;

use WebMCPLab\Shop\Catalog\Categories;
use WebMCPLab\Shop\Catalog\Pricer;
use WebMCPLab\Shop\Catalog\Vocabulary;

/** What the shop does have when a search finds nothing, so that an agent need not guess again. */
final class Alternatives {
	private const MOST_LABELS = 15;

	/** @return array<string, mixed> */
	public static function for_criteria( Criteria $criteria ): array {
		$categories = new Categories();
		$names      = array( 'categories' => array_slice( $categories->names(), 0, self::MOST_LABELS ) );
		if ( null !== $criteria->category && ! $categories->meant_by( $criteria->category ) ) {
			return array( 'unknownCategory' => true ) + $names;
		}

		$dropped = array();
		foreach ( $criteria->loosened() as $name => $looser ) {
			$dropped[] = $name;
			$found     = self::survey( $looser );
			if ( $found['total'] ) {
				return array( 'without' => $dropped ) + $found;
			}
		}
		return $names;
	}

	/** @return array{total: int, cheapest: ?float, colors: string[], sizes: string[]} */
	private static function survey( Criteria $criteria ): array {
		$total    = 0;
		$cheapest = INF;
		$labels   = array(
			Vocabulary::COLOR => array(),
			Vocabulary::SIZE  => array(),
		);
		foreach ( Search::hits( $criteria, new Pricer() ) as $hit ) {
			++$total;
			$cheapest = min( $cheapest, $hit->cheapest()->price ?? INF );
			$offered  = $hit->listing->choices_among( $hit->offers );
			foreach ( $hit->listing->attributes as $key => $attribute ) {
				if ( $attribute->kind ) {
					$labels[ $attribute->kind ] = array_slice( array_unique( array_merge( $labels[ $attribute->kind ], $offered[ $key ]['values'] ?? $attribute->values ) ), 0, self::MOST_LABELS );
				}
			}
		}
		return array(
			'total'    => $total,
			'cheapest' => is_finite( $cheapest ) ? $cheapest : null,
			'colors'   => array_values( $labels[ Vocabulary::COLOR ] ),
			'sizes'    => array_values( $labels[ Vocabulary::SIZE ] ),
		);
	}
}
