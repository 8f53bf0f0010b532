<?php
/**
 * One step in setting up a local site. Each runs in a PHP process of its own, because a plugin
 * is fully loaded only in the request after its activation.
 */

declare( strict_types=1 );

use Automattic\WooCommerce\Internal\DataStores\Orders\DataSynchronizer;

/** @var array{step: string, host: string, locale: string, demo: bool, plugins: string[]} $setup */
$setup = json_decode( (string) getenv( 'SITE_SETUP' ), true );

$_SERVER['HTTP_HOST'] = $setup['host'];
if ( 'install' === $setup['step'] ) {
	define( 'WP_INSTALLING', true );
}
if ( 'activate' === $setup['step'] ) {
	// Some plugins load their installer only in wp-admin.
	define( 'WP_ADMIN', true );
}

require getcwd() . '/wp-load.php';
require_once ABSPATH . 'wp-admin/includes/upgrade.php';

if ( 'install' === $setup['step'] && ! is_blog_installed() ) {
	// The installer would otherwise call the site to see whether permalinks work.
	add_filter( 'pre_http_request', static fn (): WP_Error => new WP_Error( 'not_started' ) );
	wp_install( 'WebMCP Lab', 'admin', 'admin@example.com', false, '', 'password' );
	update_option( 'permalink_structure', '/%postname%/' );
	update_option( 'local_site_blocked_mails', 0 );
	wp_delete_post( 1, true );
	wp_delete_post( 2, true );
	// Moves the id counter on, so that WooCommerce's pages leave the id 9 to the demo's post.
	wp_delete_post(
		wp_insert_post(
			array(
				'import_id'  => 10,
				'post_title' => 'Placeholder',
			)
		),
		true
	);
}

if ( 'activate' === $setup['step'] ) {
	// WordPress accepts a language only if its own translation is installed.
	add_filter(
		'sanitize_option_WPLANG',
		static fn (): string => 'en_US' === $setup['locale'] ? '' : $setup['locale']
	);
	update_option( 'WPLANG', $setup['locale'] );
	foreach ( array_keys( get_plugins() ) as $plugin_file ) {
		if ( in_array( dirname( $plugin_file ), $setup['plugins'], true ) ) {
			activate_plugin( $plugin_file );
		}
	}
}

if ( 'content' === $setup['step'] ) {
	// WooCommerce would make its order tables in the first admin request, and two at once collide.
	if ( class_exists( DataSynchronizer::class ) ) {
		wc_get_container()->get( DataSynchronizer::class )->create_database_tables();
	}
	// Only once, so that a demo shop that was removed in wp-admin stays removed.
	if ( $setup['demo'] && ! get_option( 'local_site_had_demo' ) ) {
		// WooCommerce would put its Mini-Cart in the header only after a first visit to wp-admin.
		add_option( 'woocommerce_hooked_blocks_version', get_option( 'woocommerce_version' ) );
		WebMCPLab\Owner\Demo\Installer::install();
		update_option( 'local_site_had_demo', true );
	}
	flush_rewrite_rules( false );
}
