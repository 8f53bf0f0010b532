<?php
declare( strict_types=1 );

namespace WebMCPLab\Base\Text;

use WebMCPLab\Base\Assets;

/**
 * The tables that the build takes from Unicode and OpenCC. Empty until the plugin is built.
 *
 * @phpstan-type Loaded array{
 *     letters: array<string, string>, composed: array<string, string>,
 *     han: array<string, string>, regionalWords: array<string, string[]>
 * }
 */
final class Tables {
	/** @var ?Loaded */
	private static ?array $loaded = null;

	/** @param 'letters'|'han' $table */
	public static function replace_characters( string $table, string $text ): string {
		$replacements = self::load()[ $table ];
		// strtr() first prepares the whole table, which only a long text makes up for.
		if ( strlen( $text ) > 1000 ) {
			return strtr( $text, $replacements );
		}
		$replace = static fn ( array $found ): string => $replacements[ $found[0] ] ?? $found[0];
		$range   = 'han' === $table ? '\x{3400}-\x{3FFFF}' : '\x{A0}-\x{2FFF}\x{3200}-\x{33FF}\x{FB00}-\x{FEFC}';
		return (string) preg_replace_callback( "/[$range]/u", $replace, $text );
	}

	/** Joins letters that are stored in parts, as a Mac stores a file's name. */
	public static function compose( string $text ): string {
		$syllable = static function ( array $found ): string {
			list( $lead, $vowel, $tail ) = array_map( 'mb_ord', mb_str_split( $found[0] ) ) + array( 2 => 0x11A7 );
			return mb_chr( 0xAC00 + ( ( $lead - 0x1100 ) * 21 + $vowel - 0x1161 ) * 28 + $tail - 0x11A7 );
		};
		return (string) preg_replace_callback(
			'/[\x{1100}-\x{1112}][\x{1161}-\x{1175}][\x{11A8}-\x{11C2}]?/u',
			$syllable,
			strtr( $text, self::load()['composed'] )
		);
	}

	/** @return string[] What Taiwan or the mainland calls the same thing, such as 滑鼠 and 鼠标. All folded. */
	public static function regional_words( string $folded ): array {
		return self::load()['regionalWords'][ $folded ] ?? array();
	}

	/** @return Loaded */
	private static function load(): array {
		if ( self::$loaded ) {
			return self::$loaded;
		}
		$file = Assets::path( 'build/characters.php' );
		/** @var Loaded $tables */
		$tables       = is_file( $file )
			? require $file
			: array_fill_keys( array( 'letters', 'composed', 'han', 'regionalWords' ), array() );
		self::$loaded = $tables;
		return $tables;
	}
}
