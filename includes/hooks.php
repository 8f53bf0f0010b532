<?php
declare( strict_types=1 );

namespace WebMCPLab;

defined( 'ABSPATH' ) || exit;

add_action( 'init', array( Plugin::class, 'load_translations' ) );
add_action( 'before_woocommerce_init', array( Plugin::class, 'declare_compatibility' ) );

add_action( 'rest_api_init', array( Posts\Routes::class, 'register' ) );
add_action( 'rest_api_init', array( Catalog\Routes::class, 'register' ) );
add_filter( 'rest_dispatch_request', array( Cart\Gateway::class, 'dispatch' ), 10, 4 );
add_filter( 'woocommerce_session_handler', array( Cart\Session::class, 'lock_before_loading' ) );
add_action( 'woocommerce_load_cart_from_session', array( Cart\Session::class, 'note_stored_lines' ) );

add_action( 'template_redirect', array( Lab\Page::class, 'serve' ), 0 );
add_filter( 'webmcp_lab_lab_config', array( Navigation\Registry::class, 'add_to_lab' ), 10, 2 );

// After the footer's scripts, so that a form drawn for the survey adds none to this page.
add_action( 'wp_footer', array( Storefront\Loader::class, 'print_scripts' ), 100 );
add_action( 'wp_after_insert_post', array( Storefront\Survey::class, 'post_changed' ), 10, 2 );
add_action( 'deleted_post', array( Storefront\Survey::class, 'post_changed' ), 10, 2 );
add_action( 'wp_update_nav_menu_item', array( Storefront\Survey::class, 'forget' ) );
add_action( 'edited_term', array( Storefront\Survey::class, 'forget' ) );
add_action( 'delete_term', array( Storefront\Survey::class, 'forget' ) );
add_action( 'added_option', array( Storefront\Survey::class, 'option_changed' ) );
add_action( 'updated_option', array( Storefront\Survey::class, 'option_changed' ) );
add_action( 'deleted_option', array( Storefront\Survey::class, 'option_changed' ) );

add_action( 'admin_menu', array( Admin\ToolsPage::class, 'add_to_menu' ) );
add_action( 'admin_notices', array( Admin\BuildNotice::class, 'show' ) );
add_action( 'admin_post_webmcp_lab_demo', array( Admin\ToolsPage::class, 'change_demo' ) );
add_filter( 'plugin_action_links_' . plugin_basename( PLUGIN_FILE ), array( Admin\ToolsPage::class, 'add_plugin_links' ) );

add_action( 'cli_init', array( Demo\Command::class, 'register' ) );
