<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Catalog;

/** One thing with a price: a simple product, a variation, or a member of a group. */
final class Offer {
	public int $id;
	public string $sku       = '';
	public bool $in_stock    = false;
	public string $tax_class = '';
	/** The price in WooCommerce's lookup table. Null where that cannot be relied on. */
	public ?float $stored_price = null;
	/** The price that the shopper sees, once Pricer has set it. Null if it has none. */
	public ?float $price = null;
	/** @var array<string, string> Stored values by attribute key. An attribute left out is "any". */
	public array $options = array();

	public function __construct( int $id ) {
		$this->id = $id;
	}

	public function is_buyable(): bool {
		return $this->in_stock && null !== $this->price;
	}

	/** @param string[] $values */
	public function allows( string $attribute_key, array $values ): bool {
		return ! isset( $this->options[ $attribute_key ] ) || in_array( $this->options[ $attribute_key ], $values, true );
	}
}
