<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Catalog;

use WC_Product;
use WebMCPLab\Base\Database;
use WebMCPLab\Base\PluginHooks;

defined( 'ABSPATH' ) || exit;

/** Gives offers the price and stock of their product objects, and of their pages where plugins change those. */
final class LivePrices {
	private const DISPLAY_HOOKS = array(
		'woocommerce_get_price_html',
		'raw_woocommerce_price',
		'wc_price',
		'woocommerce_format_sale_price',
	);

	private const CORE_TYPES = array( 'simple', 'variable', 'variation', 'external', 'grouped' );

	private bool $reads_pages;
	private ?PagePrice $page_price = null;

	public function __construct() {
		$this->reads_pages = self::plugins_change_display();
	}

	public static function plugins_change_display(): bool {
		return DrawnPrices::exist() || PluginHooks::exist( ...self::DISPLAY_HOOKS );
	}

	/** @param Offer[] $offers */
	public function read( array $offers ): void {
		foreach ( array_chunk( array_column( $offers, 'id' ), Database::MOST_IDS ) as $ids ) {
			_prime_post_caches( $ids );
			// A variation reads its parent too.
			_prime_post_caches( array_filter( array_map( 'wp_get_post_parent_id', $ids ) ) );
		}
		foreach ( $offers as $offer ) {
			$item           = wc_get_product( $offer->id );
			$offer->is_live = true;
			if ( $item ) {
				$this->read_one( $item, $offer );
			} else {
				$offer->price    = null;
				$offer->in_stock = false;
			}
		}
	}

	private function read_one( WC_Product $item, Offer $offer ): void {
		$is_core              = in_array( $item->get_type(), self::CORE_TYPES, true );
		$reduced              = $item->is_on_sale() && is_numeric( $item->get_regular_price() );
		$offer->in_stock      = $item->is_in_stock();
		$offer->price         = is_numeric( $item->get_price() ) ? self::with_tax( $item, $item->get_price() ) : null;
		$offer->regular_price = $reduced ? self::with_tax( $item, $item->get_regular_price() ) : null;
		$offer->price_on_page = Purchase::is_left_to_page( $item );

		if ( ! $offer->price_on_page && ( $this->reads_pages || ! $is_core ) ) {
			( $this->page_price ??= new PagePrice() )->read( $item, $offer );
		}
		// Some plugins hide a price by emptying it.
		if ( null === $offer->price && ! $offer->price_on_page && is_numeric( $item->get_price( 'edit' ) ) ) {
			$offer->price_hidden = true;
		}
		// A bundle at 0 takes its price from the parts that the shopper picks.
		$offer->price_on_page = $offer->price_on_page || ( ! $is_core && 0.0 === $offer->price );
		if ( $offer->price_on_page ) {
			$offer->price     = null;
			$offer->price_max = null;
		}
		$offer->on_sale       = null !== $offer->price && (float) $offer->regular_price > $offer->price;
		$offer->regular_price = $offer->on_sale ? $offer->regular_price : null;
	}

	/** @param string|float $amount */
	private static function with_tax( WC_Product $item, $amount ): float {
		return round( (float) wc_get_price_to_display( $item, array( 'price' => $amount ) ), wc_get_price_decimals() );
	}
}
