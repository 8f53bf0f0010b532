<?php
declare( strict_types=1 );

namespace WebMCPLab;

use Automattic\WooCommerce\Utilities\FeaturesUtil;

/** What the plugin tells WordPress and WooCommerce about itself. */
final class Plugin {
	public static function load_translations(): void {
		load_plugin_textdomain( 'webmcp-lab', false, dirname( plugin_basename( PLUGIN_FILE ) ) . '/languages' );
	}

	public static function declare_compatibility(): void {
		FeaturesUtil::declare_compatibility( 'custom_order_tables', PLUGIN_FILE );
		FeaturesUtil::declare_compatibility( 'cart_checkout_blocks', PLUGIN_FILE );
	}
}
