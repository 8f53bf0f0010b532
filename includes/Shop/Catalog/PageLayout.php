<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Catalog;

use WC_Product;
use WebMCPLab\Visitor\DryRun;
use WebMCPLab\Visitor\PageView;
use WP_Post;

defined( 'ABSPATH' ) || exit;

/**
 * Tells whether a product's page draws its price and its button. Plugins unhook them to hide them, and themes
 * to draw them elsewhere, so where one is unhooked the page is drawn to see.
 */
final class PageLayout {
	private const SUMMARY = 'woocommerce_single_product_summary';

	/** Gives a search the price hooks that plugins add only once a page is loading. */
	public static function load_for_search(): void {
		PageView::load_shop_page();
		if ( self::is_unhooked( 'woocommerce_template_single_price' ) ) {
			$priced = array(
				'post_type'    => 'product',
				'numberposts'  => 1,
				'orderby'      => 'none',
				'has_password' => false,
				// phpcs:ignore WordPress.DB.SlowDBQuery -- The first row is enough.
				'meta_key'     => '_price',
			);
			$post   = get_posts( $priced )[0] ?? null;
			if ( $post instanceof WP_Post && false === PageView::visit( $post, array( self::class, 'draws_price' ) ) ) {
				self::blank_prices();
			}
		}
	}

	/** Whether the price and the button are hooked where WooCommerce put them. */
	public static function is_usual( WC_Product $product ): bool {
		return has_action( "woocommerce_{$product->get_type()}_add_to_cart" )
			&& ! self::is_unhooked( 'woocommerce_template_single_price' )
			&& ! self::is_unhooked( 'woocommerce_template_single_add_to_cart' );
	}

	/** Call it within PageView::visit(). A price that is not drawn then reads as any other hidden price. */
	public static function blank_undrawn_price(): void {
		if ( ! self::draws_price() ) {
			self::blank_prices();
		}
	}

	/** Call it within PageView::visit(). */
	public static function draws_price(): bool {
		if ( ! self::is_unhooked( 'woocommerce_template_single_price' ) ) {
			return true;
		}
		$id    = get_queried_object_id();
		$flag  = static fn ( $html, $product ) => $product->get_id() === $id ? "$html<!--webmcp-lab-price-->" : $html;
		add_filter( 'woocommerce_get_price_html', $flag, PHP_INT_MAX, 2 );
		$drawn = self::draws( '/<!--webmcp-lab-price-->/' );
		remove_filter( 'woocommerce_get_price_html', $flag, PHP_INT_MAX );
		return $drawn;
	}

	/** Call it within PageView::visit(). Other reasons for having no button, such as stock, do not count. */
	public static function draws_button( WC_Product $product ): bool {
		$type = $product->get_type();
		if ( ! in_array( $type, array( 'simple', 'variable' ), true ) ) {
			return true;
		}
		if ( ! $product->is_purchasable() || ! $product->is_in_stock() ) {
			return true;
		}
		if ( ! has_action( "woocommerce_{$type}_add_to_cart" ) ) {
			return false;
		}
		return ! self::is_unhooked( 'woocommerce_template_single_add_to_cart' )
			|| self::draws( '/single_add_to_cart_button|name=["\']add-to-cart/' );
	}

	private static function blank_prices(): void {
		add_filter( 'woocommerce_get_price_html', '__return_empty_string', PHP_INT_MAX );
	}

	/** A block theme's template does not use these hooks. */
	private static function is_unhooked( string $template_function ): bool {
		return false === has_action( self::SUMMARY, $template_function ) && ! wp_is_block_theme();
	}

	/** The summary is tried first, as the whole page is slow. A page that fails to draw hides nothing. */
	private static function draws( string $pattern ): bool {
		$dry_run = new DryRun( (string) get_permalink( get_queried_object_id() ) );
		$parts   = array(
			static fn () => do_action( 'woocommerce_single_product_summary' ),
			static function (): void {
				$template = locate_template( array( 'woocommerce.php', 'single-product.php' ) );
				rewind_posts();
				$template ? load_template( $template, false ) : wc_get_template( 'single-product.php' );
			},
		);
		foreach ( $parts as $draw ) {
			$post = get_queried_object();
			$html = $post instanceof WP_Post
				? PageView::within( $post, static fn () => $dry_run->output_of( $draw ) )
				: null;
			if ( null === $html || preg_match( $pattern, $html ) ) {
				return true;
			}
		}
		return false;
	}
}
