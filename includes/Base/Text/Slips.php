<?php
declare( strict_types=1 );

namespace WebMCPLab\Base\Text;

/** The words that are one slip of the finger away from a word. */
final class Slips {
	private const LENGTHS   = array( 5, 16 );
	private const ALPHABETS = array(
		'abcdefghijklmnopqrstuvwxyz',
		'абвгдежзиклмнопрстуфхцчшщъыьэюяіє',
		'αβγδεζηθικλμνξοπρστυφχψω',
	);

	/** @return string[] None for a short word, a number or a code. */
	public static function of( Term $term ): array {
		$letters = mb_str_split( $term->word );
		$count   = count( $letters );
		if ( ! $term->is_spelled || $count < self::LENGTHS[0] || $count > self::LENGTHS[1] ) {
			return array();
		}
		$known    = array_filter(
			self::ALPHABETS,
			static fn ( string $alphabet ): bool => str_contains( $alphabet, $letters[0] )
		);
		$alphabet = array_unique( array_merge( mb_str_split( implode( '', $known ) ), $letters ) );
		$words    = array();
		for ( $place = 0; $place <= $count; $place++ ) {
			$before  = mb_substr( $term->word, 0, $place );
			$rest    = static fn ( int $skipped ): string => mb_substr( $term->word, $place + $skipped );
			$words[] = $before . $rest( 1 );
			$words[] = $before . ( $letters[ $place + 1 ] ?? '' ) . ( $letters[ $place ] ?? '' ) . $rest( 2 );
			foreach ( $alphabet as $letter ) {
				array_push( $words, $before . $letter . $rest( 0 ), $before . $letter . $rest( 1 ) );
			}
		}
		return array_values( array_diff( array_unique( $words ), array( $term->word ) ) );
	}
}
