<?php
declare( strict_types=1 );

namespace WebMCPLab\Visitor;

use WebMCPLab\Base\Url;

/** Finds the product that an address of this site leads to. Nothing is fetched. */
final class ProductAddress {
	/** @return int 0 for any other address. */
	public static function product_id( string $url ): int {
		$id = self::post_id( $url );
		return in_array( get_post_type( $id ? $id : -1 ), array( 'product', 'product_variation' ), true ) ? $id : 0;
	}

	/** Whether the request comes from the product's own page, or from a page that embeds it. */
	public static function is_open_page( int $product_id ): bool {
		$id = self::post_id( (string) wp_get_raw_referer() );
		return $id > 0 && ( $id === $product_id || preg_match(
			"/(\\[product_page[^\\]]*\\bid=[\"']?|single-product \\{[^}]*\"productId\":)$product_id\\b/",
			(string) get_post_field( 'post_content', $id, 'raw' )
		) );
	}

	/** @return array<string, string> */
	public static function query_of( string $url ): array {
		$query = array();
		// parse_str() would put "_" for each dot or space of a name.
		foreach ( explode( '&', (string) wp_parse_url( self::encoded( $url ), PHP_URL_QUERY ) ) as $pair ) {
			list( $name, $value ) = explode( '=', $pair, 2 ) + array( '', '' );

			$query[ urldecode( $name ) ] = urldecode( $value );
		}
		return $query;
	}

	/** @return ?string The address without its query, if its path is of the form that products have. */
	public static function under_product_base( string $url ): ?string {
		$base = explode( '/', trim( wc_get_permalink_structure()['product_base'], '/' ) )[0];
		$path = self::path_here( $url );
		$form = '#^(/[\w%-]+)*?/' . preg_quote( $base, '#' ) . '(/[\w%-]+)+/?$#D';
		return preg_match( $form, (string) $path ) ? Url::origin() . $path : null;
	}

	/** @return int 0 for an address that is not a post's. */
	public static function post_id( string $url ): int {
		$path = self::path_here( $url );
		if ( null === $path ) {
			return 0;
		}
		$query = self::query_of( $url );
		$id    = (int) ( $query['p'] ?? $query['page_id'] ?? 0 );
		if ( $id > 0 ) {
			return $id;
		}
		if ( isset( $query['product'] ) ) {
			return self::id_by_slug( $query['product'] );
		}
		$id = url_to_postid( Url::origin() . $path );
		return $id ? $id : self::id_by_last_segments( $path );
	}

	/** @return ?string Null for an address of another site. */
	private static function path_here( string $url ): ?string {
		$url   = (string) preg_replace( '#^(?=[^/:]+\.[^/]+/|localhost[:/])#i', 'https://', self::encoded( $url ) );
		$parts = wp_parse_url( $url );
		$here  = (string) wp_parse_url( home_url(), PHP_URL_HOST );
		$bare  = static fn ( string $host ): string => (string) preg_replace( '/^www\./', '', strtolower( $host ) );
		return '' !== $url && is_array( $parts ) && $bare( $parts['host'] ?? $here ) === $bare( $here )
			? '/' . ltrim( $parts['path'] ?? '', '/' )
			: null;
	}

	/** For an address with a language in front, which WordPress alone does not understand. */
	private static function id_by_last_segments( string $path ): int {
		$tail = static fn ( string $whole ): array
			=> array_slice( explode( '/', strtolower( rawurldecode( trim( $whole, '/' ) ) ) ), -2 );
		$id   = self::id_by_slug( basename( $path ) );
		return $id && $tail( (string) wp_parse_url( (string) get_permalink( $id ), PHP_URL_PATH ) ) === $tail( $path )
			? $id
			: 0;
	}

	private static function id_by_slug( string $slug ): int {
		return '' === $slug ? 0 : get_page_by_path( $slug, OBJECT, array( 'product' ) )->ID ?? 0;
	}

	/** People paste addresses with spaces around them, and parse_url() damages letters beyond ASCII. */
	private static function encoded( string $url ): string {
		$url = (string) preg_replace( '/^[\s\x{3000}\x{FEFF}<]+|[\s\x{3000}>。]+$/u', '', $url );
		return (string) preg_replace_callback(
			'/[\x80-\xff]+/',
			static fn ( array $run ): string => rawurlencode( $run[0] ),
			$url
		);
	}
}
