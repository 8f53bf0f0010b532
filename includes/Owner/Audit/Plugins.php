<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Audit;

use WebMCPLab\Base\PluginHooks;
use WebMCPLab\Base\Text\Plain;

/** The site's plugins and theme: which of them may be behind a difference, and which have changed since a check. */
final class Plugins {
	private const OPTION = 'webmcp_lab_checked_plugins';
	private const HOOKS  = array(
		'price' => array(
			'woocommerce_get_price_html',
			'woocommerce_product_get_price',
			'woocommerce_product_variation_get_price',
			'woocommerce_available_variation',
			'woocommerce_before_calculate_totals',
			'woocommerce_currency',
			'raw_woocommerce_price',
			'render_block_woocommerce/product-price',
		),
		'form'  => array(
			'woocommerce_before_add_to_cart_button',
			'woocommerce_after_add_to_cart_button',
			'woocommerce_add_to_cart_validation',
			'woocommerce_add_cart_item_data',
			'woocommerce_is_purchasable',
			'woocommerce_product_is_in_stock',
			'woocommerce_product_is_visible',
		),
		'total' => array(
			'woocommerce_cart_calculate_fees',
			'woocommerce_calculated_total',
			'woocommerce_package_rates',
			'woocommerce_checkout_update_order_review',
		),
	);

	/** @return array<string, list<string>> Names, by what they are hooked on. */
	public static function hooked(): array {
		$names = static fn ( array $hooks ): array => array_values(
			array_filter(
				array_unique( array_map( array( self::class, 'owner_of' ), PluginHooks::files( ...$hooks ) ) )
			)
		);
		return array_map( $names, self::HOOKS );
	}

	public static function note_check( bool $is_green ): bool {
		return $is_green ? update_option( self::OPTION, self::versions(), false ) : delete_option( self::OPTION );
	}

	/** @return ?string[] The names of those that were added, updated or removed. Null unless the last check passed. */
	public static function changed_since_check(): ?array {
		$then = get_option( self::OPTION );
		$now  = self::versions();
		return is_array( $then )
			? array_map( 'strval', array_keys( array_diff_assoc( $now, $then ) + array_diff_key( $then, $now ) ) )
			: null;
	}

	/** @return array<string, string> By name. */
	private static function versions(): array {
		require_once ABSPATH . 'wp-admin/includes/plugin.php';
		$active = array_filter( get_plugins(), 'is_plugin_active', ARRAY_FILTER_USE_KEY ) + get_mu_plugins();
		return array_column( $active, 'Version', 'Name' )
			+ array( (string) wp_get_theme()->get( 'Name' ) => (string) wp_get_theme()->get( 'Version' ) );
	}

	private static function owner_of( string $file ): string {
		require_once ABSPATH . 'wp-admin/includes/plugin.php';
		$folder = explode( '/', plugin_basename( $file ) )[0];
		foreach ( get_plugins() + get_mu_plugins() as $plugin => $header ) {
			if ( explode( '/', $plugin )[0] === $folder ) {
				return Plain::line( $header['Name'] );
			}
		}
		if ( str_starts_with( $file, wp_normalize_path( (string) realpath( ABSPATH . WPINC ) ) ) ) {
			// One of WordPress's own helpers, such as __return_false(), which does not say who hooked it.
			return '';
		}
		return str_contains( $file, '/themes/' )
			? Plain::line( (string) wp_get_theme()->get( 'Name' ) )
			: basename( $file );
	}
}
