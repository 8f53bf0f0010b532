<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Demo;

/**
 * The list of what the demo made, and of the values that it replaced.
 *
 * @phpstan-type Stored array{
 *     posts: array<string, int>,
 *     terms: array<string, array{int, string}>,
 *     zones: array<string, int>,
 *     options: array<string, mixed>,
 *     settings: array<string, bool>
 * }
 */
final class Inventory {
	public const OPTION = 'webmcp_lab_demo';

	/** @return Stored */
	public static function get(): array {
		$empty = array_fill_keys( array( 'posts', 'terms', 'zones', 'options', 'settings' ), array() );
		/** @var Stored */
		return (array) get_option( self::OPTION, array() ) + $empty;
	}

	/**
	 * @param key-of<Stored> $kind
	 * @param mixed          $value
	 */
	public static function add( string $kind, string $key, $value ): void {
		$all = (array) get_option( self::OPTION, array() );

		$all[ $kind ][ $key ] = $value;
		update_option( self::OPTION, $all, false );
	}

	/** Whether the post or product of this name was made and has not been deleted since. */
	public static function has_post( string $key ): bool {
		$id = self::get()['posts'][ $key ] ?? 0;
		return $id && ! in_array( get_post_status( $id ), array( false, 'trash' ), true );
	}

	/** Drops this request's copies of the options, which another request may have changed. */
	public static function reload(): void {
		foreach ( array( self::OPTION, 'notoptions', 'alloptions' ) as $key ) {
			wp_cache_delete( $key, 'options' );
		}
	}
}
