<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Catalog;

use WebMCPLab\Base\Text\Plain;

defined( 'ABSPATH' ) || exit;

/** How this shopper's pages write an amount, learned from wc_price(), so that amounts can be read back from text. */
final class PriceFormat {
	private const NUMBER = '\d+(?:[.,\'’٫٬]\d+| \d{3}(?!\d))*';

	private string $pattern;
	private string $decimal_separator = '.';
	/** @var array<int|string, float> Amounts by their text. Themes may set the cents apart. */
	private array $written = array();

	public function __construct() {
		$sample = $this->watch( static fn (): string => wc_price( 1 ) );
		$sides  = (array) preg_split( '/' . self::NUMBER . '/u', Plain::line( $sample ), 2 ) + array( '', '' );
		$before = preg_quote( trim( (string) $sides[0] ), '/' );
		$after  = preg_quote( trim( (string) $sides[1] ), '/' );
		// "$" must not be found in "NT$".
		$this->pattern = '/' . ( '' === $before ? '' : "(?<![A-Z])$before ?" ) . '(' . self::NUMBER . ')'
			. ( '' === $after ? '' : " ?$after" ) . '/u';
	}

	/** What the page shows for an amount, after a currency plugin that converts only for display. */
	public static function displayed( float $amount ): float {
		// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- The name is another plugin's.
		return round( (float) apply_filters( 'raw_woocommerce_price', $amount, $amount ), wc_get_price_decimals() );
	}

	/**
	 * Notes the amounts that some code formats.
	 *
	 * @param callable(): mixed $render
	 * @return string What it returns.
	 */
	public function watch( callable $render ): string {
		$this->written = array();
		$note          = function ( $formatted, $amount = 0, $decimals = 0, $separator = '.' ) {
			$this->written[ Plain::line( (string) $formatted ) ] = round( (float) $amount, (int) $decimals );
			$this->decimal_separator                             = $decimals ? (string) $separator : '';
			return $formatted;
		};
		add_filter( 'formatted_woocommerce_price', $note, PHP_INT_MAX, 4 );
		try {
			return (string) $render();
		} finally {
			remove_filter( 'formatted_woocommerce_price', $note, PHP_INT_MAX );
		}
	}

	/** @return list<float> The amounts in the shopper's currency, in their order. */
	public function amounts_in( string $text ): array {
		preg_match_all( $this->pattern, $text, $found );
		return array_map( array( $this, 'amount' ), $found[1] );
	}

	/** @return list<float> Every number, whatever stands beside it. */
	public function numbers_in( string $text ): array {
		preg_match_all( '/' . self::NUMBER . '/u', $text, $found );
		return array_map( array( $this, 'amount' ), $found[0] );
	}

	/** The text with "#" for each amount. */
	public function outline( string $text ): string {
		return (string) preg_replace( $this->pattern, '#', $text );
	}

	private function amount( string $number ): float {
		$parts = '' === $this->decimal_separator ? array( $number ) : explode( $this->decimal_separator, $number );
		return $this->written[ $number ]
			?? (float) ( preg_replace( '/\D/', '', $parts[0] ) . '.' . ( $parts[1] ?? '' ) );
	}
}
