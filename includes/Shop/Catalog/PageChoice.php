<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Catalog;

/** What is chosen in a product's form, or by the address that opens it. */
final class PageChoice {
	public ?Offer $offer = null;
	/** @var array<string, string> Stored values by attribute key. */
	private array $values = array();
	private Listing $listing;

	/**
	 * @param Offer[]               $offers Those that the page offers, in its order.
	 * @param array<string, string> $fields The form's `attribute_*` and `variation_id`.
	 */
	public function __construct( Listing $listing, array $offers, array $fields ) {
		$this->listing = $listing;
		$decoded       = array();
		foreach ( $fields as $name => $value ) {
			$decoded[ rawurldecode( (string) $name ) ] = $value;
		}
		foreach ( $listing->choices() as $key => $attribute ) {
			$said = rawurldecode( $decoded[ rawurldecode( "attribute_$key" ) ] ?? '' );
			foreach ( array_keys( $attribute->values ) as $value ) {
				if ( rawurldecode( (string) $value ) === $said ) {
					$this->values[ $key ] = (string) $value;
				}
			}
		}

		$id       = (int) ( $fields['variation_id'] ?? 0 );
		$complete = $this->values && count( $this->values ) === count( $listing->choices() );
		foreach ( $listing->variable ? $offers : array() as $offer ) {
			if ( $id ? $offer->id === $id : $complete && ! array_diff_assoc( $offer->options, $this->values ) ) {
				$this->offer  = $offer;
				$this->values = $offer->options + $this->values;
				break;
			}
		}
	}

	/** @return array{selectedVariationId?: int, selectedOptions?: array<string, string>, selectedPrice?: float} */
	public function describe(): array {
		$labels = array();
		foreach ( array_intersect_key( $this->listing->choices(), $this->values ) as $key => $attribute ) {
			$labels[ $attribute->label ] = $attribute->values[ $this->values[ $key ] ];
		}
		return array_filter(
			array(
				'selectedVariationId' => $this->offer->id ?? null,
				'selectedOptions'     => $labels ? $labels : null,
				'selectedPrice'       => $this->offer->price ?? null,
			),
			static fn ( $value ): bool => null !== $value
		);
	}
}
