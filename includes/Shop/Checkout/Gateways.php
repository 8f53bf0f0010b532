<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Checkout;

use WC_Gateway_COD;
use WC_Payment_Gateway;
use WC_Payment_Tokens;
use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Visitor\Session;
use WebMCPLab\Visitor\WooInternals;

/** The payment methods that the checkout page lists, in its order. */
final class Gateways {
	/** @return array<string, WC_Payment_Gateway> For the cart as it is, by id. */
	public static function at_checkout(): array {
		return self::drawn_by_page( WC()->payment_gateways()->get_available_payment_gateways() );
	}

	/**
	 * @param array<string, WC_Payment_Gateway>  $gateways
	 * @param callable(WC_Payment_Gateway): bool $is_available
	 * @return array<string, WC_Payment_Gateway> Also cash on delivery where it waits for a certain shipping method.
	 */
	public static function offered( array $gateways, callable $is_available ): array {
		$available = array_filter(
			$gateways,
			static fn ( WC_Payment_Gateway $gateway ): bool
				=> ( $gateway instanceof WC_Gateway_COD && $gateway->enable_for_methods ) || $is_available( $gateway )
		);
		// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- It is WooCommerce's.
		$offered = (array) apply_filters( 'woocommerce_available_payment_gateways', $available );
		return array_filter( $offered, static fn ( $one ): bool => $one instanceof WC_Payment_Gateway );
	}

	/** @param array<string, WC_Payment_Gateway> $gateways */
	public static function preselected( array $gateways ): ?WC_Payment_Gateway {
		// The Checkout block opens with a member's saved card.
		$card = count( $gateways ) > 1 && is_user_logged_in() && WooInternals::is_block_checkout()
			? WC_Payment_Tokens::get_customer_default_token( get_current_user_id() )
			: null;
		return $gateways[ $card ? $card->get_gateway_id() : '' ]
			?? $gateways[ (string) Session::get( 'chosen_payment_method' ) ]
			?? array_values( $gateways )[0]
			?? null;
	}

	public static function name( WC_Payment_Gateway $gateway ): string {
		$title = Plain::line( (string) $gateway->get_title() );
		return '' === $title ? Plain::line( (string) $gateway->get_method_title() ) : $title;
	}

	/**
	 * The Checkout block leaves out a gateway that has no block of its own.
	 *
	 * @param array<string, WC_Payment_Gateway> $gateways
	 * @return array<string, WC_Payment_Gateway>
	 */
	public static function drawn_by_page( array $gateways ): array {
		$blocks = count( $gateways ) > 1 && WooInternals::is_block_checkout()
			? WooInternals::block_payment_methods()
			: array();
		// One block may draw a family of gateways, as "stripe" does "stripe_klarna".
		$has_block = static fn ( $id ): bool
			=> (bool) array_filter(
				$blocks,
				static fn ( string $block ): bool => str_starts_with( (string) $id, $block )
			);
		$drawn     = array_filter( $gateways, $has_block, ARRAY_FILTER_USE_KEY );
		return $drawn ? $drawn : $gateways;
	}
}
