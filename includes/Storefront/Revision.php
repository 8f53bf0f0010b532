<?php
declare( strict_types=1 );

namespace WebMCPLab\Storefront;

use WP_Post;

use const WebMCPLab\VERSION;

/** The version in the configuration's address. It changes with the site, so that browsers drop their copy. */
final class Revision {
	private const OPTION = 'webmcp_lab_revision';

	private const OPTIONS_READ = '/^(webmcp_lab_(settings|demo)|home|WPLANG|permalink_structure|(category|tag)_base'
		. '|show_on_front|page_on_front|page_for_posts|active_plugins|stylesheet'
		. '|woocommerce_(version|\w+_page_id|permalinks|coming_soon|store_pages_only))$/';

	private const TYPES_READ = array(
		'page',
		'nav_menu_item',
		'wp_navigation',
		'wp_template_part',
		'wp_block',
		'wpcf7_contact_form',
		'wpforms',
	);

	public static function current(): string {
		return substr( md5( VERSION . get_option( self::OPTION ) ), 0, 8 );
	}

	public static function advance(): void {
		update_option( self::OPTION, uniqid(), true );
	}

	public static function option_changed( string $name ): void {
		if ( preg_match( self::OPTIONS_READ, $name ) ) {
			self::advance();
		}
	}

	public static function post_changed( int $id, WP_Post $post ): void {
		if ( 'auto-draft' !== $post->post_status && in_array( $post->post_type, self::TYPES_READ, true ) ) {
			self::advance();
		}
	}
}
