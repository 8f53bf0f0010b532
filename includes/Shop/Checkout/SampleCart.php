<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Checkout;

use WC_Product_Simple;
use WC_Tax;
use WebMCPLab\Base\Interruption;
use WebMCPLab\Shop\Cart\Contents;

/**
 * Puts made-up goods of any value in the cart, so that shipping and payment methods can be asked about them.
 * The shopper's own cart is gone for the rest of the request, whose session changes must be discarded.
 */
final class SampleCart {
	private const MOST_CLASSES = 8;

	/** @var array<string, string> Parts of the address that the customer answers with. */
	private array $place = array();
	/** @var array<int, array<string, mixed>> */
	private array $tax_rates;
	private bool $prices_have_tax;
	private bool $shows_tax;
	/** Making one takes longer than asking a method about it. */
	private WC_Product_Simple $product;

	public function __construct() {
		$this->tax_rates       = wc_tax_enabled() ? WC_Tax::get_rates() : array();
		$this->prices_have_tax = wc_prices_include_tax();
		$this->shows_tax       = Contents::cart()->display_prices_including_tax();
		$this->product         = new WC_Product_Simple();
		Contents::cart()->set_applied_coupons( array() );
		foreach ( array( 'country', 'state', 'postcode' ) as $part ) {
			$answer = fn ( $own ) => $this->place[ $part ] ?? $own;
			add_filter( "woocommerce_customer_get_billing_$part", $answer, PHP_INT_MAX );
			add_filter( "woocommerce_customer_get_shipping_$part", $answer, PHP_INT_MAX );
		}
	}

	/**
	 * No carrier or bank is asked about made-up goods. A failed request might be cached, so the code is stopped.
	 *
	 * @template T
	 * @param callable(): T $code
	 * @return ?T Null if it was stopped, or failed.
	 */
	public static function offline( callable $code ) {
		$stop = static function (): void {
			throw new \Error();
		};
		add_filter( 'pre_http_request', $stop, PHP_INT_MIN );
		$result = Interruption::survive( $code );
		remove_filter( 'pre_http_request', $stop, PHP_INT_MIN );
		return $result;
	}

	/** @param array<string, string> $place Empty for the shopper's own. */
	public function send_to( array $place ): void {
		$this->place = $place ? $place + array_fill_keys( array( 'state', 'postcode' ), '' ) : array();
	}

	/** @return int[] The ids of the shop's first shipping classes. */
	public static function classes(): array {
		return array_slice(
			array_column( WC()->shipping()->get_shipping_classes(), 'term_id' ),
			0,
			self::MOST_CLASSES
		);
	}

	/**
	 * @param float $subtotal As the cart page would show it, like the discount.
	 * @param int[] $classes  A line for each shipping class; the first has the whole price. Several are heavy.
	 */
	public function fill( float $subtotal, float $discount = 0.0, array $classes = array( 0 ) ): void {
		list( $net, $tax )           = $this->split( $subtotal );
		list( $paid_net, $paid_tax ) = $this->split( $subtotal - $discount );

		$weight = count( $classes ) > 1
			? wc_get_weight( 3, (string) get_option( 'woocommerce_weight_unit' ), 'kg' )
			: '';
		$lines  = array();
		foreach ( $classes as $index => $class ) {
			$line = $index ? $this->line( 0, 0, 0, 0 ) : $this->line( $net, $tax, $paid_net, $paid_tax );
			$line['data']->set_weight( (string) $weight );
			$line['data']->set_shipping_class_id( $class );
			$lines[ "sample$index" ] = array( 'key' => "sample$index" ) + $line;
		}
		$cart = Contents::cart();
		$cart->set_cart_contents( $lines );
		$cart->set_totals(
			array(
				'subtotal'            => $net,
				'subtotal_tax'        => $tax,
				'discount_total'      => $net - $paid_net,
				'discount_tax'        => $tax - $paid_tax,
				'cart_contents_total' => $paid_net,
				'cart_contents_tax'   => $paid_tax,
				'total_tax'           => $paid_tax,
				'total'               => round( $paid_net + $paid_tax, wc_get_price_decimals() ),
			)
		);
	}

	/** Payment methods go by what is paid, with any tax. */
	public function charge( float $total ): void {
		$this->fill( $total );
		Contents::cart()->set_total( (string) $total );
	}

	/** @return array{float, float} The amount without tax, and the tax at the standard rate. */
	private function split( float $shown ): array {

		$tax = round(
			array_sum( WC_Tax::calc_tax( $shown, $this->tax_rates, $this->shows_tax ) ),
			wc_get_price_decimals()
		);
		return array( $this->shows_tax ? $shown - $tax : $shown, $tax );
	}

	/** @return array{data: WC_Product_Simple} With the other fields of a cart item. */
	private function line( float $net, float $tax, float $paid_net, float $paid_tax ): array {
		$product = clone $this->product;
		$product->set_price( (string) ( $this->prices_have_tax ? $net + $tax : $net ) );
		return array(
			'data'              => $product,
			'product_id'        => 0,
			'variation_id'      => 0,
			'variation'         => array(),
			'quantity'          => 1,
			'line_subtotal'     => $net,
			'line_subtotal_tax' => $tax,
			'line_total'        => $paid_net,
			'line_tax'          => $paid_tax,
		);
	}
}
