<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Catalog;

use WebMCPLab\Base\Url;

/** A product that meets a search, with the offers that make it so. */
final class Hit {
	public Listing $listing;
	/** @var Offer[] */
	public array $offers;
	/** Whether a word of the keyword was found only in the description. */
	public bool $mention_only      = false;
	public int $words_not_in_title = 0;

	public function __construct( Listing $listing ) {
		$this->listing = $listing;
		$this->offers  = $listing->offers;
	}

	/**
	 * @param callable(Offer): bool $test
	 * @return bool Whether any offer is left.
	 */
	public function keep( callable $test ): bool {
		$this->offers = array_filter( $this->offers, $test );
		return (bool) $this->offers;
	}

	public function cheapest(): ?Offer {
		$cheapest = null;
		foreach ( $this->offers as $offer ) {
			if ( ! $cheapest || ( $offer->price ?? INF ) < ( $cheapest->price ?? INF ) ) {
				$cheapest = $offer;
			}
		}
		return $cheapest;
	}

	/**
	 * The price fields of a result.
	 *
	 * @return array{price: ?float, priceMax?: float, priceIsFrom?: bool, priceHidden?: true, useProductPage?: true,
	 *               url?: string, inStock: bool}
	 */
	public function quote(): array {
		$cheapest = $this->cheapest();
		$quote    = array( 'price' => $cheapest->price ?? null );
		if ( null !== $quote['price'] ) {
			$amounts = array_merge(
				array_column( $this->offers, 'price' ),
				array_column( $this->offers, 'price_max' )
			);
			$highest = (float) max( array( 0.0, ...array_filter( $amounts ) ) );
			$differs = $highest > $quote['price'];
			$quote  += $differs ? array( 'priceMax' => $highest ) : array();
			$is_from = $differs || array_filter( array_column( $this->offers, 'price_is_from' ) );
			$quote  += $is_from || $this->listing->variable ? array( 'priceIsFrom' => $is_from ) : array();
		} elseif ( array_filter( array_column( $this->offers, 'price_on_page' ) ) ) {
			$quote['useProductPage'] = true;
			$quote['url']            = Url::readable( (string) get_permalink( $this->listing->id ) );
		} elseif ( array_filter( array_column( $this->offers, 'price_hidden' ) ) ) {
			$quote['priceHidden'] = true;
		}
		return $quote + array( 'inStock' => $cheapest->in_stock ?? false );
	}

	/**
	 * Drops sold-out and unpriced offers, if that leaves any, so that the quoted price can be had.
	 *
	 * @return bool Whether any can be bought.
	 */
	public function prefer_buyable(): bool {
		$buyable      = array_filter( $this->offers, static fn ( Offer $offer ): bool => $offer->is_buyable() );
		$this->offers = $buyable ? $buyable : $this->offers;
		return (bool) $buyable;
	}
}
