<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Evals;

use WC_Shipping_Zones;
use WebMCPLab\Base\Text\Plain;

/** A way to ship and a way to pay, from the shop's settings, for tasks to ask about. */
final class Terms {
	/** @return ?array{rate: string, productId: int} */
	public static function shipping(): ?array {
		if (
			'yes' === get_option( 'woocommerce_shipping_cost_requires_address' )
			|| ! get_option( 'woocommerce_default_customer_address' )
		) {
			return null;
		}
		$destination = wc_get_base_location() + array( 'postcode' => '' );
		$methods     = WC_Shipping_Zones::get_zone_matching_package(
			compact( 'destination' )
		)->get_shipping_methods( true );
		$rates       = array_values( wp_list_filter( $methods, array( 'id' => 'flat_rate' ) ) );
		$ids         = $rates ? Shelves::cheapest_ids(
			"l.stock_status = 'instock' AND l.min_price = l.max_price AND l.`virtual` = 0"
		) : array();
		foreach ( Shelves::simple_among( $ids ) as $product ) {
			if ( $product->needs_shipping() && $product->supports( 'ajax_add_to_cart' ) ) {
				return array(
					'rate'      => Plain::line( $rates[ count( $rates ) - 1 ]->get_title() ),
					'productId' => $product->get_id(),
				);
			}
		}
		return null;
	}

	public static function payment_method(): ?string {
		$enabled = array_values(
			wp_list_filter( WC()->payment_gateways()->payment_gateways(), array( 'enabled' => 'yes' ) )
		);
		return $enabled ? Plain::line( (string) $enabled[0]->get_title() ) : null;
	}
}
