<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Demo;

/** The list of what the demo made, so that it is made once and nothing else is ever removed. */
final class Inventory {
	public const OPTION = 'webmcp_lab_demo';

	/** @return array<string, mixed> */
	public static function of( string $kind ): array {
		return ( (array) get_option( self::OPTION, array() ) )[ $kind ] ?? array();
	}

	/** @param mixed $value */
	public static function add( string $kind, string $key, $value ): void {
		$all = (array) get_option( self::OPTION, array() );

		$all[ $kind ][ $key ] = $value;
		update_option( self::OPTION, $all, false );
	}

	/** Whether the post or product of this name was made and has not been deleted since. */
	public static function has_post( string $key ): bool {
		$id = self::of( 'posts' )[ $key ] ?? 0;
		return $id && ! in_array( get_post_status( $id ), array( false, 'trash' ), true );
	}

	public static function add_post( string $key, int $id ): void {
		// A trashed copy is about to drop off the list, after which nothing would remove it.
		if ( isset( self::of( 'posts' )[ $key ] ) ) {
			wp_delete_post( self::of( 'posts' )[ $key ], true );
		}
		self::add( 'posts', $key, $id );
	}

	/** The id of a term with this name: the shop's own if it has one, or else a new one. */
	public static function term( string $taxonomy, string $name, string $slug = '' ): int {
		$existing = get_term_by( 'name', $name, $taxonomy );
		if ( $existing instanceof \WP_Term ) {
			return $existing->term_id;
		}
		$made = wp_insert_term( $name, $taxonomy, term_exists( $slug, $taxonomy ) ? array() : array( 'slug' => $slug ) );
		if ( is_wp_error( $made ) ) {
			throw new \RuntimeException( esc_html( $made->get_error_message() ) );
		}
		self::add( 'terms', "$taxonomy $name", array( $made['term_id'], $taxonomy ) );
		return $made['term_id'];
	}
}
