<?php
declare( strict_types=1 );

namespace WebMCPLab;

use WebMCPLab\Activity\Assistance;
use WebMCPLab\Base\Database;
use WebMCPLab\Owner\Demo\Installer;
use WebMCPLab\Owner\Demo\ShopTables;

/** Removes what the plugin stored, on every site of a network. All of it has a name that begins with one prefix. */
final class Uninstaller {
	private const PREFIX = 'webmcp_lab_';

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
		$wpdb = Database::wpdb();
		Installer::remove();
		self::cancel_jobs();
		foreach ( self::add_own_tables( array() ) as $table ) {
			// phpcs:ignore WordPress.DB -- %i quotes the name.
			$wpdb->query( (string) $wpdb->prepare( 'DROP TABLE %i', $table ) );
		}
		foreach ( array( 'post', 'term', 'user' ) as $type ) {
			foreach ( self::find_names( $wpdb->{"{$type}meta"}, 'meta_key', '', '_' ) as $key ) {
				delete_metadata( $type, 0, $key, '', true );
			}
		}
		// The table is missing where WooCommerce has never run.
		Database::try_query(
			"DELETE FROM {$wpdb->prefix}wc_orders_meta WHERE meta_key = '" . Assistance::ORDER_META . "'"
		);
		$options = self::find_names( $wpdb->options, 'option_name', '', '_transient_', '_transient_timeout_' );
		array_map( 'delete_option', $options );
	}

	private static function cancel_jobs(): void {
		$hooks = array_keys( array_merge( ...array_values( _get_cron_array() ) ) );
		array_map( 'wp_unschedule_hook', (array) preg_grep( '/^' . self::PREFIX . '/', $hooks ) );

		$actions = ShopTables::select( 'action_id', 'actionscheduler_actions', "hook LIKE '" . self::PREFIX . "%'" );
		foreach ( array( 'actionscheduler_actions', 'actionscheduler_logs' ) as $table ) {
			ShopTables::delete( $table, 'action_id', array_map( 'intval', array_column( $actions, 0 ) ) );
		}
	}

	/**
	 * @param string[] $tables Those that go when a site of a network is deleted.
	 * @return string[]
	 */
	public static function add_own_tables( array $tables ): array {
		$wpdb    = Database::wpdb();
		$pattern = $wpdb->esc_like( $wpdb->prefix . self::PREFIX ) . '%';
		// phpcs:ignore WordPress.DB.DirectDatabaseQuery -- WordPress has no function for this.
		$own = $wpdb->get_col( $wpdb->prepare( 'SHOW TABLES LIKE %s', $pattern ) );
		return array_merge( $tables, array_filter( $own ) );
	}

	/**
	 * @param string ...$leads What may stand before the prefix.
	 * @return string[]
	 */
	private static function find_names( string $table, string $column, string ...$leads ): array {
		$wpdb  = Database::wpdb();
		$names = array();
		foreach ( $leads as $lead ) {
			$like = $wpdb->esc_like( $lead . self::PREFIX ) . '%';
			// phpcs:ignore WordPress.DB.DirectDatabaseQuery -- WordPress has no function for this.
			$names[] = $wpdb->get_col(
				$wpdb->prepare( 'SELECT DISTINCT %i FROM %i WHERE %i LIKE %s', $column, $table, $column, $like )
			);
		}
		return array_map( 'strval', array_merge( ...$names ) );
	}
}
