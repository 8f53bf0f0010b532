<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Cart;

use WC_Product;
use WebMCPLab\Base\Failure;
use WebMCPLab\Base\Url;
use WebMCPLab\Shop\Catalog\ListingReader;
use WebMCPLab\Shop\Catalog\Purchase;
use WebMCPLab\Shop\Fields\Entry;
use WebMCPLab\Visitor\Access;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- They are caught, and never printed as HTML.

/**
 * The one buyable item that an add means, with the values for its product's own fields.
 *
 * @phpstan-import-type Option from Arguments
 * @phpstan-import-type CartItem from Lines
 */
final class Selection {
	/** The simple product or the variation. */
	public WC_Product $item;
	private WC_Product $product;
	private Entry $entry;
	private bool $fills_fields;
	/** @var array<string, string> Stored values of the variation's "any" attributes, by their names in a form. */
	private array $open_values = array();

	/**
	 * Throws a Failure unless the shopper could add exactly this on the product's page.
	 *
	 * @param int      $id A product's, or a variation's.
	 * @param Option[] $options
	 * @param mixed    $given   What the browser got from the product's page.
	 */
	public function __construct( int $id, int $variation_id, array $options, $given ) {
		$this->product = Access::product( $id );
		$this->item    = $this->product;
		if ( $id !== $this->product->get_id() && ! $variation_id ) {
			$variation_id = $id;
		}

		// Nothing is asked of a shopper who cannot buy the product at all.
		$pass = new Pass( $this->product, $given );
		$this->refuse_if( 'out_of_stock', Access::is_sold_out( $this->product ) );
		$this->refuse_if( 'use_product_page', Purchase::is_left_to_page( $this->product ) );

		$this->entry        = $pass->form->fill( $options );
		$this->fills_fields = $this->entry->other_options !== $options;
		if ( $variation_id || $this->entry->other_options || $this->product instanceof \WC_Product_Variable ) {
			$this->choose_variation( $variation_id );
		}
		$this->refuse_if( 'price_hidden', in_array( $this->item->get_id(), $pass->unpriced_ids, true ) );
		$this->refuse_if( 'out_of_stock', ! $this->item->is_in_stock() );
		$this->refuse_if( 'not_purchasable', ! $this->item->is_purchasable() );
		$this->entry->require_complete();
	}

	/**
	 * WooCommerce fills in the variation's own values, and would not always recognise them if sent.
	 *
	 * @return array<array{attribute: string, value: string}>
	 */
	public function store_api_variation(): array {
		return array_map(
			static fn ( string $attribute, string $value ): array => compact( 'attribute', 'value' ),
			array_keys( $this->open_values ),
			$this->open_values
		);
	}

	/** @return ?CartItem The line that this item would be added to, where that is known beforehand. */
	public function cart_line(): ?array {
		$variation_id = $this->item === $this->product ? 0 : $this->item->get_id();
		$values       = $variation_id
			? $this->open_values + wc_get_product_variation_attributes( $variation_id )
			: array();
		ksort( $values );
		$key = Contents::cart()->generate_cart_id( $this->product->get_id(), $variation_id, $values );
		return $this->fills_fields ? null : Contents::items()[ $key ] ?? null;
	}

	/**
	 * Runs the add as if the page's form had been sent.
	 *
	 * @param int|float $quantity
	 */
	public function submit( $quantity, callable $add ): Attempt {
		$attempt = new Attempt( fn () => $this->entry->submit( $this->item, $quantity, $this->open_values, $add ) );
		if ( $attempt->accepted ) {
			$this->entry->require_kept( fn (): string => Lines::plugins_text( $this->product->get_id() ) );
		}
		return $attempt;
	}

	public function refusal_by_shop( Attempt $attempt ): Failure {
		return new Failure(
			'refused',
			$attempt->code( 'not_added' ),
			"{$attempt->reason()} Nothing was added. Tell the shopper why; the product's page is at url.",
			array( 'url' => Url::readable( $this->product->get_permalink() ) )
		);
	}

	private function choose_variation( int $variation_id ): void {
		try {
			$chooser = new Chooser( ListingReader::whole( $this->product->get_id() ), $this->entry->other_options );
			$offer   = $chooser->choose_offer( $variation_id );
		} catch ( Failure $failure ) {
			throw $this->entry->add_questions_to( $failure );
		}
		$variation  = $offer->id === $this->product->get_id() ? null : wc_get_product( $offer->id );
		$this->item = $variation ? $variation : $this->item;
		foreach ( array_diff_key( $chooser->chosen, $offer->options ) as $key => $value ) {
			$this->open_values[ "attribute_$key" ] = $value;
		}
	}

	/** @param 'out_of_stock'|'use_product_page'|'price_hidden'|'not_purchasable' $code */
	private function refuse_if( string $code, bool $holds ): void {
		if ( $holds ) {
			throw Purchase::because( $code, $this->item );
		}
	}
}
