<?php
/**
 * Every hook that the plugin sets as it loads.
 */

declare( strict_types=1 );

namespace WebMCPLab;

defined( 'ABSPATH' ) || exit;

add_action( 'init', array( Plugin::class, 'load_translations' ) );
add_action( 'before_woocommerce_init', array( Plugin::class, 'declare_compatibility' ) );
add_action( 'admin_notices', array( Owner\Health\Requirements::class, 'show_notice' ) );
add_filter( 'site_status_tests', array( Owner\Health\SiteHealth::class, 'add_tests' ) );
if ( ! function_exists( 'mb_convert_kana' ) || ! extension_loaded( 'dom' ) ) {
	return;
}

// These two must act before other plugins read their cookies or the request's address.
if ( isset( $_SERVER['HTTP_X_WEBMCP_GUEST'] ) ) {
	Owner\Guest\Cookies::use_those_of_trial_guest();
	Owner\Guest\Preview::start();
}
// The tools' answers.
if ( isset( $_SERVER['HTTP_X_WEBMCP_SURFACE'] ) ) {
	add_action( 'plugins_loaded', static fn () => Answers\Collector::start_if_asked( Plugin::surface() ), PHP_INT_MIN );
}
add_action( 'plugins_loaded', array( Visitor\Language::class, 'follow_argument' ), 0 );
add_action( 'rest_api_init', array( Storefront\Abilities\Route::class, 'register' ) );
add_action( 'rest_api_init', array( Owner\Audit\PageOnly::class, 'hook_if_any' ) );
add_action( 'webmcp_lab_before_answer', array( Owner\Audit\PageOnly::class, 'hook_if_any' ) );

// The cart.
add_filter( 'query', array( new Base\LongStatements(), 'shorten' ), PHP_INT_MIN );

( static function ( Shop\Cart\Saving\Turn $turn, Shop\Cart\Saving\Saver $saver ): void {
	add_filter( 'woocommerce_session_handler', array( $turn, 'wait_before_loading' ) );
	add_action( 'plugins_loaded', array( $saver, 'listen' ) );
	if ( Shop\Cart\Saving\Turn::is_tool_request() ) {
		$gateway = new Shop\Cart\Gateway( $turn, $saver, Plugin::surface() );
		add_filter( 'rest_dispatch_request', array( $gateway, 'dispatch' ), 10, 4 );
	} else {
		add_action( 'plugins_loaded', array( new Shop\Cart\StalePage(), 'listen' ) );
	}
} )( new Shop\Cart\Saving\Turn(), new Shop\Cart\Saving\Saver( Plugin::surface() ) );
add_filter( 'nonce_user_logged_out', array( new Visitor\OpenForms(), 'nonce_owner' ), 20, 2 );
add_action( 'woocommerce_cart_emptied', array( Shop\Cart\Undo::class, 'forget_all' ) );
add_action( 'woocommerce_checkout_order_processed', array( Shop\Cart\Undo::class, 'forget_all' ) );
add_action( 'woocommerce_store_api_checkout_order_processed', array( Shop\Cart\Undo::class, 'forget_all' ) );
add_filter( 'webmcp_lab_cart_reply', array( Shop\Checkout\Preview::class, 'extend_cart_reply' ) );
add_filter( 'webmcp_lab_cart_reply', array( Shop\Checkout\MoneyStyle::class, 'extend_cart_reply' ) );
add_filter( 'webmcp_lab_cart_reply', array( Shop\Checkout\RateWatch::class, 'extend_cart_reply' ) );
add_filter( 'webmcp_lab_cart_reply', array( Shop\Checkout\CartMessages::class, 'extend_cart_reply' ), PHP_INT_MAX );
add_action( 'webmcp_lab_before_cart_write', array( Shop\Checkout\RateChooser::class, 'rewrite_request' ), 10, 2 );
add_action( 'webmcp_lab_before_cart_write', array( Shop\Checkout\RateWatch::class, 'note_choice' ), 10, 2 );

// What agents do on the live shop.
if ( isset( $_GET['webmcp_lab_calls'] ) ) { // phpcs:ignore WordPress.Security.NonceVerification
	add_action( 'init', array( Activity\Beacon::class, 'receive' ), 6 );
}
if ( Shop\Cart\Saving\Turn::is_tool_request() ) {
	( static function ( Activity\PriceProof $proof ): void {
		add_action( 'webmcp_lab_before_cart_save', array( Activity\Assistance::class, 'mark_lines' ), 10, 2 );
		add_action( 'webmcp_lab_before_cart_save', array( $proof, 'note_add' ), 10, 2 );
		add_filter( 'webmcp_lab_cart_reply', array( $proof, 'extend_cart_reply' ), 20 );
	} )( new Activity\PriceProof() );
}
add_action( 'woocommerce_checkout_order_processed', array( Activity\Assistance::class, 'note_order' ), 10, 3 );
add_action( 'woocommerce_store_api_checkout_order_processed', array( Activity\Assistance::class, 'note_order' ) );
add_action( 'webmcp_lab_activity_daily', array( Activity\Tables::class, 'prune' ) );
add_action( 'webmcp_lab_activity_daily', array( Owner\Activity\Mail::class, 'send_weekly' ) );
add_action( 'webmcp_lab_activity_alert', array( Owner\Activity\Mail::class, 'send_alerts' ) );
add_action( 'update_option_webmcp_lab_settings', array( Activity\Tables::class, 'prune' ) );
add_action( 'admin_init', array( Activity\Tables::class, 'schedule' ) );
register_deactivation_hook( PLUGIN_FILE, array( Activity\Tables::class, 'unschedule' ) );
add_action( 'admin_init', array( Owner\Activity\OrderList::class, 'listen' ) );
add_action( 'admin_post_webmcp_lab_activity_csv', array( Owner\Activity\Csv::class, 'download' ) );

// The search index.
( new Index\Changes() )->listen();
register_activation_hook( PLUGIN_FILE, array( Index\Builder::class, 'start_over' ) );
register_deactivation_hook( PLUGIN_FILE, array( Index\Builder::class, 'unschedule' ) );
add_action( 'admin_init', array( Index\Builder::class, 'schedule_if_unbuilt' ) );
add_action( 'webmcp_lab_index', array( Owner\SearchIndex::class, 'run_job' ) );
add_action( 'webmcp_lab_sweep_index', array( Owner\SearchIndex::class, 'sweep' ) );
add_action( 'webmcp_lab_sweep_index', array( Base\Text\SynonymList::class, 'compile' ), 9 );
add_filter( 'pre_update_option_webmcp_lab_settings', array( Base\Text\SynonymList::class, 'take_from' ) );
add_action( 'init', array( Owner\Upgrade\From020::class, 'move_synonyms' ), 0 );
add_action( 'cli_init', array( Owner\SearchIndex::class, 'register_command' ) );

// Public pages.
add_action( 'wp_head', array( Storefront\Token::class, 'print_tags' ), 0 );
add_action( 'wp_footer', array( Storefront\InlineScript::class, 'print_script' ) );
add_action( 'template_redirect', array( Storefront\Config::class, 'serve' ), 0 );
add_action( 'wp_after_insert_post', array( Storefront\Revision::class, 'post_changed' ), 10, 2 );
add_action( 'deleted_post', array( Storefront\Revision::class, 'post_changed' ), 10, 2 );
add_action( 'wp_update_nav_menu_item', array( Storefront\Revision::class, 'advance' ) );
add_action( 'pre_post_update', array( Content\Navigation\Registry::class, 'pin_rows' ), 10, 2 );
add_action( 'edit_terms', array( Content\Navigation\Registry::class, 'pin_rows' ) );
add_action( 'added_option', array( Storefront\Revision::class, 'option_changed' ) );
add_action( 'updated_option', array( Storefront\Revision::class, 'option_changed' ) );

// Single plugins, for which there is no general way.
add_action( 'plugins_loaded', array( Compat\ScriptDelayers::class, 'register' ) );
add_action( 'rest_api_init', array( Compat\TranslatePress::class, 'hook_if_translating' ) );
add_action( 'webmcp_lab_before_answer', array( Compat\TranslatePress::class, 'hook_if_translating' ) );
add_action( 'webmcp_lab_before_cart_write', array( Compat\PixelYourSite::class, 'keep_events_of_add' ), 10, 2 );
add_filter( 'webmcp_lab_cart_reply', array( Compat\PixelYourSite::class, 'extend_cart_reply' ) );
add_filter( 'webmcp_lab_free_shipping_rule', array( Compat\RyTools::class, 'read_free_shipping' ), 10, 2 );
add_filter( 'webmcp_lab_cart_messages', array( Compat\AdvancedCoupons::class, 'add_deal_messages' ) );
add_filter( 'webmcp_lab_cart_messages', array( Compat\FlexibleShipping::class, 'add_free_shipping_message' ) );

// The lab and the demo.
add_action( 'template_redirect', array( Owner\Lab\Page::class, 'serve' ), 0 );
add_action( 'webmcp_lab_lab_head', array( Storefront\Token::class, 'print_tags' ) );
add_filter( 'webmcp_lab_lab_config', array( Content\Navigation\Registry::class, 'add_to_lab' ), 10, 2 );
add_action( 'admin_post_webmcp_lab_demo', array( Owner\Admin\DemoSection::class, 'handle_form' ) );
add_action( 'cli_init', array( Owner\Demo\Command::class, 'register' ) );
add_filter( 'webmcp_lab_menu_links', array( Owner\Demo\Articles::class, 'add_links' ) );
add_filter( 'webmcp_lab_policy_pages', array( Owner\Demo\Articles::class, 'without_false_policy' ), 0 );
add_filter( 'webmcp_lab_stand_in_contact_page', array( Owner\Demo\Articles::class, 'stand_in_contact_page' ) );

// The screen in wp-admin.
register_activation_hook( PLUGIN_FILE, array( Base\Settings::class, 'create' ) );
register_activation_hook( PLUGIN_FILE, array( Owner\Audit\PageOnly::class, 'create' ) );
register_activation_hook( PLUGIN_FILE, array( Owner\Admin\StartTab::class, 'note_activation' ) );
register_activation_hook( PLUGIN_FILE, array( Owner\History\Table::class, 'create_if_missing' ) );
add_filter( 'wpmu_drop_tables', array( Uninstaller::class, 'add_own_tables' ) );
add_filter(
	'plugin_action_links_' . plugin_basename( PLUGIN_FILE ),
	array( Owner\Admin\StartTab::class, 'add_plugin_links' )
);
add_action( 'admin_init', array( Base\Settings::class, 'create' ) );
add_action( 'admin_init', array( Owner\Audit\PageOnly::class, 'create' ) );
add_action( 'admin_init', array( Owner\Admin\SettingsTab::class, 'register' ) );
add_action( 'admin_init', array( Owner\Privacy::class, 'suggest_policy' ) );
add_action( 'admin_menu', array( Owner\Admin\Screen::class, 'add_to_menu' ) );
// After WooCommerce 9.9 has registered its picker.
add_action( 'admin_enqueue_scripts', array( Owner\Admin\Screen::class, 'enqueue' ), 11 );
add_action( 'admin_notices', array( Owner\Admin\SettingsTab::class, 'warn_of_tokens' ) );
add_action( 'admin_notices', array( Owner\Admin\StartTab::class, 'show_welcome' ) );
add_action( 'admin_post_webmcp_lab_start', array( Owner\Admin\Steps::class, 'handle_form' ) );
add_action( 'rest_api_init', array( Owner\Routes::class, 'register' ) );
