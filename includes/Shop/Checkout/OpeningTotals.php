<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Checkout;

use WC_Cart;
use WC_Payment_Gateway;
use WebMCPLab\Base\Interruption;
use WebMCPLab\Shop\Cart\Contents;
use WebMCPLab\Visitor\Session;
use WebMCPLab\Visitor\WooInternals;

/** The totals with the checkout's first payment method. Only for requests whose session changes are discarded. */
final class OpeningTotals {
	private const MOST_GATEWAYS_TRIED = 8;

	public WC_Cart $cart;
	/** The method that the page opens with. Null if there is none, or nothing to pay. */
	public ?WC_Payment_Gateway $gateway = null;
	/** The Checkout block may show this until it has told the server of that method. */
	public float $first_total;
	/** @var array<string, WC_Payment_Gateway> */
	private array $gateways = array();

	public function __construct() {
		add_filter( 'woocommerce_is_checkout', '__return_true' );
		self::undo_display_conversion();
		$this->cart               = Contents::cart();
		$this->cart->cart_context = WooInternals::is_block_checkout() ? 'store-api' : 'shortcode';
		$this->calculate();
	}

	public function calculate(): void {
		// Which methods are offered depends on the total and the shipping.
		$this->calculate_totals();
		$this->first_total = $this->total();
		$this->gateways    = $this->cart->needs_payment() ? Gateways::at_checkout() : array();
		$this->gateway     = Gateways::preselected( $this->gateways );
		if ( $this->gateway ) {
			$this->pay_with( $this->gateway );
		}
	}

	public function total(): float {
		return Contents::shown( $this->cart->get_total( 'edit' ) );
	}

	/**
	 * Leaves the cart's figures changed, so it comes last.
	 *
	 * @return list<array{paymentMethod: string, currency: string, total: float}> Only those that differ.
	 */
	public function totals_of_other_methods(): array {
		$opening = array( get_woocommerce_currency(), $this->total() );
		$others  = array_filter( $this->gateways, fn ( $gateway ): bool => $gateway !== $this->gateway );
		$totals  = array();
		foreach ( array_slice( $others, 0, self::MOST_GATEWAYS_TRIED ) as $gateway ) {
			$this->pay_with( $gateway );
			if ( array( get_woocommerce_currency(), $this->total() ) !== $opening ) {
				$totals[] = array(
					'paymentMethod' => Gateways::name( $gateway ),
					'currency'      => get_woocommerce_currency(),
					'total'         => $this->total(),
				);
			}
		}
		return $totals;
	}

	/** Some switchers convert an amount only as it is printed. The order is then in the shop's own currency. */
	private static function undo_display_conversion(): void {
		$is_foreign = get_woocommerce_currency() !== get_option( 'woocommerce_currency' );
		if ( $is_foreign && abs( Contents::shown( 1000000 ) - 1000000 ) >= 1 ) {
			$hooks = array( 'woocommerce_currency', 'raw_woocommerce_price', 'wc_get_price_decimals' );
			array_map( 'remove_all_filters', $hooks );
		}
	}

	private function pay_with( WC_Payment_Gateway $gateway ): void {
		Session::set( 'chosen_payment_method', $gateway->id );
		if ( 'shortcode' === $this->cart->cart_context ) {
			self::send_review( $gateway );
		}
		$this->calculate_totals();
	}

	/** If a plugin switches currency half-way, amounts are scaled up by one precision and down by another. */
	private function calculate_totals(): void {
		$units  = static fn (): array => array( get_woocommerce_currency(), wc_get_price_decimals() );
		$before = $units();
		$this->cart->calculate_totals();
		if ( $units() !== $before ) {
			$this->cart->calculate_totals();
		}
	}

	/** The classic checkout posts its form as it opens, and plugins read the method and the country from there. */
	private static function send_review( WC_Payment_Gateway $gateway ): void {
		$form  = http_build_query(
			array(
				'payment_method'   => $gateway->id,
				'billing_country'  => WC()->customer->get_billing_country(),
				'shipping_country' => WC()->customer->get_shipping_country(),
			)
		);
		$_POST = array(
			'payment_method' => $gateway->id,
			'country'        => WC()->customer->get_billing_country(),
			's_country'      => WC()->customer->get_shipping_country(),
			'post_data'      => $form,
		);
		// phpcs:ignore WordPress.Security.NonceVerification -- They were set just above.
		$_REQUEST = $_POST + $_REQUEST;
		Interruption::survive( static fn () => do_action( 'woocommerce_checkout_update_order_review', $form ) );
	}
}
