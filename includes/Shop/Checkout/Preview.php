<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Checkout;

use WebMCPLab\Shop\Cart\CartReply;
use WebMCPLab\Shop\Cart\Contents;

/**
 * What the checkout page would show for the cart.
 *
 * @phpstan-import-type ShippingFacts from Shipping
 * @phpstan-import-type Style from MoneyStyle
 * @phpstan-type Charge array{
 *     currency: string, amounts: array<string, float>, lines: object, shippingFacts: ShippingFacts,
 *     paymentMethod: ?string, dependsOnAddress: bool, quantities: object, loginNeeded: bool, firstTotal: float,
 *     moneyStyle: Style,
 *     otherTotals: list<array{paymentMethod: string, currency: string, total: float}>
 * }
 */
final class Preview {
	/**
	 * Adds the shipping to every cart that a tool reads.
	 *
	 * @param array<string, mixed> $facts
	 * @return array<string, mixed> With `shippingFacts`.
	 */
	public static function extend_cart_reply( array $facts ): array {
		return $facts + array( 'shippingFacts' => ( new Shipping() )->facts() );
	}

	/** @return Charge */
	public static function charge( OpeningTotals $checkout ): array {
		$cart  = $checkout->cart;
		$unit  = 10 ** wc_get_price_decimals();
		$lines = array_map(
			static fn ( array $line ): array => array(
				'unitPrice' => null === $line['price'] ? null : (float) $line['price'] / $unit,
				'lineTotal' => (float) $line['total'] / $unit,
			),
			CartReply::lines( $cart->get_cart() )
		);
		return array(
			'currency'         => get_woocommerce_currency(),
			'moneyStyle'       => MoneyStyle::now(),
			'amounts'          => array(
				'subtotal' => Contents::displayed( $cart->get_subtotal(), $cart->get_subtotal_tax() ),
				'discount' => Contents::displayed( $cart->get_discount_total(), $cart->get_discount_tax() ),
				'fees'     => Contents::displayed( $cart->get_fee_total(), $cart->get_fee_tax() ),
				'shipping' => Contents::displayed( $cart->get_shipping_total(), $cart->get_shipping_tax() ),
				'tax'      => Contents::shown( $cart->get_total_tax() ),
				'total'    => $checkout->total(),
			),
			'lines'            => (object) $lines,
			'shippingFacts'    => ( new Shipping() )->facts(),
			'paymentMethod'    => $checkout->gateway ? Gateways::name( $checkout->gateway ) : null,
			'dependsOnAddress' => self::depends_on_address(),
			'quantities'       => (object) array_column( $cart->get_cart(), 'quantity', 'key' ),
			'loginNeeded'      => Login::is_needed(),
			'firstTotal'       => 'store-api' === $cart->cart_context ? $checkout->first_total : $checkout->total(),
			'otherTotals'      => $checkout->totals_of_other_methods(),
		);
	}

	/** Whether shipping or tax differs within the country that the shop assumes for a shopper with no address. */
	public static function depends_on_address(): bool {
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
