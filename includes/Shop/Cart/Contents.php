<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Cart;

use WC_Cart;
use WebMCPLab\Base\Failure;
use WebMCPLab\Base\Text\Plain;

/**
 * What is in the cart, in a form that can be kept and compared.
 *
 * @phpstan-type Line array{productId: int, name: string, quantity: int|float}
 * @phpstan-type Snapshot array{lines: array<string, Line>, coupons: string[]}
 * @phpstan-type Change array{key: string, productId: int, name: string, from: int|float, to: int|float}
 */
final class Contents {
	public static function cart(): WC_Cart {
		if ( ! WC()->cart ) {
			throw new Failure( 'unavailable', 'server_error', 'The shop could not load the cart. Try again shortly.' );
		}
		return WC()->cart;
	}

	/**
	 * An amount as the cart page shows it. The Store API rounds an amount and its tax apart, so their sum can be a unit off.
	 *
	 * @param float|string $amount
	 * @param float|string $tax
	 */
	public static function displayed( $amount, $tax ): float {
		return round( (float) $amount + ( self::cart()->display_prices_including_tax() ? (float) $tax : 0.0 ), wc_get_price_decimals() );
	}

	/** @return Snapshot */
	public static function snapshot(): array {
		return array(
			'lines'   => array_map( array( self::class, 'line' ), self::cart()->get_cart() ),
			'coupons' => array_values( self::cart()->get_applied_coupons() ),
		);
	}

	/**
	 * @param array<string, mixed> $item A cart item, loaded or as the session stores it.
	 * @return Line
	 */
	public static function line( array $item ): array {
		$id = (int) $item['product_id'];
		return array(
			'productId' => $id,
			'name'      => Plain::line( get_post_field( 'post_title', $id, 'raw' ) ),
			'quantity'  => wc_stock_amount( $item['quantity'] ),
		);
	}

	/**
	 * @param array<string, Line> $before
	 * @param array<string, Line> $after
	 * @return Change[]
	 */
	public static function changes( array $before, array $after ): array {
		$changes = array();
		foreach ( $after + $before as $key => $line ) {
			$from = $before[ $key ]['quantity'] ?? 0;
			$to   = $after[ $key ]['quantity'] ?? 0;
			if ( $from !== $to ) {
				$changes[] = array(
					'key'       => (string) $key,
					'productId' => $line['productId'],
					'name'      => $line['name'],
					'from'      => $from,
					'to'        => $to,
				);
			}
		}
		return $changes;
	}
}
