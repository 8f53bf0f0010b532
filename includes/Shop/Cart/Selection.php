<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Cart;

use WC_Product;
use WebMCPLab\Base\Failure;
use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Base\Url;
use WebMCPLab\Shop\Catalog\Details;
use WebMCPLab\Shop\Catalog\ListingReader;
use WebMCPLab\Visitor\Access;

/** The one buyable item that an add means. */
final class Selection {
	public int $product_id;
	/** The simple product or the variation. */
	public WC_Product $item;
	/** @var array<string, string> Stored values by attribute key, for the variation's "any" attributes. */
	private array $open_values = array();

	/** @param array<array{name: string, value: string}> $options */
	public static function resolve( int $id, int $variation_id, array $options ): self {
		$product = Access::product( $id );
		self::require_own_cart_line( $product );
		if ( $id !== $product->get_id() && ! $variation_id ) {
			$variation_id = $id;
		}

		$selection             = new self();
		$selection->product_id = $product->get_id();
		$selection->item       = $product;
		if ( $variation_id || $options || $product instanceof \WC_Product_Variable ) {
			$chooser = new Chooser( ListingReader::whole( $product->get_id() ), $options );
			$offer   = $chooser->offer( $variation_id );
			$item    = wc_get_product( $offer->id );

			$selection->item        = $item ? $item : $product;
			$selection->open_values = array_diff_key( $chooser->chosen, $offer->options );
		}
		self::require_buyable( $selection->item, $product->get_id() );
		return $selection;
	}

	/** @param array<string, mixed> $details */
	public static function refusal( int $product_id, string $code, string $message, array $details = array() ): Failure {
		return new Failure( 'refused', $code, $message, $details + array( 'url' => Url::readable( (string) get_permalink( $product_id ) ) ) );
	}

	/**
	 * WooCommerce fills in the variation's own values, and would not always recognise them if sent.
	 *
	 * @return array<array{attribute: string, value: string}>
	 */
	public function store_api_variation(): array {
		$variation = array();
		foreach ( $this->open_values as $key => $value ) {
			$variation[] = array(
				'attribute' => "attribute_$key",
				'value'     => $value,
			);
		}
		return $variation;
	}

	/** @return array<string, mixed> The line that this item would be added to; empty if there is none. */
	public function cart_line(): array {
		$is_variation = $this->item->get_id() !== $this->product_id;
		$values       = $is_variation ? array_column( $this->store_api_variation(), 'value', 'attribute' ) + wc_get_product_variation_attributes( $this->item->get_id() ) : array();
		ksort( $values );
		$cart = Contents::cart();
		return $cart->get_cart_item( $cart->generate_cart_id( $this->product_id, $is_variation ? $this->item->get_id() : 0, $values ) );
	}

	private static function require_own_cart_line( WC_Product $product ): void {
		$id = $product->get_id();
		if ( $product instanceof \WC_Product_External ) {
			throw self::refusal( $id, 'external_product', 'This product is sold on another site. Give the shopper externalUrl.', array( 'externalUrl' => Details::page( $id, 1 )['product']['externalUrl'] ?? null ) );
		}
		if ( $product instanceof \WC_Product_Grouped ) {
			throw new Failure( 'needs_input', 'grouped_product', 'This is a group of products. Ask which of its children the shopper wants, and add each by its own id.', array( 'children' => Details::page( $id, 1 )['product']['children'] ?? array() ) );
		}
		if ( ! $product->is_in_stock() ) {
			self::require_buyable( $product, $id );
		}
	}

	private static function require_buyable( WC_Product $item, int $product_id ): void {
		$name = Plain::line( $item->get_name() );
		if ( ! $item->is_in_stock() ) {
			// A shop that hides what is sold out must not have its name given away.
			$subject = Access::hides_sold_out() ? 'This item' : "\"$name\"";
			throw new Failure( 'refused', 'out_of_stock', "$subject is out of stock, so nothing was added. Tell the shopper, and offer something else." );
		}
		if ( ! $item->is_purchasable() ) {
			throw self::refusal( $product_id, 'not_purchasable', "\"$name\" is not for sale online, so nothing was added. Its page may say more." );
		}
	}
}
