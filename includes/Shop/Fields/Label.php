<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Fields;

/** A label as the page shows it, taken apart: "Engraving * (+NT$50)" is a name, a required mark and a surcharge. */
final class Label {
	private const REQUIRED = '/[*＊]|[(（]\s*(required|必填|必選|必选)\s*[)）]/iu';
	private const OPTIONAL = '/[(（]\s*(optional|選填|选填)\s*[)）]/iu';

	public string $name;
	public bool $required;
	public ?float $surcharge = null;

	public function __construct( string $shown ) {
		$shown          = (string) preg_replace( '/[\s\x{A0}]+/u', ' ', $shown );
		$this->required = (bool) preg_match( self::REQUIRED, $shown );
		$shown          = (string) preg_replace( array( self::REQUIRED, self::OPTIONAL ), '', $shown );
		foreach ( self::price_patterns() as $pattern ) {
			if ( preg_match( $pattern, $shown, $price ) ) {
				$is_less         = in_array( $price['sign'] ?? '', array( '-', '−' ), true );
				$this->surcharge = ( $is_less ? -1 : 1 ) * self::amount( $price['amount'] );
				$shown           = str_replace( $price[0], ' ', $shown );
				break;
			}
		}
		$this->name = (string) preg_replace( array( '/^\s+|[\s:：]+$/u', '/ +(?= )/' ), '', $shown );
	}

	/** @return string[] A rate such as "+10%" or "+$1 per letter" matches none, and so stays in the name. */
	private static function price_patterns(): array {
		$symbol = preg_quote( html_entity_decode( get_woocommerce_currency_symbol(), ENT_QUOTES, 'UTF-8' ), '/' );
		$unit   = "(?:$symbol|" . get_woocommerce_currency() . '|[A-Z]{0,2}\p{Sc}|元)';
		$amount = '(?<amount>\d(?:[\d.,\' ]*\d)?)';
		$money  = "(?=$unit|[\d.,' ]+$unit)$unit? ?$amount ?$unit?";
		return array(
			"/[(（\[] ?(?<sign>[-−+＋])? ?$money ?[)）\]]/u",
			"/[(（\[] ?[+＋] ?$amount ?[)）\]]/u",
			"/(?:[+＋] ?|(?<= )(?<sign>[-−]))$money(?=[\s:：]*$)/u",
			"/(?<= )[+＋]$amount(?=[\s:：]*$)/u",
		);
	}

	private static function amount( string $shown ): float {
		$point = wc_get_price_decimal_separator();
		// With no decimals, a shop may have the same mark for both.
		$point = wc_get_price_thousand_separator() === $point ? '' : $point;
		$parts = '' === $point ? array( $shown ) : explode( $point, $shown, 2 );
		return (float) implode( '.', (array) preg_replace( '/\D/', '', $parts ) );
	}
}
