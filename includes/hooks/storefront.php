<?php
declare( strict_types=1 );

namespace WebMCPLab;

defined( 'ABSPATH' ) || exit;

add_action( 'plugins_loaded', array( Visitor\Language::class, 'follow_page' ), 0 );
add_action( 'plugins_loaded', array( Compat\ScriptDelayers::class, 'register' ) );
add_filter( 'webmcp_lab_lab_config', array( Content\Navigation\Registry::class, 'add_to_lab' ), 10, 2 );
add_action( 'template_redirect', array( Storefront\Config::class, 'serve' ), 0 );
add_action( 'wp_footer', array( Storefront\InlineScript::class, 'print_script' ) );
add_action( 'wp_after_insert_post', array( Storefront\Revision::class, 'post_changed' ), 10, 2 );
add_action( 'deleted_post', array( Storefront\Revision::class, 'post_changed' ), 10, 2 );
add_action( 'wp_update_nav_menu_item', array( Storefront\Revision::class, 'advance' ) );
add_action( 'added_option', array( Storefront\Revision::class, 'option_changed' ) );
add_action( 'updated_option', array( Storefront\Revision::class, 'option_changed' ) );
