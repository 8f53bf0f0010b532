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

	public static function origin(): string {
		return implode( '/', array_slice( explode( '/', home_url() ), 0, 3 ) );
	}

	/**
	 * @param int[] $ids
	 * @return array<int, string>
	 */
	public static function of_posts( array $ids ): array {
		_prime_post_caches( $ids, false, false );
		$addresses = array();
		foreach ( $ids as $id ) {
			$addresses[ $id ] = (string) get_permalink( $id );
		}
		return $addresses;
	}

	/** Whether this request is for the REST API. WordPress itself knows that only much later. */
	public static function is_rest_request(): bool {
		// phpcs:disable WordPress.Security -- They are only looked at.
		$path = explode( '?', $_SERVER['REQUEST_URI'] ?? '' )[0];
		return wp_using_themes()
			&& ( ! empty( $_GET['rest_route'] ) || str_contains( $path, '/' . rest_get_url_prefix() . '/' ) );
	}

	/** False for wp-admin, the login form, cron, the REST API and WooCommerce's own endpoints. */
	public static function is_page_request(): bool {
		return wp_using_themes() && ! self::is_rest_request()
			&& ! isset( $_GET['wc-ajax'] ) && ! isset( $_GET['wc-api'] )
			&& ! preg_match( '#/wc-(api|auth)/#', rawurldecode( $_SERVER['REQUEST_URI'] ?? '' ) );
		// phpcs:enable
	}

	/** Decodes non-ASCII characters only, so the address still leads to the same page. */
	public static function readable( string $url ): string {
		$decode  = static fn ( array $run ): string => rawurldecode( $run[0] );
		$decoded = (string) preg_replace_callback( '/(%[89a-f][0-9a-f])+/i', $decode, $url );
		return mb_check_encoding( $decoded, 'UTF-8' ) ? $decoded : $url;
	}
}
