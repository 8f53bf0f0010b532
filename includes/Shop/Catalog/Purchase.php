<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Catalog;

use WC_Product;
use WC_Product_Variation;
use WebMCPLab\Base\Failure;
use WebMCPLab\Base\Url;
use WebMCPLab\Visitor\Access;
use WebMCPLab\Visitor\PageView;

/** Whether a tool may put a product in the cart for this shopper, going by what its page shows. */
final class Purchase {
	public const LEFT_TO_PAGE = 'webmcp_lab_use_product_page';

	/** @param WC_Product $item A product or a variation. */
	public static function require_allowed( WC_Product $item ): void {
		$id      = self::product_of( $item )->get_id();
		$details = array( 'url' => Url::readable( (string) get_permalink( $id ) ) );
		if ( self::is_left_to_page( $item ) ) {
			$message = 'This product is bought on its own page, so nothing was added. Send the shopper to url.';
			throw new Failure( 'refused', 'use_product_page', $message, $details );
		}
		$post   = get_post( $id );
		$hidden = static fn (): bool => LivePrices::plugins_change_display() && ( new PagePrice() )->is_hidden( $item );
		$answer = $post ? PageView::visit( $post, $hidden ) : null;
		if ( null === $answer ) {
			throw Access::product_not_found( $id );
		}
		if ( $answer ) {
			$message = 'The shop shows this shopper no price for this product, so nothing was added. '
				. 'Its page may say how to buy it, such as by logging in.';
			throw new Failure( 'refused', 'price_hidden', $message, $details );
		}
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
