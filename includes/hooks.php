<?php
declare( strict_types=1 );

namespace WebMCPLab;

defined( 'ABSPATH' ) || exit;

register_activation_hook( PLUGIN_FILE, array( Settings::class, 'create' ) );
add_action( 'admin_init', array( Settings::class, 'create' ) );
add_action( 'init', array( Plugin::class, 'load_translations' ) );
add_action( 'before_woocommerce_init', array( Plugin::class, 'declare_compatibility' ) );

add_action( 'rest_api_init', array( Posts\Routes::class, 'register' ) );
add_action( 'rest_api_init', array( Catalog\Routes::class, 'register' ) );
add_action( 'rest_api_init', array( Shipping\Estimate::class, 'register' ) );
add_action( 'rest_api_init', array( Abilities\Route::class, 'register' ) );
add_filter( 'rest_dispatch_request', array( Cart\Gateway::class, 'dispatch' ), 10, 4 );
add_filter( 'woocommerce_session_handler', array( Cart\Session::class, 'lock_before_loading' ) );
add_action( 'woocommerce_load_cart_from_session', array( Cart\Session::class, 'note_stored_lines' ) );

add_action( 'template_redirect', array( Lab\Page::class, 'serve' ), 0 );
add_action( 'rest_api_init', array( Evals\Route::class, 'register' ) );
add_filter( 'webmcp_lab_lab_config', array( Evals\Route::class, 'add_to_lab' ) );
add_filter( 'webmcp_lab_lab_config', array( Navigation\Registry::class, 'add_to_lab' ), 10, 2 );

add_action( 'template_redirect', array( Storefront\Config::class, 'serve' ), 0 );
add_action( 'wp_head', array( Storefront\Token::class, 'print_tag' ), 0 );
add_action( 'webmcp_lab_lab_head', array( Storefront\Token::class, 'print_tag' ) );
add_action( 'wp_footer', array( Storefront\Loader::class, 'print_script' ) );

add_action( 'wp_after_insert_post', array( Storefront\Revision::class, 'post_changed' ), 10, 2 );
add_action( 'deleted_post', array( Storefront\Revision::class, 'post_changed' ), 10, 2 );
add_action( 'wp_update_nav_menu_item', array( Storefront\Revision::class, 'advance' ) );
add_action( 'added_option', array( Storefront\Revision::class, 'option_changed' ) );
add_action( 'updated_option', array( Storefront\Revision::class, 'option_changed' ) );

add_action( 'admin_init', array( Admin\SettingsPage::class, 'register' ) );
add_action( 'admin_menu', array( Admin\SettingsPage::class, 'add_to_menu' ) );
add_action( 'admin_notices', array( Admin\SettingsPage::class, 'warn_of_token' ) );
add_filter( 'site_status_tests', array( Health\Report::class, 'add_to_site_health' ) );
add_action( 'admin_menu', array( Admin\ToolsPage::class, 'add_to_menu' ) );
add_action( 'admin_notices', array( Admin\BuildNotice::class, 'show' ) );
add_action( 'admin_post_webmcp_lab_demo', array( Admin\ToolsPage::class, 'change_demo' ) );
add_filter( 'plugin_action_links_' . plugin_basename( PLUGIN_FILE ), array( Admin\ToolsPage::class, 'add_plugin_links' ) );

add_action( 'cli_init', array( Demo\Command::class, 'register' ) );
