<?php
declare( strict_types=1 );

namespace WebMCPLab;

defined( 'ABSPATH' ) || exit;

if ( isset( $_SERVER['HTTP_X_WEBMCP_GUEST'] ) ) {
	Owner\Guest\Cookies::use_those_of_trial_guest();
	Owner\Guest\Preview::start_if_asked();
}
add_filter( 'webmcp_lab_admin_config', array( Owner\Guest\Ticket::class, 'add_to_config' ) );

register_activation_hook( PLUGIN_FILE, array( Owner\History\Table::class, 'create_if_missing' ) );
add_filter( 'wpmu_drop_tables', array( Owner\History\Table::class, 'add_to_site_tables' ) );
add_action( 'rest_api_init', array( Owner\History\Routes::class, 'register' ) );
add_action( 'webmcp_lab_admin_enqueue', array( Owner\History\Page::class, 'enqueue' ) );

add_filter( 'webmcp_lab_admin_config', array( Owner\Model\Config::class, 'add_to_admin' ) );
add_action( 'rest_api_init', array( Owner\Model\Routes::class, 'register' ) );
