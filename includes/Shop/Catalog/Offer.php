<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Catalog;

/** One thing with a price: a simple product, a variation, or a member of a group. */
final class Offer {
	public int $id;
	/** @var string[] Its SKU and GTIN. */
	public array $codes      = array();
	public bool $in_stock    = false;
	public string $tax_class = '';
	/** The price in WooCommerce's lookup table. Null where that cannot be relied on. */
	public ?float $stored_price = null;
	/** The price that the shopper sees, once Pricer has set it. Null if there is none, or none may be given. */
	public ?float $price = null;
	/** The top of the range, where the page shows one for this offer alone. */
	public ?float $price_max = null;
	/** The page says that its price is the least that it may cost. */
	public bool $price_is_from = false;
	/** The struck-out price. Set only when the offer is read live. */
	public ?float $regular_price = null;
	public bool $on_sale         = false;
	/** Whether price and stock come from the product itself, not from the lookup table. */
	public bool $is_live = false;
	/** The page shows this shopper no price. */
	public bool $price_hidden = false;
	/** Only the page can tell the price. */
	public bool $price_on_page = false;
	/** @var array<string, string> Stored values by attribute key. An attribute left out is "any". */
	public array $options = array();

	public function __construct( int $id ) {
		$this->id = $id;
	}

	/** Whether the shop has a price for it, told or not. */
	public function is_priced(): bool {
		return null !== $this->price || $this->price_hidden || $this->price_on_page;
	}

	public function is_buyable(): bool {
		return $this->in_stock && $this->is_priced();
	}

	/** @param string[] $values */
	public function allows( string $attribute_key, array $values ): bool {
		return ! isset( $this->options[ $attribute_key ] )
			|| in_array( $this->options[ $attribute_key ], $values, true );
	}
}
