<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Cart;

use WC_Product;
use WebMCPLab\Base\Failure;
use WebMCPLab\Visitor\WooInternals;

/** Refuses a quantity that WooCommerce would round, cap or fail on, and says what is allowed. */
final class Quantity {
	public static function check_add( Selection $selection, int $added ): void {
		$line = $selection->cart_line();
		self::check( $selection->item, $line, ( $line['quantity'] ?? 0 ) + $added );
	}

	/** @param array<string, mixed> $line */
	public static function check_update( array $line, int $quantity ): void {
		self::check( $line['data'], $line, $quantity );
	}

	/**
	 * @param array<string, mixed> $line   Empty for a new line.
	 * @param int|float            $wanted What the line would hold.
	 */
	private static function check( WC_Product $item, array $line, $wanted ): void {
		$limits  = $line ? WooInternals::line_limits( $line ) : WooInternals::add_to_cart_limits( $item );
		$in_cart = $line['quantity'] ?? 0;
		$step    = $limits['multiple_of'] > 0 ? $limits['multiple_of'] : 1;
		$min     = $limits['minimum'];
		$max     = $item->is_sold_individually() ? 1 : $limits['maximum'];
		if ( $item->managing_stock() && ! $item->backorders_allowed() ) {
			// Variations may draw on one stock, of which other lines already hold a part.
			$elsewhere = ( Contents::cart()->get_cart_item_quantities()[ $item->get_stock_managed_by_id() ] ?? 0 ) - $in_cart;
			$max       = min( $max, max( $in_cart, $item->get_stock_quantity() - $elsewhere ) );
		}
		$max = floor( $max / $step ) * $step;

		if ( $wanted >= $min && $wanted <= $max && abs( $wanted / $step - round( $wanted / $step ) ) < 0.0001 ) {
			return;
		}
		$range = $max < $min ? 'no more of this item' : ( $max > $min ? "$min to $max" : "only $max" ) . ' of this item' . ( 1.0 === (float) $step ? '' : ", in steps of $step" );
		throw new Failure(
			'refused',
			'quantity_not_allowed',
			"The cart can hold $range. It holds $in_cart and would hold $wanted, so nothing changed. Ask the shopper for an allowed quantity.",
			array(
				'allowed' => array(
					'min'    => $min,
					'max'    => $max,
					'step'   => $step,
					'inCart' => $in_cart,
				),
			)
		);
	}
}
