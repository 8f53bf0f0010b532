<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\History;

use WebMCPLab\Base\Database;

/** Creates the table that holds the history. */
final class Table {
	private const VERSION_OPTION = 'webmcp_lab_history_version';
	private const VERSION        = '1';

	public static function name(): string {
		return Database::wpdb()->prefix . 'webmcp_lab_history';
	}

	/** Called before each use, as neither an update nor a network's new site runs the activation hook. */
	public static function create_if_missing(): void {
		if ( self::VERSION === get_option( self::VERSION_OPTION ) ) {
			return;
		}
		require_once ABSPATH . 'wp-admin/includes/upgrade.php';
		$wpdb = Database::wpdb();
		$name = self::name();
		dbDelta(
			"CREATE TABLE $name (
				id bigint(20) unsigned NOT NULL AUTO_INCREMENT,
				kind varchar(20) NOT NULL,
				key_hash char(64) NOT NULL,
				saved_at bigint(20) unsigned NOT NULL,
				bytes int(10) unsigned NOT NULL,
				summary longtext NOT NULL,
				body longtext NOT NULL,
				PRIMARY KEY  (id),
				UNIQUE KEY kind_key (kind,key_hash),
				KEY bytes (bytes)
			) {$wpdb->get_charset_collate()};"
		);
		if ( ! $wpdb->last_error ) {
			update_option( self::VERSION_OPTION, self::VERSION, false );
		}
	}
}
