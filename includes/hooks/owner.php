<?php
declare( strict_types=1 );

namespace WebMCPLab;

defined( 'ABSPATH' ) || exit;

register_activation_hook( PLUGIN_FILE, array( Base\Settings::class, 'create' ) );
add_action( 'admin_init', array( Base\Settings::class, 'create' ) );
add_action( 'rest_api_init', array( Storefront\Abilities\Route::class, 'register' ) );
add_action( 'wp_head', array( Storefront\Token::class, 'print_tag' ), 0 );
add_action( 'webmcp_lab_lab_head', array( Storefront\Token::class, 'print_tag' ) );
add_action( 'admin_init', array( Owner\Admin\SettingsTab::class, 'register' ) );
add_action( 'admin_menu', array( Owner\Admin\Screen::class, 'add_to_menu' ) );
add_action( 'admin_enqueue_scripts', array( Owner\Admin\Screen::class, 'enqueue' ) );
add_action( 'admin_notices', array( Owner\Admin\SettingsTab::class, 'warn_of_token' ) );
add_filter( 'site_status_tests', array( Owner\Health\FindingsView::class, 'add_to_site_health' ) );
add_action( 'admin_notices', array( Owner\Admin\BuildNotice::class, 'show' ) );
add_action( 'admin_post_webmcp_lab_demo', array( Owner\Admin\DemoSection::class, 'handle_form' ) );
add_filter( 'plugin_action_links_' . plugin_basename( PLUGIN_FILE ), array( Owner\Admin\StartTab::class, 'add_plugin_links' ) );
add_action( 'cli_init', array( Owner\Demo\Command::class, 'register' ) );
add_filter( 'webmcp_lab_menu_links', array( Owner\Demo\Articles::class, 'add_links' ) );
add_filter( 'webmcp_lab_stand_in_contact_page', array( Owner\Demo\Articles::class, 'stand_in_contact_page' ) );
