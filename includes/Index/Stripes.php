<?php
declare( strict_types=1 );

namespace WebMCPLab\Index;

use WebMCPLab\Base\Database;
use WebMCPLab\Base\Text\Term;

/**
 * A long text has thousands of keys, and a row for each would take fifteen times the text. So its keys are spread, by
 * how they begin, over a few rows that each hold a list. A look-up reads one such stripe of each long text.
 */
final class Stripes {
	public const ANY_OF_PAIRS = "word >= '*2p' AND word < '*2q'";

	private const SIGN     = '*';
	private const OF_PAIRS = 32;
	private const OF_WORDS = 16;

	/** @var array<string, string> Each list, by its row's key. */
	public array $lists = array();

	/** @param array<int|string> $keys */
	public function add( array $keys, int $place ): void {
		foreach ( $keys as $key ) {
			list( $stripe, $entry ) = self::locate( (string) $key );

			$row                   = self::SIGN . $place . $stripe;
			$this->lists[ $row ] ??= ' ';
			$this->lists[ $row ]  .= ' ' === $entry[0] ? substr( $entry, 1 ) . ' ' : $entry;
		}
	}

	public static function place_of( string $row ): int {
		return (int) $row[1];
	}

	/** @param bool $is_start Whether a word may go on. */
	public static function test( string $key, bool $is_start ): string {
		list( $stripe, $entry ) = self::locate( $key );

		$rows  = array( self::SIGN . Keys::PROSE . $stripe, self::SIGN . Keys::FIELD . $stripe );
		$entry = Database::quote( $entry . ( $is_start || ' ' !== $entry[0] ? '' : ' ' ) );
		return "word IN ('" . implode( "','", $rows ) . "') AND INSTR(more, $entry) > 0";
	}

	/** Without its reading of pairs, which is as slow as the search itself, a test lets every long text through. */
	public static function unread( string $test ): string {
		return (string) preg_replace( "/(?<=\\dp\\d'\\)|\\dp\\d\\d'\\)) AND INSTR\\(more, '[^']+'\\) > 0/", '', $test );
	}

	/** @return array{string, string} The stripe, and the key as its list has it. */
	private static function locate( string $key ): array {
		static $starts = array();
		if ( ! isset( $starts[ substr( $key, 0, 3 ) ] ) || $key[0] >= "\xF0" ) {
			if ( 'unspaced' !== Term::reach( $key ) ) {
				return array( 'w' . crc32( mb_substr( $key, 0, 2 ) ) % self::OF_WORDS, " $key" );
			}
			// The stripe tells part of a pair's first character, and a letter of two bytes tells the rest.
			$code                           = (int) mb_ord( $key );
			$starts[ substr( $key, 0, 3 ) ] = array(
				'p' . $code % self::OF_PAIRS,
				mb_chr( 0x100 + intdiv( $code, self::OF_PAIRS ) % 0x700 ),
			);
		}
		list( $stripe, $start ) = $starts[ substr( $key, 0, 3 ) ];
		return array( $stripe, $start . substr( $key, $key[0] >= "\xF0" ? 4 : 3 ) );
	}
}
