<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Cart;

use WC_Product;
use WebMCPLab\Base\Failure;
use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Base\Url;
use WebMCPLab\Shop\Catalog\Details;
use WebMCPLab\Shop\Catalog\ListingReader;
use WebMCPLab\Shop\Catalog\Purchase;
use WebMCPLab\Shop\Fields\Entry;
use WebMCPLab\Shop\Fields\ProductForm;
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
	 */
	public function __construct( int $id, int $variation_id, array $options ) {
		$this->product = Access::product( $id );
		$this->item    = $this->product;
		$this->require_own_cart_line();
		if ( $id !== $this->product->get_id() && ! $variation_id ) {
			$variation_id = $id;
		}
		// Nothing is asked of a shopper who cannot buy the product at all.
		Purchase::require_allowed( $this->product );

		$this->entry        = ProductForm::of( $this->product )->fill( $options );
		$this->fills_fields = $this->entry->other_options !== $options;
		if ( $variation_id || $this->entry->other_options || $this->product instanceof \WC_Product_Variable ) {
			$this->choose_variation( $variation_id );
		}
		$this->require_buyable();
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
		return $this->refusal(
			$attempt->code( 'not_added' ),
			"{$attempt->reason()} Nothing was added. Tell the shopper why; the product's page is at url."
		);
	}

	private function choose_variation( int $variation_id ): void {
		try {
			$chooser = new Chooser( ListingReader::whole( $this->product->get_id() ), $this->entry->other_options );
			$offer   = $chooser->choose_offer( $variation_id );
		} catch ( Failure $failure ) {
			throw $this->entry->add_questions_to( $failure );
		}
		$variation = $offer->id === $this->product->get_id() ? null : wc_get_product( $offer->id );
		if ( $variation ) {
			$this->item = $variation;
			Purchase::require_allowed( $variation );
		}
		foreach ( array_diff_key( $chooser->chosen, $offer->options ) as $key => $value ) {
			$this->open_values[ "attribute_$key" ] = $value;
		}
	}

	private function require_own_cart_line(): void {
		$describe = fn (): array => Details::page( $this->product->get_id(), 1 )['product'];
		if ( $this->product instanceof \WC_Product_External ) {
			throw $this->refusal(
				'external_product',
				'This product is sold on another site. Give the shopper externalUrl.',
				array( 'externalUrl' => $describe()['externalUrl'] ?? null )
			);
		}
		if ( $this->product instanceof \WC_Product_Grouped ) {
			throw new Failure(
				'needs_input',
				'grouped_product',
				'This is a group of products. Ask which of its children the shopper wants, and add each by its own id.',
				array( 'children' => $describe()['children'] ?? array() )
			);
		}
		if ( ! $this->product->is_in_stock() ) {
			$this->require_buyable();
		}
	}

	private function require_buyable(): void {
		$name = Plain::line( $this->item->get_name() );
		if ( ! $this->item->is_in_stock() ) {
			// A shop that hides what is sold out must not have its name given away.
			$subject = Access::hides_sold_out() ? 'This item' : "\"$name\"";
			$message = "$subject is out of stock, so nothing was added. Tell the shopper, and offer something else.";
			throw new Failure( 'refused', 'out_of_stock', $message );
		}
		if ( ! $this->item->is_purchasable() ) {
			$message = "\"$name\" is not for sale online, so nothing was added. Its page may say more.";
			throw $this->refusal( 'not_purchasable', $message );
		}
	}

	/** @param array<string, ?string> $details */
	private function refusal( string $code, string $message, array $details = array() ): Failure {
		$details['url'] = Url::readable( $this->product->get_permalink() );
		return new Failure( 'refused', $code, $message, $details );
	}
}
