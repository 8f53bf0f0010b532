<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Catalog;

use WC_Product;
use WC_Product_Variation;
use WebMCPLab\Base\Failure;
use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Base\Url;
use WebMCPLab\Visitor\Access;

/** Whether a tool may put a product in the cart for this shopper, going by what its page shows. */
final class Purchase {
	public const LEFT_TO_PAGE = 'webmcp_lab_use_product_page';

	private const MESSAGES = array(
		'external_product' => 'This product is sold on another site. Give the shopper externalUrl.',
		'out_of_stock'     => '%s is out of stock, so nothing was added. Tell the shopper, and offer something else.',
		'not_purchasable'  => '%s is not for sale online, so nothing was added. Its page may say more.',
		'use_product_page' => 'This product is bought on its own page, so nothing was added. Send the shopper to url.',
		'price_hidden'     => 'The shop shows this shopper no price for this product, so nothing was added. '
			. 'Its page may say how to buy it, such as by logging in.',
		'no_add_button'    => 'The shop shows this shopper no button to add this product, so nothing was added. '
			. 'Its page may say how to buy it.',
	);

	/**
	 * @param ?WC_Product $member The product, if the page is that of its group.
	 * @return ?Failure Null if the page offers it to this visitor.
	 */
	public static function refusal( Details $page, ?WC_Product $member = null ): ?Failure {
		$product = $member ?? $page->product;
		if ( '' !== $page->external_url() ) {
			return self::because( 'external_product', $product, array( 'externalUrl' => $page->external_url() ) );
		}
		if ( $product->is_type( 'grouped' ) ) {
			$message = 'This is a group of products. Ask which of its children the shopper wants, '
				. 'and add each by its own id.';
			return new Failure( 'needs_input', 'grouped_product', $message, $page->parts->describe() );
		}
		$is_unpriced = $member
			? in_array( $member->get_id(), $page->unpriced_ids(), true )
			: isset( $page->hit->quote()['priceHidden'] );
		$has_button  = $member ? $page->sale->offers_member( $member->get_id() ) : $page->sale->button;
		$causes      = array(
			'out_of_stock'     => Access::is_sold_out( $product ),
			'use_product_page' => self::is_left_to_page( $product ),
			'price_hidden'     => $is_unpriced,
			'not_purchasable'  => ! $has_button && ! $product->is_purchasable() && ! $product->is_type( 'external' ),
			'no_add_button'    => ! $has_button,
		);
		$cause       = array_key_first( array_filter( $causes ) );
		return $cause ? self::because( $cause, $product ) : null;
	}

	/**
	 * @param key-of<self::MESSAGES> $code
	 * @param WC_Product             $item    A product or a variation.
	 * @param array<string, string>  $details
	 */
	public static function because( string $code, WC_Product $item, array $details = array() ): Failure {
		// A shop that hides what is sold out must not have its name given away.
		$is_secret = 'out_of_stock' === $code && Access::hides_sold_out();
		$name      = $is_secret ? 'This item' : '"' . Plain::line( $item->get_name() ) . '"';
		$url       = Url::readable( self::product_of( $item )->get_permalink() );
		$details  += 'out_of_stock' === $code ? array() : compact( 'url' );
		return new Failure( 'refused', $code, sprintf( self::MESSAGES[ $code ], $name ), $details );
	}

	public static function is_left_to_page( WC_Product $item ): bool {
		if ( ! has_filter( self::LEFT_TO_PAGE ) ) {
			return false;
		}
		/**
		 * Leaves a product to its own page: the tools give its address in place of a price, and do not add it.
		 *
		 * @param bool       $use_page
		 * @param WC_Product $product  For a variation, its parent.
		 */
		return (bool) apply_filters( 'webmcp_lab_use_product_page', false, self::product_of( $item ) );
	}

	private static function product_of( WC_Product $item ): WC_Product {
		$parent = $item instanceof WC_Product_Variation ? wc_get_product( $item->get_parent_id() ) : null;
		return $parent ? $parent : $item;
	}
}
