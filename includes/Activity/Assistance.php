<?php
declare( strict_types=1 );

namespace WebMCPLab\Activity;

use WC_Cart_Session;
use WC_Order;
use WebMCPLab\Shop\Cart\Contents;
use WebMCPLab\Shop\Cart\Ledger;
use WebMCPLab\Shop\Cart\Lines;
use WebMCPLab\Shop\Cart\Quantity;
use WebMCPLab\Visitor\Session;
use WP_REST_Request;

/**
 * Marks the lines that an agent added, and the orders that hold one. The mark is put on a line once it has its key,
 * so it splits none. It goes wherever the line does.
 *
 * @phpstan-import-type Outcome from Ledger
 */
final class Assistance {
	public const ORDER_META = '_webmcp_lab_assisted';

	/** @param Outcome $outcome */
	public static function mark_lines( array $outcome, WP_REST_Request $request ): void {
		$is_undo = isset( $request['undo'] );
		if (
			! ( $is_undo || ! empty( $outcome['added'] ) ) || ! Recording::is_on() || ! Recording::is_shoppers_tool()
		) {
			return;
		}
		$cart = Contents::cart();
		foreach ( $outcome['changes'] ?? array() as $line ) {
			$item   = $cart->cart_contents[ $line['key'] ] ?? null;
			$growth = $line['to'] - $line['from'];
			if ( $item && ( $is_undo ? $growth < 0 : $growth > 0 ) ) {
				$added = Quantity::rounded( ( $item[ Lines::AGENTS_PART ]['quantity'] ?? 0 ) + $growth );
				unset( $item[ Lines::AGENTS_PART ] );
				$cart->cart_contents[ $line['key'] ] = $item
					+ ( $added > 0 ? array( Lines::AGENTS_PART => array( 'quantity' => $added ) ) : array() );
			}
		}
		if ( ! $cart->is_empty() ) {
			Session::set( 'cart', ( new WC_Cart_Session( $cart ) )->get_cart_for_session() );
		}
	}

	/** An order whose payment failed is filled again from the cart, which may have changed. */
	private static function mark_order( WC_Order $order ): void {
		$is_assisted = (bool) array_column( Contents::items(), Lines::AGENTS_PART );
		if ( $is_assisted !== $order->meta_exists( self::ORDER_META ) ) {
			$is_assisted
				? $order->update_meta_data( self::ORDER_META, '1' )
				: $order->delete_meta_data( self::ORDER_META );
			$order->save_meta_data();
		}
	}

	/** @param mixed ...$given The classic checkout gives the order third, and the Checkout block first. */
	public static function note_order( ...$given ): void {
		$order = $given[2] ?? $given[0];
		if ( $order instanceof WC_Order ) {
			Recording::attempt( static fn () => self::mark_order( $order ) );
			Recording::attempt( static fn () => TotalProof::compare( $order ) );
		}
	}
}
