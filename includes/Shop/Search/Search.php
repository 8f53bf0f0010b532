<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Search;

use WebMCPLab\Shop\Catalog\Categories;
use WebMCPLab\Shop\Catalog\Hit;
use WebMCPLab\Shop\Catalog\Listing;
use WebMCPLab\Shop\Catalog\ListingReader;
use WebMCPLab\Shop\Catalog\Pricer;

/** Runs a product search, in batches, so that memory does not grow with the catalogue. */
final class Search {
	/** @return array{total: int, products: array<array<string, mixed>>} */
	public static function page( Criteria $criteria, Ranking $empty ): array {
		$ranking = self::rank( $criteria, clone $empty, new Pricer() );
		// If a price about to be shown proves the lookup table wrong, the table is not to be believed at all.
		if ( ! Pricer::ask( array_filter( array_column( $ranking->entries(), 'offer' ) ) ) ) {
			$ranking = self::rank( $criteria, clone $empty, new Pricer( true ) );
		}
		return array(
			'total'    => $ranking->total(),
			'products' => array_column( $ranking->entries(), 'row' ),
		);
	}

	/** @return \Generator<Hit> */
	public static function hits( Criteria $criteria, Pricer $pricer ): \Generator {
		$categories = new Categories();
		$matcher    = new Matcher( $criteria, $categories );
		$loader     = new ListingReader();
		foreach ( Candidates::batches( $criteria, $categories ) as $ids ) {
			$listings  = array_filter( $loader->listings( $ids ), array( $matcher, 'is_listed' ) );
			$undecided = array_filter( $listings, array( $matcher, 'needs_more_text' ) );
			$loader->add_attributes( $criteria->options() ? $listings : $undecided + array_filter( $listings, static fn ( Listing $listing ): bool => $listing->variable ) );

			$listings = array_filter( $listings, array( $matcher, 'has_options' ) );
			$loader->add_offers( $listings );
			$loader->add_descriptions( array_intersect_key( $undecided, $listings ) );

			$hits = array_filter( array_map( array( $matcher, 'match_words' ), $listings ) );
			$pricer->price( $hits );
			yield from array_filter( $hits, array( $matcher, 'match_prices' ) );
		}
	}

	private static function rank( Criteria $criteria, Ranking $ranking, Pricer $pricer ): Ranking {
		$keyword = $criteria->keyword;
		foreach ( self::hits( $criteria, $pricer ) as $hit ) {
			$ranking->add( $hit, $keyword && ( $keyword->equals( $hit->listing->name ) || $keyword->equals( $hit->listing->sku ) ) );
		}
		return $ranking;
	}
}
