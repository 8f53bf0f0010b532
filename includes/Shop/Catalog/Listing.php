<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Catalog;

/** What a search needs to know of one product. Far lighter than a WC_Product. */
final class Listing {
	public int $id;
	public string $name;
	/** The title before any plugin has changed it. */
	public string $stored_name;
	public string $sku;
	/** @var string[] Its SKU and GTIN. */
	public array $codes;
	public string $date;
	public int $sales;
	public float $rating;
	public int $rating_count;
	public bool $taxable;
	public string $type   = 'simple';
	public bool $variable = false;
	/** @var array<string, array<int|string, string>> Term names by taxonomy and slug. */
	public array $terms = array();
	/** @var array<string, Attribute> By the key that variations use. */
	public array $attributes = array();
	/** @var Offer[] In the order in which the product's page tries them. */
	public array $offers = array();


	/** @return array<string, Attribute> */
	public function choices(): array {
		return $this->variable
			? array_filter( $this->attributes, static fn ( Attribute $attribute ): bool => $attribute->varies )
			: array();
	}

	/**
	 * A shop may call its colours anything, so attributes of no known kind stand in.
	 *
	 * @return array<string, Attribute>
	 */
	public function attributes_for( string $kind ): array {
		$named = array_filter(
			$this->attributes,
			static fn ( Attribute $attribute ): bool => $kind === $attribute->kind
		);
		return $named
			? $named
			: array_filter( $this->attributes, static fn ( Attribute $attribute ): bool => null === $attribute->kind );
	}

	/** @return array<string, string> Value labels by attribute label. */
	public function labels_of( Offer $offer ): array {
		$labels = array();
		foreach ( $this->choices() as $key => $attribute ) {
			$labels[ $attribute->label ] = isset( $offer->options[ $key ] )
				? $attribute->values[ $offer->options[ $key ] ]
				: 'any';
		}
		return $labels;
	}

	/**
	 * The values that these offers come in, for each attribute that is to be chosen.
	 *
	 * @param Offer[] $offers
	 * @return array<string, array{name: string, values: string[]}>
	 */
	public function choices_among( array $offers ): array {
		$choices = array();
		foreach ( $this->choices() as $key => $attribute ) {
			$used            = array_flip(
				array_map( static fn ( Offer $offer ): string => $offer->options[ $key ] ?? '', $offers )
			);
			$choices[ $key ] = array(
				'name'   => $attribute->label,
				'values' => array_values(
					isset( $used[''] ) ? $attribute->values : array_intersect_key( $attribute->values, $used )
				),
			);
		}
		return $choices;
	}
}
