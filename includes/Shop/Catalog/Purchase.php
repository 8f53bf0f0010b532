<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Catalog;

use WC_Product;
use WC_Product_Variation;
use WebMCPLab\Base\Failure;
use WebMCPLab\Base\PluginHooks;
use WebMCPLab\Base\Url;
use WebMCPLab\Visitor\PageGate;
use WebMCPLab\Visitor\PageView;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- They are caught, and never printed as HTML.

/** Whether a tool may put a product in the cart for this shopper, going by what its page shows. */
final class Purchase {
	public const LEFT_TO_PAGE = 'webmcp_lab_use_product_page';

	private const MESSAGES = array(
		'use_product_page' => 'This product is bought on its own page, so nothing was added. Send the shopper to url.',
		'price_hidden'     => 'The shop shows this shopper no price for this product, so nothing was added. '
			. 'Its page may say how to buy it, such as by logging in.',
		'no_add_button'    => 'The shop shows this shopper no button to add this product, so nothing was added. '
			. 'Its page may say how to buy it.',
	);

	/** @param WC_Product $item A product or a variation. */
	public static function require_allowed( WC_Product $item ): void {
		$product = self::product_of( $item );
		$refusal = self::is_left_to_page( $product ) ? 'use_product_page' : '';
		if ( '' === $refusal && self::may_meet_obstacle( $product ) ) {
			$refusal = PageView::visit_product( $product, static fn (): string => self::obstacle( $product, $item ) );
		}
		if ( '' !== $refusal ) {
			$details = array( 'url' => Url::readable( $product->get_permalink() ) );
			throw new Failure( 'refused', $refusal, self::MESSAGES[ $refusal ], $details );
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

	/** A plain shop is spared the visit to the page. */
	private static function may_meet_obstacle( WC_Product $product ): bool {
		return PageGate::may_withhold() || PluginHooks::exist( 'the_post' ) || LivePrices::plugins_change_display()
			|| ! PageLayout::is_usual( $product );
	}

	/** @return ''|'price_hidden'|'no_add_button' */
	private static function obstacle( WC_Product $product, WC_Product $item ): string {
		PageLayout::blank_undrawn_price();
		if ( LivePrices::plugins_change_display() && ( new PagePrice() )->is_hidden( $item ) ) {
			return 'price_hidden';
		}
		return PageLayout::draws_button( $product ) ? '' : 'no_add_button';
	}

	private static function product_of( WC_Product $item ): WC_Product {
		$parent = $item instanceof WC_Product_Variation ? wc_get_product( $item->get_parent_id() ) : null;
		return $parent ? $parent : $item;
	}
}
