<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Search;

use WebMCPLab\Shop\Catalog\Hit;
use WebMCPLab\Shop\Catalog\Listing;
use WebMCPLab\Shop\Catalog\ListingReader;
use WebMCPLab\Shop\Catalog\Pricer;
use WebMCPLab\Visitor\Listed;

/** Reads candidates and keeps those that meet a search, in batches, so that memory does not grow with their number. */
final class HitReader {
	private const BATCH = 80;

	/** Whether it stopped at the most prices that one search reads live. */
	public bool $ran_out = false;

	/** Whether what follows cannot reach the page. A hit by its title is then only counted. */
	public bool $only_counts = false;
	public int $counted      = 0;

	private Matcher $matcher;
	private Pricer $pricer;
	private ListingReader $reader;
	private int $unflushed = 0;

	public function __construct( Matcher $matcher, Pricer $pricer ) {
		$this->matcher = $matcher;
		$this->pricer  = $pricer;
		$this->reader  = new ListingReader();
	}

	/**
	 * @param int[] $ids
	 * @return \Generator<Hit>
	 */
	public function read( array $ids ): \Generator {
		foreach ( array_chunk( $ids, self::BATCH ) as $batch ) {
			$this->ran_out = $this->pricer->has_read_its_most();
			if ( $this->ran_out ) {
				return;
			}
			if ( $this->unflushed >= self::BATCH ) {
				$this->unflushed = 0;
				wp_cache_flush_runtime();
			}
			$this->unflushed += count( $batch );
			yield from $this->read_batch( Listed::keep( $batch, array( 'product' ) ) );
		}
	}

	/**
	 * @param int[] $ids
	 * @return Hit[]
	 */
	private function read_batch( array $ids ): array {
		$matcher   = $this->matcher;
		$listings  = array_filter( $this->reader->listings( $ids ), array( $matcher, 'is_listed' ) );
		$undecided = array_filter( $listings, array( $matcher, 'needs_more_text' ) );
		if ( $this->only_counts ) {
			$sure           = array_filter(
				array_diff_key( $listings, $undecided ),
				array( $matcher, 'needs_no_offers' )
			);
			$listings       = array_diff_key( $listings, $sure );
			$this->counted += count( $sure );
		}
		$variable = array_filter( $listings, static fn ( Listing $listing ): bool => $listing->variable );
		$this->reader->add_attributes( $matcher->asks_for_options() ? $listings : $undecided + $variable );
		$listings = array_filter( $listings, array( $matcher, 'has_options' ) );
		$this->reader->add_offers( $listings );
		$matcher->shown->expect( array_keys( array_intersect_key( $undecided, $listings ) ) );
		$hits = array_filter( array_map( array( $matcher, 'match_words' ), $listings ) );
		$this->pricer->price( $hits );
		return array_filter( $hits, array( $matcher, 'match_prices' ) );
	}
}
