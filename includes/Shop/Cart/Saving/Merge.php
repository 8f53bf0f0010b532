<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Cart\Saving;

use WebMCPLab\Shop\Cart\Ledger;
use WebMCPLab\Shop\Cart\Quantity;

/**
 * Lays what one request changed in a session over what other requests have saved since it was loaded.
 *
 * @phpstan-type Data array<string, mixed>
 */
final class Merge {
	/** WooCommerce works these out again when they are missing. */
	private const DERIVED = '/^(cart_totals|coupon_discount_|shipping_for_package_)/';

	/** A request that only worked out an older cart's totals must not undo a choice. */
	private const SHIPPING_CHOICE = '/^(chosen_shipping_methods|previous_shipping_methods|shipping_method_counts)$/';

	/**
	 * @param Data     $base   As this request loaded it.
	 * @param Data     $mine   As this request has it now.
	 * @param Data     $theirs As it is stored now.
	 * @param string[] $asked  The keys of the lines that this request added to, or set.
	 * @return Data
	 */
	public static function sessions( array $base, array $mine, array $theirs, array $asked ): array {
		$added  = self::ledger( $theirs )->added_since( self::ledger( $base ) );
		$settle = static function ( string $key, ...$stored ) use ( $asked, $added ) {
			if ( preg_match( self::DERIVED, $key ) ) {
				return null;
			}
			if ( preg_match( self::SHIPPING_CHOICE, $key ) ) {
				return $stored[2];
			}
			list( $base, $mine, $theirs ) = array_map( 'maybe_unserialize', $stored );

			$merged = 'cart' === $key
				? self::carts( (array) $base, (array) $mine, (array) $theirs, $asked, $added )
				: self::values( $base, $mine, $theirs );
			return array() === $merged ? null : maybe_serialize( $merged );
		};
		return self::by_key( $base, $mine, $theirs, $settle );
	}

	/**
	 * @param Data $session
	 * @return array<mixed> Equal for two sessions whose carts and ledgers hold the same, whatever their prices.
	 */
	public static function contents( array $session ): array {
		$read = static fn ( string $key ): array => array_filter( (array) maybe_unserialize( $session[ $key ] ?? '' ) );
		return array(
			array_map( 'floatval', array_column( $read( 'cart' ), 'quantity', 'key' ) ),
			array_values( $read( 'applied_coupons' ) ),
			$read( 'chosen_shipping_methods' ),
			$read( Ledger::SESSION_KEY ),
		);
	}

	/**
	 * @param array<mixed> $base
	 * @param array<mixed> $mine
	 * @param array<mixed> $theirs
	 * @param callable     $settle Gets a key that both sides changed, and its three values.
	 * @return array<mixed>
	 */
	private static function by_key( array $base, array $mine, array $theirs, callable $settle ): array {
		$merged = $theirs;
		foreach ( array_keys( $base + $mine ) as $key ) {
			$values = array( $base[ $key ] ?? null, $mine[ $key ] ?? null, $theirs[ $key ] ?? null );
			$texts  = array_map( 'serialize', $values );
			if ( $texts[0] !== $texts[1] ) {
				$merged[ $key ] = $texts[0] === $texts[2] ? $values[1] : $settle( (string) $key, ...$values );
				if ( null === $merged[ $key ] ) {
					unset( $merged[ $key ] );
				}
			}
		}
		return $merged;
	}

	/**
	 * @param mixed ...$values The base's, mine and theirs.
	 * @return mixed Of two plain values, mine, as it is saved later.
	 */
	private static function values( ...$values ) {
		if ( array_filter( $values, static fn ( $value ): bool => null !== $value && ! is_array( $value ) ) ) {
			return $values[1];
		}
		$arrays   = array_map( static fn ( ?array $value ): array => (array) $value, $values );
		$are_list = array_map( 'array_values', $arrays ) === $arrays;
		// A list's items, such as coupons or notices, are known by what they are and not by their place.
		$by_value = static fn ( array $items ): array
			=> (array) array_combine( array_map( 'serialize', $items ), $items );

		list( $base, $mine, $theirs ) = $are_list ? array_map( $by_value, $arrays ) : $arrays;

		$merged = self::by_key( $base, $mine, $theirs, static fn ( $key, ...$three ) => self::values( ...$three ) );
		return $are_list ? array_values( $merged ) : $merged;
	}

	/**
	 * @param array<mixed>         $base
	 * @param array<mixed>         $mine
	 * @param array<mixed>         $theirs
	 * @param string[]             $asked
	 * @param array<string, float> $added  What tools have added meanwhile, by line.
	 * @return array<mixed>
	 */
	private static function carts( array $base, array $mine, array $theirs, array $asked, array $added ): array {
		$settle = static function ( string $key, ?array ...$lines ) use ( $asked, $added ): ?array {
			list( $was, $own, $now ) = array_map( static fn ( ?array $line ) => $line['quantity'] ?? 0, $lines );

			$is_asked = in_array( $key, $asked, true );
			$quantity = $now;
			if ( $now === $was ) {
				$quantity = $own;
			} elseif ( $own <= 0 || ( $is_asked && $now < $was && $own > $was ) ) {
				// A removal or an order takes only what it saw.
				$quantity = $now + $own - $was;
			} elseif ( $is_asked ) {
				// Other growth may be the same gift, or this request's own by way of a member's saved cart.
				$on_top   = $own + ( $added[ $key ] ?? 0 );
				$quantity = $own > $was ? max( $on_top, $now ) : min( $on_top, $now );
			}
			$line = (array) ( $now === $was ? $lines[1] : $lines[2] ?? $lines[1] );
			return $quantity > 0 ? array_replace( $line, array( 'quantity' => Quantity::rounded( $quantity ) ) ) : null;
		};
		return self::by_key( $base, $mine, $theirs, $settle );
	}

	/** @param Data $session */
	private static function ledger( array $session ): Ledger {
		return new Ledger( maybe_unserialize( $session[ Ledger::SESSION_KEY ] ?? null ) );
	}
}
