<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Catalog;

/** What this request's page drew as a price, where that is not what WooCommerce's filters give. */
final class DrawnPrices {
	/** @var array<int, string> HTML by product id. */
	private static array $drawn = array();

	private static bool $are_hidden = false;

	public static function note( int $id, string $html ): void {
		self::$drawn[ $id ] = $html;
	}

	public static function hide_all(): void {
		self::$are_hidden = true;
	}

	public static function exist(): bool {
		return self::$are_hidden || self::$drawn;
	}

	public static function of( int $id ): ?string {
		return self::$are_hidden ? '' : self::$drawn[ $id ] ?? null;
	}
}
