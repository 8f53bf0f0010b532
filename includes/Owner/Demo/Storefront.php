<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Demo;

use WebMCPLab\Base\Settings;

/** Storefront mode for the demo shop. A real site's owner decides that for themselves. */
final class Storefront {
	public static function install(): void {
		if ( ! Settings::get()['storefront'] && ! Inventory::of( 'settings' ) && ! self::site_has_its_own_content() ) {
			Inventory::add( 'settings', 'storefront', false );
			Settings::change( array( 'storefront' => true ) );
		}
	}

	public static function remove(): void {
		if ( Inventory::of( 'settings' ) ) {
			Settings::change( Inventory::of( 'settings' ) );
		}
	}

	private static function site_has_its_own_content(): bool {
		$posts = get_posts(
			array(
				'post_type'   => array( 'post', 'product' ),
				'post_status' => array( 'publish', 'future', 'private', 'pending', 'draft' ),
				'exclude'     => array_values( Inventory::of( 'posts' ) ),
				'numberposts' => 2,
			)
		);
		// WordPress's own "Hello world!" is nobody's content until it is edited.
		return (bool) array_filter( $posts, static fn ( \WP_Post $post ): bool => 1 !== $post->ID || $post->post_modified !== $post->post_date );
	}
}
