<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Catalog;

use WebMCPLab\Visitor\Access;

/** Where "any" makes two variations fit the same choices, a product's page takes the earlier one. */
final class Overlaps {
	/** Past this many pieces, the variations are left as they are stored. */
	private const MOST_PIECES = 1000;

	/** @return Offer[] The listing's variations, each cut down to the choices for which the page takes it. */
	public static function resolved( Listing $listing ): array {
		$choices = $listing->choices();
		$pieces  = array();
		foreach ( self::earlier_rivals( $listing ) as $place => $rivals ) {
			$left = array( $listing->offers[ $place ] );
			foreach ( $rivals as $rival ) {
				$cut  = static fn ( Offer $piece ): array => self::without( $piece, $rival, $choices );
				$left = array_merge( array(), ...array_map( $cut, $left ) );
				if ( count( $left ) > self::MOST_PIECES ) {
					return $listing->offers;
				}
			}
			array_push( $pieces, ...$left );
		}
		return $pieces;
	}

	/** @return array<int, Offer[]> For each of the listing's offers, the earlier ones that take choices from it. */
	public static function earlier_rivals( Listing $listing ): array {
		$width    = count( $listing->choices() );
		$rivals   = array();
		$with_any = array();
		$exact    = array();
		foreach ( $listing->offers as $place => $offer ) {
			$options = $offer->options;
			ksort( $options );
			$name     = implode( "\n", $options );
			$has_any  = count( $options ) < $width;
			$possible = $has_any
				? array_slice( $listing->offers, 0, $place )
				: array_merge( $with_any, $exact[ $name ] ?? array() );

			$rivals[ $place ] = array_filter(
				$listing->variable ? $possible : array(),
				static fn ( Offer $rival ): bool => self::overlap( $offer, $rival ) && self::is_on_page( $rival )
			);
			if ( $has_any ) {
				$with_any[] = $offer;
			} else {
				$exact[ $name ][] = $offer;
			}
		}
		return $rivals;
	}

	private static function overlap( Offer $one, Offer $other ): bool {
		return ! array_diff_assoc( array_intersect_key( $one->options, $other->options ), $other->options );
	}

	/** The page's form does not know of a variation without a price, nor of a sold-out one that the shop hides. */
	private static function is_on_page( Offer $offer ): bool {
		return ( $offer->in_stock || ! Access::hides_sold_out() )
			&& ( null !== $offer->stored_price || '' !== get_post_meta( $offer->id, '_price', true ) );
	}

	/**
	 * @param array<string, Attribute> $choices
	 * @return Offer[]
	 */
	private static function without( Offer $offer, Offer $rival, array $choices ): array {
		if ( ! self::overlap( $offer, $rival ) ) {
			return array( $offer );
		}
		$pieces = array();
		$fixed  = $offer->options;
		foreach ( array_diff_key( $rival->options, $offer->options ) as $key => $taken ) {
			foreach ( array_diff( array_keys( $choices[ $key ]->values ), array( $taken ) ) as $value ) {
				$piece          = clone $offer;
				$piece->options = $fixed + array( $key => (string) $value );
				$pieces[]       = $piece;
			}
			$fixed[ $key ] = $taken;
		}
		return $pieces;
	}
}
