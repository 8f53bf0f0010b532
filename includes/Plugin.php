<?php
declare( strict_types=1 );

namespace WebMCPLab;

use WebMCPLab\Visitor\Surface;
use WebMCPLab\Visitor\WooInternals;

/** What the plugin tells WordPress and WooCommerce about itself. */
final class Plugin {
	public static function load_translations(): void {
		// phpcs:ignore PluginCheck.CodeAnalysis.DiscouragedFunctions -- The translations ship with the plugin.
		load_plugin_textdomain( 'webmcp-lab', false, dirname( plugin_basename( PLUGIN_FILE ) ) . '/languages' );
	}

	public static function surface(): Surface {
		return new Surface( array( Owner\Lab\Page::class, 'gives_tools' ) );
	}

	public static function declare_compatibility(): void {
		WooInternals::declare_compatibility( 'custom_order_tables', PLUGIN_FILE );
		WooInternals::declare_compatibility( 'cart_checkout_blocks', PLUGIN_FILE );
	}
}
