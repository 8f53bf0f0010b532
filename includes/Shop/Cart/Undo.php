<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Cart;

use WebMCPLab\Base\Failure;
use WebMCPLab\Visitor\Session;
use WebMCPLab\Visitor\WooInternals;
use WP_REST_Response;

defined( 'ABSPATH' ) || exit;

/**
 * Takes back all that one write changed, and keeps what the shopper has done since.
 *
 * @phpstan-import-type Difference from Snapshot
 * @phpstan-import-type CartItem from Lines
 * @phpstan-import-type StoredItem from Lines
 */
final class Undo implements Change {
	/** Whether a coupon that the write displaced could not be brought back. */
	public bool $lost_coupon = false;
	/** @var ?Difference */
	private ?array $difference;

	/** @param ?Difference $difference Null if the write is not known, or was undone already. */
	public function __construct( ?array $difference ) {
		$this->difference = $difference;
	}

	/**
	 * What a line should hold once a change of `$from` to `$to` is taken back. It moves by the write's
	 * difference at most, and never past `$from`: the shopper may have gone part of the way already.
	 *
	 * @param int|float $from
	 * @param int|float $to
	 * @param int|float $now
	 * @return int|float
	 */
	public static function quantity_without( $from, $to, $now ) {
		if ( $to && ! $now ) {
			return 0;
		}
		$moved = Quantity::rounded( $now + $from - $to );
		return $to > $from ? max( $moved, min( $now, $from ) ) : min( $moved, max( $now, $from ) );
	}

	/** What is in an order, or was in a cart that has been emptied, is past undoing. */
	public static function forget_all(): void {
		$ledger = Ledger::of_session();
		if ( $ledger->differences() ) {
			$ledger->forget_differences();
			Session::set( Ledger::SESSION_KEY, $ledger->to_array() );
		}
	}

	/** @return list<string> The writes of which something is left to take back, as the browser names them. */
	public static function possible( Snapshot $now ): array {
		$operations = array();
		foreach ( Ledger::of_session()->differences() as $operation => $difference ) {
			if ( self::has_effect( $difference, $now ) ) {
				$operations[] = substr( $operation, 1 );
			}
		}
		return $operations;
	}

	public function make( Snapshot $before ): ?WP_REST_Response {
		$difference = $this->difference;
		if ( ! $difference || ! self::has_effect( $difference, $before ) ) {
			throw self::too_late();
		}
		$attempt = new Attempt( fn () => $this->restore_lines( $difference, $before ) );
		if ( ! $attempt->accepted ) {
			throw $attempt->refusal();
		}
		Contents::cart()->calculate_totals();
		$this->restore_coupons( $difference );

		// Changed lines make WooCommerce select its default rate, so the choice is put back last.
		$shipping = $difference['shipping'];
		$choice   = $before->shipping === $shipping['to'] ? $shipping['from'] : $before->shipping;
		if ( $choice ) {
			Session::set( 'chosen_shipping_methods', $choice );
		}
		return null;
	}

	public function is_complete( Snapshot $before, Snapshot $after ): bool {
		return false;
	}

	public function asks_for( string $key, array $item ): bool {
		return true;
	}

	/** @param Difference $difference */
	private static function has_effect( array $difference, Snapshot $now ): bool {
		foreach ( $difference['lines'] as $key => $line ) {
			$held = $now->quantity( (string) $key );
			if ( self::quantity_without( $line['from'], $line['to'], $held ) !== $held ) {
				return true;
			}
		}
		$shipping = $difference['shipping'];
		if ( $difference['lines'] || $difference['applied'] || $difference['removed'] ) {
			return array_intersect( $difference['applied'], $now->coupons )
				|| array_diff( $difference['removed'], $now->coupons );
		}
		return $shipping['from'] && $shipping['from'] !== $now->shipping && $shipping['to'] === $now->shipping;
	}

	/** @param Difference $difference */
	private function restore_lines( array $difference, Snapshot $before ): bool {
		// Lines are taken out first, as they may hold stock or a place that the others need.
		$lines  = array_filter( $difference['lines'], static fn ( array $line ): bool => $line['to'] > $line['from'] );
		$lines += $difference['lines'];
		foreach ( $lines as $key => $line ) {
			$key    = (string) $key;
			$now    = new Snapshot();
			$held   = $before->quantity( $key );
			$wanted = self::quantity_without( $line['from'], $line['to'], $held );
			// A bundle's parts and a gift follow their line by themselves.
			if ( $wanted === $held || $now->quantity( $key ) !== $held ) {
				continue;
			}
			$item = $now->items[ $key ] ?? self::loaded_item( $key, $line['item'] ?? array() );
			if ( $wanted > $held ) {
				Quantity::check_stock( $item['data'], $wanted - $held );
			}
			if ( $held ) {
				// @phpstan-ignore argument.type (WooCommerce takes a decimal quantity where a plugin allows it.)
				Contents::cart()->set_quantity( $key, $wanted );
			} else {
				self::restore_item( $key, $item );
			}
			if ( ( new Snapshot() )->quantity( $key ) !== $wanted ) {
				return false;
			}
		}
		return true;
	}

	/**
	 * @param StoredItem|array{} $stored A cart item as the session holds it.
	 * @return CartItem
	 */
	private static function loaded_item( string $key, array $stored ): array {
		$product = wc_get_product( Lines::item_id( $stored ) );
		if ( ! $product || ! $product->is_purchasable() ) {
			throw self::too_late();
		}
		return apply_filters(
			'woocommerce_get_cart_item_from_session',
			$stored + array( 'data' => $product ),
			$stored,
			$key
		);
	}

	/** @param CartItem $item */
	private static function restore_item( string $key, array $item ): void {
		$cart = Contents::cart();
		// WooCommerce would load the product afresh, without the price that a plugin has just set on it.
		$keep_product = static function () use ( $cart, $key, $item ): void {
			$cart->cart_contents[ $key ]['data'] = $item['data'];
		};
		add_action( 'woocommerce_restore_cart_item', $keep_product, PHP_INT_MIN );
		$cart->set_removed_cart_contents( array( $key => $item ) + $cart->get_removed_cart_contents() );
		$cart->restore_cart_item( $key );
		remove_action( 'woocommerce_restore_cart_item', $keep_product, PHP_INT_MIN );
	}

	/** @param Difference $difference */
	private function restore_coupons( array $difference ): void {
		$cart = Contents::cart();
		foreach ( array_intersect( $difference['applied'], $cart->get_applied_coupons() ) as $code ) {
			$cart->remove_coupon( $code );
		}
		foreach ( array_diff( $difference['removed'], $cart->get_applied_coupons() ) as $code ) {
			$kept    = $cart->get_applied_coupons();
			$attempt = new Attempt( static fn () => WooInternals::apply_coupon( $code ) );
			// A coupon for use by itself must not push out one that the shopper has applied since.
			if ( ! $attempt->accepted || array_diff( $kept, $cart->get_applied_coupons() ) ) {
				$this->lost_coupon = true;
				$cart->set_applied_coupons( $kept );
				$cart->calculate_totals();
			}
		}
	}

	private static function too_late(): Failure {
		return new Failure( 'refused', 'not_restored', 'This change can no longer be undone.' );
	}
}
