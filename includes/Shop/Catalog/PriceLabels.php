<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Catalog;

/** Says what the prices in a result are in. */
final class PriceLabels {
	/** @return array{currency: string, taxIncluded?: bool} */
	public static function current(): array {
		$tax = array( 'taxIncluded' => 'incl' === get_option( 'woocommerce_tax_display_shop' ) );
		return array( 'currency' => get_woocommerce_currency() ) + ( wc_tax_enabled() ? $tax : array() );
	}
}
