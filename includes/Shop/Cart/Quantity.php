<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Cart;

use WC_Product;
use WebMCPLab\Base\Failure;
use WebMCPLab\Visitor\WooInternals;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- They are caught, and never printed as HTML.

/**
 * Refuses a quantity that WooCommerce would round, cap or fail on, and says what is allowed.
 *
 * @phpstan-import-type CartItem from Lines
 */
final class Quantity {
	/**
	 * One form for each quantity, so that 0.1 + 0.2 is 0.3, and 2.0 is 2.
	 *
	 * @param mixed $quantity
	 * @return int|float
	 */
	public static function rounded( $quantity ) {
		$rounded = round( (float) $quantity, 6 );
		return floor( $rounded ) === $rounded && abs( $rounded ) < PHP_INT_MAX ? (int) $rounded : $rounded;
	}

	/** @param int|float $added */
	public static function check_add( Selection $selection, $added ): void {
		self::require_countable( $added );
		$line = $selection->cart_line();
		self::check( $selection->item, $line, self::rounded( ( $line['quantity'] ?? 0 ) + $added ) );
	}

	/**
	 * @param CartItem $line
	 * @param int|float            $quantity
	 */
	public static function check_update( array $line, $quantity ): void {
		self::require_countable( $quantity );
		self::check( $line['data'], $line, $quantity );
	}

	/** @param int|float $added */
	public static function check_stock( WC_Product $item, $added ): void {
		if ( ! $item->is_in_stock() || $added > self::stock_left( $item ) ) {
			throw new Failure( 'refused', 'out_of_stock', 'There is no longer enough of this item in stock.' );
		}
	}

	/**
	 * @param int|float $wanted What the line would hold.
	 * @param array{min: int|float, max: int|float, step: int|float, inCart: int|float} $limits
	 */
	public static function require_within( $wanted, array $limits ): void {
		$limits['max'] = floor( round( $limits['max'] / $limits['step'], 6 ) ) * $limits['step'];
		$allowed       = array_map( array( self::class, 'rounded' ), $limits );

		list( 'min' => $min, 'max' => $max, 'step' => $step, 'inCart' => $in_cart ) = $allowed;
		if ( $wanted >= $min && $wanted <= $max && abs( $wanted / $step - round( $wanted / $step ) ) < 0.0001 ) {
			return;
		}
		$range = ( $max > $min ? "$min to $max" : "only $max" ) . ' of this item'
			. ( 1 === $step ? '' : ", in steps of $step" );
		throw new Failure(
			'refused',
			'quantity_not_allowed',
			'The cart can hold ' . ( $max < $min ? 'no more of this item' : $range )
				. ". It holds $in_cart and would hold $wanted, so nothing changed."
				. ' Ask the shopper for an allowed quantity.',
			array( 'allowed' => $allowed )
		);
	}

	/** @param int|float $quantity */
	private static function require_countable( $quantity ): void {
		if ( $quantity <= 0 || self::rounded( wc_stock_amount( $quantity ) ) !== $quantity ) {
			$message = 'quantity takes a whole number from 1: this shop sells whole units.';
			throw new Failure( 'invalid_input', 'invalid_argument', $message, array( 'field' => 'quantity' ) );
		}
	}

	/**
	 * @param ?CartItem $line   Null for a new line.
	 * @param int|float $wanted What the line would hold.
	 */
	private static function check( WC_Product $item, ?array $line, $wanted ): void {
		$limits  = $line ? WooInternals::line_limits( $line ) : WooInternals::add_to_cart_limits( $item );
		$in_cart = $line['quantity'] ?? 0;
		$max     = $item->is_sold_individually() ? 1 : $limits['maximum'];
		self::require_within(
			$wanted,
			array(
				'min'    => $limits['minimum'],
				'max'    => min( $max, $in_cart + max( 0, self::stock_left( $item ) ) ),
				'step'   => $limits['multiple_of'] > 0 ? $limits['multiple_of'] : 1,
				'inCart' => $in_cart,
			)
		);
	}

	/** @return int|float What the cart does not hold yet. Several lines may draw on one stock. */
	private static function stock_left( WC_Product $item ) {
		if ( ! $item->managing_stock() || $item->backorders_allowed() ) {
			return INF;
		}
		$in_cart = Contents::cart()->get_cart_item_quantities()[ $item->get_stock_managed_by_id() ] ?? 0;
		return self::rounded( $item->get_stock_quantity() - $in_cart );
	}
}
