<?php
declare( strict_types=1 );

namespace WebMCPLab\Visitor;

use WebMCPLab\Base\Url;
use WP_Locale_Switcher;
use WP_Query;

// phpcs:disable WordPress.NamingConventions.PrefixAllGlobals.NonPrefixedHooknameFound -- The wpml_ filters are WPML's.

defined( 'ABSPATH' ) || exit;

/**
 * The language of the page that the visitor has open, also in the requests that its tools make.
 *
 * No plugin is named here. Multilingual plugins filter the locale and WP_Query, and those that keep a post
 * for each language, such as Polylang, also answer WPML's filters.
 */
final class Language {
	private const LOCALE_ARG = 'webmcp_locale';

	/** For the tools' requests to the REST API and for their configuration. An ordinary page keeps its language. */
	public static function follow_argument(): void {
		// phpcs:disable WordPress.Security -- They only pick a language, which is matched against a pattern.
		$locale    = $_GET[ self::LOCALE_ARG ] ?? null;
		$is_config = isset( $_GET['webmcp_lab_storefront'] ) && Url::is_page_request();
		if ( is_string( $locale ) && ( $is_config || Url::is_rest_request() ) ) {
			self::use_locale( $locale );
		}
		// phpcs:enable
	}

	/** Gives a tool's request the locale of the page that made it. */
	public static function use_locale( string $locale ): void {
		if ( preg_match( '/^[a-z]{2,3}(_[A-Za-z0-9]{2,12}){0,2}$/D', $locale ) ) {
			add_filter( 'locale', static fn (): string => $locale, PHP_INT_MAX );
		}
	}

	/** Whether anything but WordPress itself chooses the locale. */
	public static function is_multilingual(): bool {
		foreach ( $GLOBALS['wp_filter']['locale']->callbacks ?? array() as $callbacks ) {
			foreach ( array_column( $callbacks, 'function' ) as $callback ) {
				if ( ! is_array( $callback ) || ! $callback[0] instanceof WP_Locale_Switcher ) {
					return true;
				}
			}
		}
		return '' !== self::code();
	}

	/** Whether the site has its content in several languages. */
	public static function has_translations(): bool {
		return '' !== self::code() || PageText::is_translated();
	}

	/** @return array<string, string> The query arguments that give a request this page's language. */
	public static function request_args(): array {
		$args = self::is_multilingual() ? array( self::LOCALE_ARG => get_locale() ) : array();

		/**
		 * Filters the query arguments that the open page's tools add to each request.
		 *
		 * @param array<string, string> $args They must be the same for every guest who reads this language.
		 */
		return apply_filters( 'webmcp_lab_request_args', $args + array_filter( array( 'lang' => self::code() ) ) );
	}

	public static function home_url(): string {
		return (string) apply_filters( 'wpml_home_url', home_url( '/' ) );
	}

	/** The post in the page's language, or the post itself if it has no published translation. */
	public static function translate_post( int $id ): int {
		if ( $id <= 0 || '' === self::code() ) {
			return $id;
		}
		$translation = (int) apply_filters( 'wpml_object_id', $id, get_post_type( $id ), true );
		return $translation && 'publish' === get_post_status( $translation ) ? $translation : $id;
	}

	/** Such as `en`. Empty unless a plugin keeps a post for each language. */
	public static function code(): string {
		$code = apply_filters( 'wpml_current_language', null );
		return is_string( $code ) && 'all' !== $code ? $code : '';
	}
}
