<?php
declare( strict_types=1 );

namespace WebMCPLab\Base;

/** Cleans web addresses for settings and results. */
final class Url {
	/** A path for this site, a whole address for another, and nothing for whatever is not a web page. */
	public static function clean( string $url ): string {
		// esc_url_raw() would take a bare word for the name of a host.
		$is_address = preg_match( '#^\s*(/|https?://|www\.)#i', $url );
		$url        = $is_address ? esc_url_raw( trim( $url ), array( 'http', 'https' ) ) : '';
		$url        = (string) preg_replace( '#^//#', 'https://', $url );
		if (
			! preg_match( '#^(?:https?://([^/?\#]+))?(.*)$#is', $url, $parts )
			|| ( '' === $parts[1] && '/' !== substr( $url, 0, 1 ) )
		) {
			return '';
		}
		$is_here = '' === $parts[1] || 0 === strcasecmp( $parts[1], explode( '/', home_url() )[2] ?? '' );
		return self::readable( $is_here ? '/' . ltrim( $parts[2], '/' ) : $url );
	}

	/** Decodes non-ASCII characters only, so the address still leads to the same page. */
	public static function readable( string $url ): string {
		$decode  = static fn ( array $run ): string => rawurldecode( $run[0] );
		$decoded = (string) preg_replace_callback( '/(%[89a-f][0-9a-f])+/i', $decode, $url );
		return mb_check_encoding( $decoded, 'UTF-8' ) ? $decoded : $url;
	}
}
