<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Catalog;

use WC_Product_Simple;
use WebMCPLab\Base\PluginHooks;

/**
 * Gives offers the price and stock that the shopper sees.
 *
 * Reading each product live is always right but slow. Many offers are therefore priced from
 * the lookup table, unless something is known to make that table wrong.
 */
final class Pricer {
	/** Up to this many offers, reading live costs too little to be worth any doubt. */
	private const FEW = 30;

	private const MOST_READ_LIVE = 5000;

	private const PRODUCT_HOOKS = array(
		'woocommerce_product_get_price',
		'woocommerce_product_variation_get_price',
		'woocommerce_get_price_including_tax',
		'woocommerce_get_price_excluding_tax',
		'woocommerce_product_is_in_stock',
		'woocommerce_product_get_stock_status',
		'woocommerce_product_variation_get_stock_status',
		'woocommerce_product_get_tax_class',
		'woocommerce_product_variation_get_tax_class',
	);

	private bool $all_live;
	private int $live_count = 0;
	private LivePrices $live;
	private ?WC_Product_Simple $tax_sample = null;

	public function __construct( bool $all_live = false ) {
		$this->all_live = $all_live || self::plugins_set_prices();
		$this->live     = new LivePrices();
	}

	/** Whether the lookup table may differ from this shopper's pages, or hold prices that must not be given away. */
	public static function plugins_set_prices(): bool {
		return has_filter( Purchase::LEFT_TO_PAGE )
			|| PluginHooks::exist( ...self::PRODUCT_HOOKS )
			|| LivePrices::plugins_change_display();
	}

	/** @param Hit[] $hits */
	public function price( array $hits ): void {
		$count   = array_sum( array_map( 'count', array_column( $hits, 'offers' ) ) );
		$to_read = array();
		foreach ( $hits as $hit ) {
			foreach ( $hit->offers as $offer ) {
				if ( $this->all_live || $this->live_count + $count <= self::FEW || null === $offer->stored_price ) {
					$to_read[] = $offer;
				} else {
					$offer->price = $this->with_tax( $offer->stored_price, $hit->listing->taxable, $offer->tax_class );
				}
			}
		}

		$this->live_count += count( $to_read );
		$this->live->read( $to_read );
	}

	public function reads_all_live(): bool {
		return $this->all_live;
	}

	public function has_read_its_most(): bool {
		return $this->live_count > self::MOST_READ_LIVE;
	}

	/**
	 * Reads live those of the offers that were priced from the lookup table.
	 *
	 * @param Offer[] $offers
	 * @return bool Whether every offer already had the right price and stock.
	 */
	public static function confirm( array $offers ): bool {
		$offers = array_filter( $offers, static fn ( Offer $offer ): bool => ! $offer->is_live );
		$state  = static fn ( Offer $offer ): array => array( $offer->price, $offer->in_stock, $offer->on_sale );
		$before = array_map( $state, $offers );
		( new LivePrices() )->read( $offers );
		return array_map( $state, $offers ) === $before;
	}

	/**
	 * For a cart request, in which no page may be drawn and no trial cart made. Tells only whether each offer
	 * is in stock and has a price.
	 *
	 * @param Offer[] $offers
	 */
	public static function read_stock( array $offers ): void {
		$doubtful = count( $offers ) <= self::FEW || PluginHooks::exist( ...self::PRODUCT_HOOKS );
		foreach ( $offers as $offer ) {
			$item            = $doubtful || null === $offer->stored_price ? wc_get_product( $offer->id ) : null;
			$offer->in_stock = $item ? $item->is_in_stock() : $offer->in_stock;
			$price           = $item ? $item->get_price() : $offer->stored_price;
			$offer->price    = is_numeric( $price ) ? (float) $price : null;
		}
	}

	private function with_tax( float $stored, bool $taxable, string $tax_class ): float {
		if ( $taxable && wc_tax_enabled() ) {
			$this->tax_sample ??= new WC_Product_Simple();
			$this->tax_sample->set_tax_class( $tax_class );
			$stored = (float) wc_get_price_to_display( $this->tax_sample, array( 'price' => $stored ) );
		}
		return round( $stored, wc_get_price_decimals() );
	}
}
