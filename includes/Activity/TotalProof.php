<?php
declare( strict_types=1 );

namespace WebMCPLab\Activity;

use WC_Order;
use WebMCPLab\Base\Signed;
use WebMCPLab\Shop\Cart\Contents;
use WebMCPLab\Shop\Cart\Lines;
use WebMCPLab\Shop\Cart\Snapshot;
use WebMCPLab\Shop\Catalog\Quote;
use WebMCPLab\Shop\Checkout\OpeningTotals;
use WebMCPLab\Shop\Checkout\Preview;
use WebMCPLab\Shop\Checkout\Shipping;
use WebMCPLab\Visitor\Access;
use WebMCPLab\Visitor\Session;

/**
 * Compares an order's total with the one that was previewed. A preview stores nothing, so its signed word comes
 * back with the browser's report of its calls. It is kept apart from the session, which no read changes.
 */
final class TotalProof {
	private const LIFE_SECONDS = 7200;

	public static function issue( OpeningTotals $checkout ): string {
		$cart   = $checkout->cart;
		$status = ( new Shipping() )->facts()['shippingStatus'];
		// The shopper is then told that the total waits for an address.
		$may_change = Preview::depends_on_address() || ! in_array( $status, array( 'estimated', 'not_needed' ), true );

		$values = array(
			'terms'     => self::terms( get_woocommerce_currency(), $checkout->gateway->id ?? '' ),
			'place'     => self::place(),
			'isAssumed' => ! $may_change && '' === WC()->customer->get_shipping_address_1(),
			'total'     => $checkout->total(),
			'byAddress' => (float) $cart->get_shipping_total() + (float) $cart->get_total_tax(),
			'lines'     => array_column( $cart->get_cart(), 'line_total', 'key' ),
		);
		return Signed::write( $values, array( Session::id() ) );
	}

	/** @param mixed $signed */
	public static function keep( $signed ): void {
		$values = Access::has_woocommerce() ? Signed::read( $signed, array( Session::id() ), 60 ) : null;
		if ( $values ) {
			set_transient( self::transient(), $values, self::LIFE_SECONDS );
		}
	}

	public static function compare( WC_Order $order ): void {
		$preview = get_transient( self::transient() );
		if ( $preview ) {
			delete_transient( self::transient() );
		}
		if (
			! $preview
			|| self::terms( $order->get_currency(), $order->get_payment_method() ) !== $preview['terms']
			|| ( self::place() !== $preview['place'] && ! $preview['isAssumed'] )
		) {
			return;
		}
		$charged = (float) $order->get_total();
		// An address within the country that was assumed accounts for shipping and tax, and for nothing else.
		$by_address = (float) $order->get_shipping_total() + (float) $order->get_total_tax() - $preview['byAddress'];
		$explained  = self::place() === $preview['place'] ? 0 : max( 0, $by_address );
		if ( Mismatches::is_more( $charged - $explained, $preview['total'] ) ) {
			$is_dearer = static fn ( array $item ): bool
				=> Mismatches::is_more( $item['line_total'] ?? 0, $preview['lines'][ $item['key'] ] );
			$dearer    = array_column( array_filter( Contents::items(), $is_dearer ), 'product_id' );
			Mismatches::add( $dearer[0] ?? 0, $order->get_id(), $preview['total'], $charged, $order->get_currency() );
		}
	}

	private static function transient(): string {
		return 'webmcp_lab_previewed_' . wp_hash( Session::id() );
	}

	/** Differs once the shopper has chosen anything else, or the owner has edited a price. */
	private static function terms( string $currency, string $gateway ): string {
		$line  = static fn ( array $item ): string
			=> "{$item['key']} {$item['quantity']} " . Quote::stored_price( Lines::item_id( $item ) );
		$now   = new Snapshot();
		$lines = array_map( $line, $now->items );
		ksort( $lines );
		$shopper = array(
			get_current_user_id(),
			WC()->customer->get_billing_country(),
			WC()->customer->get_shipping_country(),
		);
		return md5(
			(string) wp_json_encode( array( $currency, $gateway, $lines, $now->coupons, $now->shipping, $shopper ) )
		);
	}

	private static function place(): string {
		$parts = array_flip( array( 'state', 'postcode', 'city', 'address_1' ) );
		$place = array_map(
			static fn ( array $address ): array => array_intersect_key( $address, $parts ),
			array( WC()->customer->get_billing(), WC()->customer->get_shipping() )
		);
		return wp_hash( (string) wp_json_encode( $place ) );
	}
}
