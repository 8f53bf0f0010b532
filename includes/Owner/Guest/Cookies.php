<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Guest;

defined( 'ABSPATH' ) || exit;

/**
 * Carries a trial guest's cookies in headers that a script may write and read. A browser has one cookie jar for
 * a site, and that one is the owner's. See src-ts/guest/guest.ts for the other side.
 */
final class Cookies {
	/** Runs while plugins are still loading, as some read their cookies at once. */
	public static function use_those_of_trial_guest(): void {
		if ( ! Ticket::is_presented() ) {
			// Carrying on would serve the request with the owner's own cookies.
			nocache_headers();
			header( 'X-WebMCP-Guest: refused', true, 403 );
			exit;
		}
		// phpcs:ignore WordPress.Security.ValidatedSanitizedInput -- These are raw cookies, as PHP would have set them.
		$_SERVER['HTTP_COOKIE'] = (string) ( $_SERVER['HTTP_X_WEBMCP_COOKIE'] ?? '' );
		// phpcs:ignore WordPress.Security.ValidatedSanitizedInput
		$_COOKIE = self::parse( $_SERVER['HTTP_COOKIE'] );

		// A page cache sees no cookies, and would keep this guest's page for everyone.
		// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- The name is another plugin's.
		defined( 'DONOTCACHEPAGE' ) || define( 'DONOTCACHEPAGE', true );
		header_register_callback( array( self::class, 'rewrite_headers' ) );
	}

	/** @return array<int|string, mixed> What PHP would make of this Cookie header. */
	public static function parse( string $header ): array {
		parse_str( str_replace( array( '&', '+', ';' ), array( '%26', '%2B', '&' ), $header ), $cookies );
		return $cookies;
	}

	public static function rewrite_headers(): void {
		$cookies = self::take_header( 'Set-Cookie' );
		header( 'X-WebMCP-Set-Cookie: ' . wp_json_encode( $cookies, JSON_UNESCAPED_SLASHES ) );
		header( 'Cache-Control: no-store, private' );

		// A script cannot read the headers of a redirect, so it is told of one and follows it itself.
		$status = (int) http_response_code();
		if (
			isset( $_SERVER['HTTP_X_WEBMCP_FOLLOWS'] )
			&& in_array( $status, array( 301, 302, 303, 307, 308 ), true )
		) {
			foreach ( self::take_header( 'Location' ) as $address ) {
				header( "X-WebMCP-Redirect: $status $address" );
			}
		}
	}

	/** @return string[] The values of a response header, which is then no longer sent. */
	private static function take_header( string $name ): array {
		$values = preg_filter( "/^$name:\\s*/i", '', headers_list() );
		header_remove( $name );
		return array_values( $values );
	}
}
