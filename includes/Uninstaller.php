<?php
declare( strict_types=1 );

namespace WebMCPLab;

use WebMCPLab\Base\Database;
use WebMCPLab\Owner\Demo\Installer;

/** Removes what the plugin stored, on every site of a network. */
final class Uninstaller {
	public static function run(): void {
		if ( ! is_multisite() ) {
			self::clean_site();
			return;
		}
		$every_site = array(
			'fields' => 'ids',
			'number' => 0,
		);
		foreach ( get_sites( $every_site ) as $site ) {
			switch_to_blog( $site );
			self::clean_site();
			restore_current_blog();
		}
	}

	private static function clean_site(): void {
		Installer::remove();
		Owner\History\Table::drop();
		$wpdb = Database::wpdb();
		foreach ( $wpdb->get_col( $wpdb->prepare( 'SELECT option_name FROM %i WHERE option_name LIKE %s', $wpdb->options, $wpdb->esc_like( 'webmcp_lab_' ) . '%' ) ) as $name ) {
			delete_option( (string) $name );
		}
	}
}
