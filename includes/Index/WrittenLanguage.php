<?php
declare( strict_types=1 );

namespace WebMCPLab\Index;

use WebMCPLab\Base\Database;
use WebMCPLab\Base\Text\Fold;
use WebMCPLab\Base\Text\Tables;
use WebMCPLab\Visitor\Language;

/** The language that a site's titles are in. A shop in Chinese often runs an English WordPress, and the reverse. */
final class WrittenLanguage {
	private const SCRIPTS = array(
		'ja' => '/[\x{3041}-\x{30FA}]/u',
		'ko' => '/\p{Hangul}/u',
		'th' => '/\p{Thai}/u',
		'zh' => '/[\x{3400}-\x{9FFF}]/u',
	);

	/**
	 * @param string[] $post_types
	 * @return string A language tag.
	 */
	public static function of( array $post_types ): string {
		$site = strtr( get_locale(), '_', '-' );
		if ( Language::is_multilingual() && Language::has_translations() ) {
			return $site;
		}
		$sql    = 'SELECT p.post_title FROM ' . Database::wpdb()->posts . ' p WHERE '
			. Lookup::is_published( array_slice( $post_types, 0, 1 ) );
		$titles = array_map( 'strval', array_column( Database::rows( "$sql ORDER BY p.post_date DESC LIMIT 30" ), 0 ) );
		foreach ( self::SCRIPTS as $language => $pattern ) {
			if ( 3 * count( (array) preg_grep( $pattern, $titles ) ) > count( $titles ) ) {
				$text = implode( ' ', $titles );
				return 'zh' === $language
					? ( Tables::replace_characters( 'han', $text ) === $text ? 'zh-Hans' : 'zh-Hant' )
					: $language;
			}
		}
		$is_latin = $titles && ! preg_grep( '/[' . Fold::UNSPACED . ']/u', $titles );
		return $is_latin && isset( self::SCRIPTS[ substr( $site, 0, 2 ) ] ) ? 'en' : $site;
	}
}
