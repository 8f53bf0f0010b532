<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Search;

use WC_Product_Simple;
use WC_Tax;
use WebMCPLab\Shop\Catalog\LivePrices;
use WebMCPLab\Shop\Catalog\ListingReader;

/** Between which factors a price in WooCommerce's lookup table becomes the price that this shopper is shown. */
final class PriceScale {
	private const SAMPLE = 1000000;

	public float $lowest;
	public float $highest;

	/** @param float[] $factors */
	private function __construct( array $factors ) {
		$this->lowest  = min( $factors ? $factors : array( 1.0 ) );
		$this->highest = max( $factors ? $factors : array( 1.0 ) );
	}

	/** Certain, where no plugin sets prices. */
	public static function of_taxes(): self {
		$factors = array( 1.0 );
		foreach ( wc_tax_enabled() ? array( '', ...WC_Tax::get_tax_class_slugs() ) : array() as $class ) {
			$sample = new WC_Product_Simple();
			$sample->set_tax_class( $class );
			$factors[] = (float) wc_get_price_to_display( $sample, array( 'price' => self::SAMPLE ) ) / self::SAMPLE;
		}
		return new self( $factors );
	}

	/**
	 * A guess from a few products, which leaves room for a discount on others.
	 *
	 * @param int[] $ids
	 * @return ?self Null if the shop hides a price. Choosing products by stored prices would then give those away.
	 */
	public static function of_sample( array $ids ): ?self {
		$reader   = new ListingReader();
		$listings = $reader->listings( $ids );
		$reader->add_attributes( $listings );
		$reader->add_offers( $listings );
		$offers = array_filter( array_map( static fn ( $listing ) => $listing->offers[0] ?? null, $listings ) );
		( new LivePrices() )->read( $offers );
		$factors = array();
		foreach ( $offers as $offer ) {
			if ( $offer->price_hidden ) {
				return null;
			}
			if ( $offer->price && $offer->stored_price ) {
				array_push( $factors, $offer->price / $offer->stored_price, $offer->price / $offer->stored_price / 2 );
			}
		}
		return new self( $factors );
	}
}
