<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Catalog;

use WC_Product;
use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Visitor\Access;
use WebMCPLab\Visitor\PageText;

/**
 * A product's priced offers: its variations, the members of a group, or the product itself.
 *
 * @phpstan-type Part array{variationId?: int, options?: object, except?: object[], id?: int, name?: string,
 *                          price: ?float, inStock: bool, priceHidden?: true, availability?: string}
 */
final class Parts {
	private const PER_PAGE = 10;

	/** @var Offer[] Those that the page offers, in its order. */
	public array $offers;
	private Listing $listing;
	private int $page;

	public function __construct( Listing $listing, int $page ) {
		$this->listing = $listing;
		$this->page    = $page;
		$this->price( new Pricer() );
		if ( ! Pricer::confirm( $this->on_page() ) ) {
			$this->price( new Pricer( true ) );
		}
	}

	/** The offers that the product's price is quoted from. */
	public function hit(): Hit {
		$offered         = clone $this->listing;
		$offered->offers = $this->offers;
		$hit             = new Hit( $offered );
		$hit->offers     = Overlaps::resolved( $offered );
		$hit->prefer_buyable();
		return $hit;
	}

	public function count(): int {
		return $this->listing->variable || 'grouped' === $this->listing->type ? count( $this->offers ) : 0;
	}

	public function page_count(): int {
		return (int) ceil( $this->count() / self::PER_PAGE );
	}

	/** @return array{choices?: list<array{name: string, values: string[]}>, variations?: Part[], children?: Part[]} */
	public function describe(): array {
		if ( ! $this->listing->variable ) {
			return array_filter(
				array( 'children' => $this->count() ? array_map( array( $this, 'child' ), $this->on_page() ) : null )
			);
		}
		$width   = count( $this->listing->choices() );
		$has_any = array_filter( $this->offers, static fn ( Offer $offer ): bool => count( $offer->options ) < $width );
		$rivals  = array_combine(
			array_column( $this->listing->offers, 'id' ),
			Overlaps::earlier_rivals( $this->listing )
		);
		return array_filter(
			array(
				// Where one page shows it all, the list of choices would only repeat the variations.
				'choices'    => $has_any || $this->page_count() > 1
					? array_values( $this->listing->choices_among( $this->offers ) )
					: null,
				'variations' => array_map(
					fn ( Offer $offer ): array => $this->variation( $offer, $rivals[ $offer->id ] ?? array() ),
					$this->on_page()
				),
			)
		);
	}

	/** The shop's own words, such as "Available on backorder". */
	public static function availability( WC_Product $item ): string {
		return Plain::line( (string) $item->get_availability()['availability'] );
	}

	private function price( Pricer $pricer ): void {
		$hit = new Hit( $this->listing );
		$pricer->price( array( $hit ) );
		if ( $this->listing->variable ) {
			$hides = Access::hides_sold_out();
			$hit->keep( static fn ( Offer $offer ): bool => $offer->is_priced() && ( $offer->in_stock || ! $hides ) );
		}
		$this->offers = array_values( $hit->offers );
	}

	/** @return Offer[] A single page comes with every call, so that the browser knows what room it leaves. */
	private function on_page(): array {
		$skipped = $this->page_count() > 1 ? ( $this->page - 1 ) * self::PER_PAGE : 0;
		return array_slice( $this->offers, $skipped, self::PER_PAGE );
	}

	/**
	 * @param Offer[] $rivals
	 * @return Part
	 */
	private function variation( Offer $offer, array $rivals ): array {
		$labels = fn ( Offer $of ): object => (object) $this->listing->labels_of( $of );
		return array(
			'variationId' => $offer->id,
			'options'     => $labels( $offer ),
		) + array_filter( array( 'except' => array_map( $labels, array_slice( $rivals, 0, self::PER_PAGE ) ) ) )
			+ self::state( $offer );
	}

	/** @return Part */
	private function child( Offer $offer ): array {
		$post = get_post( $offer->id );
		return array(
			'id'   => $offer->id,
			'name' => $post ? PageText::title( $post ) : '',
		) + self::state( $offer );
	}

	/** @return Part */
	private static function state( Offer $offer ): array {
		$item = $offer->in_stock ? wc_get_product( $offer->id ) : null;
		return array(
			'price'   => $offer->price,
			'inStock' => $offer->in_stock,
		) + array_filter(
			array(
				'priceHidden'  => $offer->price_hidden,
				'availability' => $item ? self::availability( $item ) : '',
			)
		);
	}
}
