<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Fields;

use WC_Product;
use WP_Query;

defined( 'ABSPATH' ) || exit;

/** Renders a product's add-to-cart form as its page does. Block and classic themes run the same hooks for it. */
final class FormHtml {
	private const PAGE_GLOBALS = array( 'wp_query', 'wp_the_query', 'post', 'product' );

	/** @return ?string Null if a plugin fails away from its page. */
	public static function of( WC_Product $product ): ?string {
		WC()->frontend_includes();
		wc_load_cart();
		$before = array();
		foreach ( self::PAGE_GLOBALS as $name ) {
			$before[ $name ] = $GLOBALS[ $name ] ?? null;
		}
		// The list of variations is slow to build, and holds no field.
		$no_variations = static fn (): int => -1;
		add_filter( 'woocommerce_ajax_variation_threshold', $no_variations, PHP_INT_MAX );
		remove_action( 'woocommerce_before_single_product', 'woocommerce_output_all_notices' );
		$level = ob_get_level();
		ob_start();
		try {
			self::enter_page( $product );
			// Some plugins attach their fields only here.
			do_action( 'woocommerce_before_single_product' );
			ob_clean();
			woocommerce_template_single_add_to_cart();
			return (string) ob_get_contents();
		} catch ( \Throwable $failed ) {
			return null;
		} finally {
			while ( ob_get_level() > $level ) {
				ob_end_clean();
			}
			remove_filter( 'woocommerce_ajax_variation_threshold', $no_variations, PHP_INT_MAX );
			self::set_globals( $before );
		}
	}

	/** Makes is_product(), get_the_ID() and the global product answer as on the product's page. */
	private static function enter_page( WC_Product $product ): void {
		$post  = get_post( $product->get_id() );
		$query = new WP_Query();
		$query->parse_query(
			array(
				'p'         => $product->get_id(),
				'post_type' => 'product',
			)
		);
		$query->post              = $post;
		$query->posts             = $post ? array( $post ) : array();
		$query->post_count        = 1;
		$query->queried_object    = $post;
		$query->queried_object_id = $product->get_id();
		self::set_globals( array_combine( self::PAGE_GLOBALS, array( $query, $query, $post, $product ) ) );
	}

	/** @param array<string, mixed> $values */
	private static function set_globals( array $values ): void {
		foreach ( $values as $name => $value ) {
			// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- The name is another plugin's.
			$GLOBALS[ $name ] = $value;
		}
	}
}
