<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Checkout;

use WebMCPLab\Shop\Cart\CartReply;
use WebMCPLab\Shop\Cart\Contents;

/**
 * What the checkout page would show for the cart.
 *
 * @phpstan-import-type ShippingFacts from Shipping
 * @phpstan-type Outlook array{needsTrial: bool, paymentMethod?: string, dependsOnAddress?: true}
 * @phpstan-type Charge array{
 *     currency: string, amounts: array<string, float>, lines: object, shippingFacts: ShippingFacts,
 *     paymentMethod: ?string, otherTotals: list<array{paymentMethod: string, currency: string, total: float}>
 * }
 */
final class Preview {
	/**
	 * Adds the shipping to every cart that a tool reads, and for a preview what can be told without a trial.
	 * @param array<string, mixed> $facts
	 * @return array<string, mixed> With `shippingFacts`, and for a preview `checkout`.
	 */
	public static function extend_cart_reply( array $facts ): array {
		// phpcs:ignore WordPress.Security.NonceVerification.Recommended -- It only asks for more fields.
		$is_preview = isset( $_GET['webmcp_preview'] );
		return $facts + array( 'shippingFacts' => ( new Shipping() )->facts() )
			+ ( $is_preview ? array( 'checkout' => self::outlook() ) : array() );
	}

	/** @return Charge */
	public static function charge( TrialCheckout $trial ): array {
		$cart  = $trial->cart;
		$unit  = 10 ** wc_get_price_decimals();
		$lines = array_map(
			static fn ( array $line ): array => array(
				'unitPrice' => null === $line['price'] ? null : (float) $line['price'] / $unit,
				'lineTotal' => (float) $line['total'] / $unit,
			),
			CartReply::lines( $cart->get_cart() )
		);
		return array(
			'currency'      => get_woocommerce_currency(),
			'amounts'       => array(
				'subtotal' => Contents::displayed( $cart->get_subtotal(), $cart->get_subtotal_tax() ),
				'discount' => Contents::displayed( $cart->get_discount_total(), $cart->get_discount_tax() ),
				'fees'     => Contents::displayed( $cart->get_fee_total(), $cart->get_fee_tax() ),
				'shipping' => Contents::displayed( $cart->get_shipping_total(), $cart->get_shipping_tax() ),
				'tax'      => Contents::shown( $cart->get_total_tax() ),
				'total'    => $trial->total(),
			),
			'lines'         => (object) $lines,
			'shippingFacts' => ( new Shipping() )->facts(),
			'paymentMethod' => $trial->gateway ? Gateways::name( $trial->gateway ) : null,
			'otherTotals'   => $trial->totals_of_other_methods(),
		);
	}

	/** @return Outlook */
	private static function outlook(): array {
		$gateway = Contents::cart()->needs_payment() ? Gateways::preselected( Gateways::at_checkout() ) : null;
		return array( 'needsTrial' => TrialCheckout::is_needed() ) + array_filter(
			array(
				'paymentMethod'    => $gateway ? Gateways::name( $gateway ) : '',
				'dependsOnAddress' => self::depends_on_address(),
			)
		);
	}

	/** Whether shipping or tax differs within the country that the shop assumes for a shopper with no address. */
	private static function depends_on_address(): bool {
		$country = WC()->customer->get_shipping_country();
		if ( '' !== WC()->customer->get_shipping_address_1() ) {
			return false;
		}
		if ( ! WC()->countries->country_exists( $country ) ) {
			return wc_tax_enabled() && ! wc_prices_include_tax();
		}
		$place = new Place( $country, '', '' );
		return $place->missing_for_tax() || ( Contents::cart()->needs_shipping() && $place->missing_for_rates() );
	}
}
