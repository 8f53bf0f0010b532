<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Checkout;

use WebMCPLab\Base\Text\Plain;

/**
 * How this request writes an amount. It is learned from wc_price(), as themes and currency plugins filter that.
 *
 * @phpstan-type Style array{
 *     currency: string, prefix: string, suffix: string, decimals: int,
 *     decimalSeparator: string, thousandSeparator: string, trimsZeros: bool
 * }
 */
final class MoneyStyle {
	private const MARK = '987654321';

	/**
	 * @param array<string, mixed> $facts
	 * @return array<string, mixed> With `moneyStyle`.
	 */
	public static function extend_cart_reply( array $facts ): array {
		return $facts + array( 'moneyStyle' => self::now() );
	}

	/** @return Style */
	public static function now(): array {
		$given = array();
		$mark  = static function ( ...$arguments ) use ( &$given ): string {
			$given = $arguments;
			return self::MARK;
		};
		add_filter( 'formatted_woocommerce_price', $mark, PHP_INT_MAX, 5 );
		$sides = explode( self::MARK, Plain::line( wc_price( 1 ) ) );
		remove_filter( 'formatted_woocommerce_price', $mark, PHP_INT_MAX );

		// A plugin may write the number itself, or add the amount in a second currency.
		if ( 2 !== count( $sides ) || preg_match( '/\d/', implode( '', $sides ) ) ) {
			$sample = sprintf( get_woocommerce_price_format(), get_woocommerce_currency_symbol(), self::MARK );
			$sides  = explode( self::MARK, Plain::line( $sample ) );
		}
		return array(
			'currency'          => get_woocommerce_currency(),
			'prefix'            => $sides[0],
			'suffix'            => $sides[1] ?? '',
			'decimals'          => (int) ( $given[2] ?? wc_get_price_decimals() ),
			'decimalSeparator'  => html_entity_decode( (string) ( $given[3] ?? '.' ) ),
			'thousandSeparator' => html_entity_decode( (string) ( $given[4] ?? '' ) ),
			// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- It is WooCommerce's.
			'trimsZeros'        => (bool) apply_filters( 'woocommerce_price_trim_zeros', false ),
		);
	}
}
