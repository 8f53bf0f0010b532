<?php
declare( strict_types=1 );

namespace WebMCPLab\Base\Text;

/** Brings the spellings of a word to one form, the same on every database. */
final class Fold {
	/** Scripts in which a word may stand in the middle of a run of letters. */
	public const UNSPACED = '\x{0E01}-\x{0E4E}\x{0E81}-\x{0ECD}\x{1000}-\x{103F}\x{1780}-\x{17D3}'
		. '\x{3005}\x{3041}-\x{3096}\x{30A1}-\x{30FA}\x{30FC}\x{3400}-\x{9FFF}'
		. '\x{AC00}-\x{D7AF}\x{F900}-\x{FAFF}\x{20000}-\x{3FFFF}';
	/** 5.1 and 1/2 are one value each. 38/39 is two. */
	public const NUMBER  = '(?:[1-9]\/[2-48]|[0-9]{1,2}\/(?:16|32))(?![0-9\/])|\p{N}+(?:\.[0-9]+)*';
	public const SPELLED = '(?:(?![' . self::UNSPACED . '])[\p{L}\p{M}])+';

	private const TYPOGRAPHY = array(
		'×'        => 'x',
		'’'        => "'",
		'‘'        => "'",
		'＇'        => "'",
		'′'        => "'",
		'“'        => '"',
		'”'        => '"',
		'＂'        => '"',
		'″'        => '"',
		'–'        => '-',
		'—'        => '-',
		"\u{AD}"   => '',
		"\u{FE0F}" => '',
		"\u{FEFF}" => '',
	);

	/** Folds width, case and typography, and keeps accents and punctuation. */
	public static function typing( string $text ): string {
		if ( ! preg_match( '/[\x80-\xFF]/', $text ) ) {
			return strtolower( trim( $text ) );
		}
		$text = trim( mb_strtolower( mb_convert_kana( strtr( $text, self::TYPOGRAPHY ), 'asKV', 'UTF-8' ), 'UTF-8' ) );
		return preg_match( '/[\x{900}-\x{1BFF}\x{3099}-\x{309C}]/u', $text ) ? Tables::compose( $text ) : $text;
	}

	/** Takes the accents off lower-case letters of any alphabet. */
	public static function accents( string $text ): string {
		if ( ! preg_match( '/[\x{A0}-\x{2FFF}\x{3200}-\x{33FF}\x{FB00}-\x{FEFC}]/u', $text ) ) {
			return $text;
		}
		// Case folding gives ß and ς their plain forms. WordPress knows the letters that have no base, such as ø.
		$plain = Tables::replace_characters( 'letters', mb_convert_case( $text, MB_CASE_FOLD, 'UTF-8' ) );
		return preg_match( '/[\x{C0}-\x{24F}]/u', $plain ) ? remove_accents( $plain, 'en_US' ) : $plain;
	}

	/** All of the above, with Chinese in Simplified characters and each number written one way. */
	public static function spelling( string $text ): string {
		$text    = Tables::replace_characters( 'han', self::accents( self::typing( $text ) ) );
		$numbers = array(
			'/(?<![\d,.])\d{1,3}(?:,\d{3})+(?![\d,]\d|\d)/' => static fn ( array $found ): string => str_replace(
				',',
				'',
				$found[0]
			),
			'/(?<![\d,.])(\d+),(\d{1,2})(?= ?[a-z])/' => static fn ( array $found ): string => "$found[1].$found[2]",
			'/(?<![\d.])\d+\.\d*0(?![\d]|\.\d)/'      => static fn ( array $found ): string => rtrim(
				rtrim( $found[0], '0' ),
				'.'
			),
			'/(?<![^ (])\.(?=\d)/'                    => static fn (): string => '0.',
		);
		return preg_match( '/[.,]\d/', $text ) ? (string) preg_replace_callback_array( $numbers, $text ) : $text;
	}

	/** The words alone, with a space before and after each. */
	public static function words( string $text ): string {
		preg_match_all(
			'/[' . self::UNSPACED . ']+|' . self::NUMBER . '|' . self::SPELLED . '/u',
			self::spelling( $text ),
			$found
		);
		return ' ' . implode( ' ', $found[0] ) . ' ';
	}

	/** @return \Generator<string> The same for a text of any length, in parts that overlap, and so in little memory. */
	public static function words_in_parts( string $text ): \Generator {
		for ( $at = 0, $end = strlen( $text ); $at < $end; $at += 100000 ) {
			$part = mb_strcut( $text, $at, 102000 );
			// Half a word is not a word.
			$half = '[a-zA-Z0-9.\x{C0}-\x{7FF}]{1,100}';
			yield self::words(
				(string) preg_replace(
					array( $at ? "/^$half/u" : '/^\b\B/', $at + 102000 < $end ? "/$half$/u" : '/^\b\B/' ),
					'',
					$part
				)
			);
		}
	}

	/** Like label(), and the same for Simplified and Traditional Chinese. */
	public static function name( string $text ): string {
		return Tables::replace_characters( 'han', self::label( $text ) );
	}

	/** A SKU or a GTIN without its separators. A GTIN is the same number with more zeros in front. */
	public static function code( string $text ): string {
		return (string) preg_replace( array( '/[^\p{L}\p{N}]+/u', '/^0+(?=\d{8,}$)/' ), '', self::name( $text ) );
	}

	/** For comparing two labels whole. Signs stay, because "A+" is not "A" and "1.5" is not "15". */
	public static function label( string $text ): string {
		return (string) preg_replace(
			'/[\s\x{200B}_]+|(?<=\p{L})-(?=\p{L})/u',
			'',
			self::accents( self::typing( $text ) )
		);
	}
}
