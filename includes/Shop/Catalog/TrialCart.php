<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Catalog;

use WC_Product;
use WC_Product_Variation;
use WebMCPLab\Base\PluginHooks;

/** Finds what a cart would charge for one of an item. Only for requests whose session changes are discarded. */
final class TrialCart {
	private const HOOK = 'woocommerce_before_calculate_totals';

	/** With or without tax, as the shop's pages show it. */
	public static function unit_price( WC_Product $item ): float {
		$real = WC()->cart;
		if ( ! $real || ! PluginHooks::exist( self::HOOK ) ) {
			return (float) wc_get_price_to_display( $item );
		}
		$is_variation = $item instanceof WC_Product_Variation;
		$key          = md5( 'trial ' . $item->get_id() );
		$line         = array(
			'key'          => $key,
			'product_id'   => $is_variation ? $item->get_parent_id() : $item->get_id(),
			'variation_id' => $is_variation ? $item->get_id() : 0,
			'variation'    => $is_variation ? $item->get_variation_attributes() : array(),
			'quantity'     => 1,
			'data'         => clone $item,
		);
		// The shopper's cart is read from the session on first use, which must not be into the copy.
		$real->get_cart();
		WC()->cart = clone $real;
		WC()->cart->set_cart_contents( array( $key => $line ) );
		// Many plugins act only the first time that the hook runs.
		unset( $GLOBALS['wp_actions'][ self::HOOK ] );
		try {
			do_action( 'woocommerce_before_calculate_totals', WC()->cart );
			return (float) wc_get_price_to_display( WC()->cart->get_cart_item( $key )['data'] ?? $item );
		} finally {
			WC()->cart = $real;
		}
	}
}
