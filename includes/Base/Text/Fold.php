<?php
declare( strict_types=1 );

namespace WebMCPLab\Base\Text;

/** Brings the spellings of a word to one form, the same on every database. */
final class Fold {
	/** Scripts in which a word may stand in the middle of a run of letters. */
	public const UNSPACED = '\x{0E01}-\x{0E4E}\x{3005}\x{3041}-\x{3096}\x{30A1}-\x{30FA}\x{30FC}\x{3400}-\x{9FFF}\x{AC00}-\x{D7AF}\x{F900}-\x{FAFF}\x{20000}-\x{3FFFF}';
	public const NUMBER   = '\p{N}+';
	public const SPELLED  = '(?:(?![' . self::UNSPACED . '])[\p{L}\p{M}])+';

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
		return trim( mb_strtolower( mb_convert_kana( strtr( $text, self::TYPOGRAPHY ), 'asKV', 'UTF-8' ), 'UTF-8' ) );
	}

	public static function accents( string $text ): string {
		if ( ! preg_match( '/[\x{C0}-\x{36F}\x{1E00}-\x{1EFF}]/u', $text ) ) {
			return $text;
		}
		return (string) preg_replace( '/[\x{300}-\x{36F}]/u', '', remove_accents( $text, 'en_US' ) );
	}

	/** The words alone, with a space before and after each. */
	public static function words( string $text ): string {
		preg_match_all( '/[' . self::UNSPACED . ']+|' . self::NUMBER . '|' . self::SPELLED . '/u', self::accents( self::typing( $text ) ), $found );
		return ' ' . implode( ' ', $found[0] ) . ' ';
	}

	/** For comparing two labels whole. Signs stay, because "A+" is not "A" and "1.5" is not "15". */
	public static function label( string $text ): string {
		return (string) preg_replace( '/[\s\x{200B}_]+|(?<=\p{L})-(?=\p{L})/u', '', self::accents( self::typing( $text ) ) );
	}
}
