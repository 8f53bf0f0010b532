<?php
declare( strict_types=1 );

namespace WebMCPLab\Storefront;

use WebMCPLab\Contact\Finder;
use WebMCPLab\Navigation\Discovery;
use WebMCPLab\Navigation\Link;
use WP_Post;

use const WebMCPLab\VERSION;

/**
 * The site's destinations and contact form. They are kept in an autoloaded option, so a public page
 * makes no query for them, and found again by the first page after a change.
 *
 * @phpstan-import-type Destination from Discovery
 * @phpstan-type Findings array{destinations: Destination[], contact_url: string}
 */
final class Survey {
	public const OPTION = 'webmcp_lab_survey';

	private const OPTIONS_READ = '/^(webmcp_lab_(settings|demo)|home|permalink_structure|(category|tag)_base|show_on_front|page_on_front|page_for_posts|active_plugins|stylesheet|woocommerce_(\w+_page_id|permalinks))$/';
	private const TYPES_READ   = array( 'nav_menu_item', 'wp_navigation', 'wp_template_part', 'wp_block', 'wpcf7_contact_form', 'wpforms' );

	/** @return Findings */
	public static function get(): array {
		$kept = get_option( self::OPTION );
		// The day bounds how long a change can be missed that fires no hook, such as a theme's new files.
		$stamp = VERSION . ' ' . get_option( 'home' ) . ' ' . gmdate( 'Y-m-d' );
		if ( ! is_array( $kept ) || ( $kept['stamp'] ?? null ) !== $stamp ) {
			$kept = array( 'stamp' => $stamp );
		}
		$locale = get_locale();
		if ( ! isset( $kept[ $locale ] ) ) {
			$kept[ $locale ] = self::as_guest();
			// In wp-admin, the language is the user's and some form plugins are not loaded.
			if ( ! is_admin() ) {
				update_option( self::OPTION, $kept, true );
			}
		}
		return $kept[ $locale ];
	}

	public static function forget(): void {
		if ( get_option( self::OPTION ) ) {
			delete_option( self::OPTION );
		}
	}

	public static function option_changed( string $name ): void {
		if ( preg_match( self::OPTIONS_READ, $name ) ) {
			self::forget();
		}
	}

	public static function post_changed( int $id, WP_Post $post ): void {
		if ( 'auto-draft' !== $post->post_status && ( in_array( $post->post_type, self::TYPES_READ, true ) || is_post_type_viewable( $post->post_type ) ) ) {
			self::forget();
		}
	}

	/**
	 * Whoever happens to load the first page, the findings go to everybody.
	 *
	 * @return Findings
	 */
	private static function as_guest(): array {
		$user = get_current_user_id();
		wp_set_current_user( 0 );
		try {
			$form_page = Finder::form_page();
			return array(
				'destinations' => Discovery::destinations( $form_page ? $form_page : Finder::named_page() ),
				'contact_url'  => Link::to_post( $form_page )->url ?? '',
			);
		} finally {
			wp_set_current_user( $user );
		}
	}
}
