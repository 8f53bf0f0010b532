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
	public bool $mention_only = false;
	/** Whether it has a word of the keyword only in its pieces. */
	public bool $is_loose = false;
	/** Whether the keyword is its very SKU. */
	public bool $is_coded          = false;
	public int $words_not_in_title = 0;
	/** @var array<string, string> The one value that the search accepts, by attribute key. */
	public array $asked_options = array();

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

	/** @return array{variationId?: int, options?: array<string, string>} What an add takes, if one is left. */
	public function only_variation(): array {
		$offer = $this->listing->variable && 1 === count( $this->offers ) ? clone reset( $this->offers ) : null;
		if ( ! $offer || ! $offer->is_buyable() ) {
			return array();
		}
		$offer->options += $this->asked_options;
		return array(
			'variationId' => $offer->id,
			'options'     => $this->listing->labels_of( $offer ),
		);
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
	 * @param bool $is_each_told Whether each offer's own price is given too, and not only the range.
	 * @return array<int, float> By offer, the most that it is said to cost. One that is only "from" has none.
	 */
	public function quoted_prices( bool $is_each_told = false ): array {
		$prices = array();
		foreach ( $this->offers as $offer ) {
			if ( null !== $offer->price && ( ! $offer->price_is_from || $offer->price_max ) ) {
				$prices[ $offer->id ] = $offer->price_max ?? $offer->price;
			}
		}
		return $is_each_told || ! $prices ? $prices : array_fill_keys( array_keys( $prices ), max( $prices ) );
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
