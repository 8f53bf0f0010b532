<?php
declare( strict_types=1 );

namespace WebMCPLab\Activity;

/**
 * Shoppers who were charged more than a tool had said. Both amounts are the server's own.
 *
 * @phpstan-type Mismatch array{
 *     productId?: int, orderId?: int, quoted: float, charged: float, currency: string, day: string
 * }
 */
final class Mismatches {
	private const MOST_LISTED = 50;

	/** Rounding alone can make a difference of the currency's smallest unit. */
	public static function is_more( float $charged, float $quoted ): bool {
		return ( $charged - $quoted ) * 10 ** wc_get_price_decimals() > 1.01;
	}

	public static function add(
		int $product_id, int $order_id, float $quoted, float $charged, string $currency
	): void {
		$name = (string) wp_json_encode( array( $product_id, $order_id, $quoted, $charged, $currency ) );
		Counts::add( array( 'mismatch' => array( $name ) ) );
		Alerts::check_soon();
	}

	/** @return list<Mismatch> The newest first. One that came again is given once. */
	public static function of( Period $period ): array {
		$mismatches = array();
		foreach ( Counts::by_day( 'mismatch', $period, 20 * self::MOST_LISTED ) as $row ) {
			list( $product_id, $order_id, $quoted, $charged, $currency ) = json_decode( $row['name'] );

			$mismatches[ $row['name'] ] ??= array_filter(
				array(
					'productId' => (int) $product_id,
					'orderId'   => (int) $order_id,
				)
			) + array(
				'quoted'   => (float) $quoted,
				'charged'  => (float) $charged,
				'currency' => (string) $currency,
				'day'      => $row['day'],
			);
		}
		return array_slice( array_values( $mismatches ), 0, self::MOST_LISTED );
	}
}
