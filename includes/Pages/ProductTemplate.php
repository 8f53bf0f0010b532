<?php
declare( strict_types=1 );

namespace WebMCPLab\Pages;

use WebMCPLab\Base\Database;
use WebMCPLab\Base\PluginHooks;

/** What a search can tell of the products' pages without a visit. */
final class ProductTemplate {
	private const PRICE_BLOCK = 'woocommerce/product-price';

	/** False where only drawing can tell. */
	public static function surely_has_price(): bool {
		if ( ! wp_is_block_theme() ) {
			return false !== has_action( 'woocommerce_single_product_summary', 'woocommerce_template_single_price' );
		}
		// WooCommerce's own template has a price, and get_block_template() is slow.
		$file      = get_theme_file_path( 'templates/single-product.html' );
		$edited    = "post_name = 'single-product' AND post_type = 'wp_template'";
		$rows      = Database::rows( 'SELECT post_content FROM ' . Database::wpdb()->posts . " WHERE $edited" );
		$templates = array_column( $rows, 0 );
		// phpcs:ignore WordPress.WP.AlternativeFunctions -- The theme's own file.
		$templates = ! $templates && is_file( $file ) ? array( file_get_contents( $file ) ) : $templates;
		return ! PluginHooks::exist( 'pre_render_block', 'render_block', 'render_block_' . self::PRICE_BLOCK )
			&& ! preg_grep( '#<!-- wp:' . self::PRICE_BLOCK . ' #', $templates, PREG_GREP_INVERT );
	}
}
