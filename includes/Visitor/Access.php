<?php
declare( strict_types=1 );

namespace WebMCPLab\Visitor;

use WC_Product;
use WebMCPLab\Base\Database;
use WebMCPLab\Base\Failure;
use WebMCPLab\Base\Settings;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- They are caught, and never printed as HTML.

/** What of the site and the shop is open to a shopper. */
final class Access {
	public static function has_woocommerce(): bool {
		return function_exists( 'WC' );
	}

	/** @return 'open'|'coming_soon'|'missing' */
	public static function shop_state(): string {
		if ( ! self::has_woocommerce() ) {
			return 'missing';
		}
		return self::is_coming_soon() ? 'coming_soon' : 'open';
	}

	public static function is_site_closed(): bool {
		return 'coming_soon' === self::shop_state() && 'yes' !== get_option( 'woocommerce_store_pages_only' );
	}

	public static function is_storefront_on(): bool {
		return Settings::get()['storefront'] && ! self::is_site_closed();
	}

	public static function require_open_site(): void {
		if ( self::is_site_closed() ) {
			throw new Failure( 'refused', 'coming_soon', 'This site has not opened yet. Come back after its launch.' );
		}
	}

	public static function require_open_shop(): void {
		if ( self::is_coming_soon() ) {
			throw new Failure( 'refused', 'coming_soon', 'This shop has not opened yet. Come back after its launch.' );
		}
	}

	/** Whether the shop lists the product. An owner's login opens nothing more: the tools answer as for a shopper. */
	public static function is_open( WC_Product $product ): bool {
		return 'hidden' !== $product->get_catalog_visibility() && self::has_public_page( $product );
	}

	public static function has_public_page( WC_Product $product ): bool {
		return 'publish' === $product->get_status()
			&& '' === (string) $product->get_post_password()
			&& apply_filters( 'woocommerce_product_is_visible', true, $product->get_id() );
	}

	/** A product hidden from the catalogue is still sold on its own page, and on that of its group. */
	public static function is_within_reach( WC_Product $product ): bool {
		$id = $product->get_id();
		return 'hidden' !== $product->get_catalog_visibility() || ProductAddress::is_open_page( $id )
			|| self::is_in_group( $id );
	}

	/** The product that this id may name in a tool's call; for a variation's id, its parent. */
	public static function product( int $id ): WC_Product {
		$product = self::published_product( $id );
		if ( ! $product || ! self::is_within_reach( $product ) ) {
			throw self::product_not_found( $id );
		}
		return $product;
	}

	public static function published_product( int $id ): ?WC_Product {
		$product = $id > 0 ? wc_get_product( $id ) : null;
		if ( $product && 'product_variation' === get_post_type( $id ) ) {
			$parent  = 'publish' === $product->get_status() ? $product->get_parent_id() : 0;
			$product = $parent ? wc_get_product( $parent ) : null;
		}
		return $product && self::has_public_page( $product ) ? $product : null;
	}

	/** WordPress takes a REST request without a nonce for a guest's, and a cached page cannot hold a nonce. */
	public static function restore_login(): void {
		$user = is_user_logged_in() ? 0 : (int) wp_validate_auth_cookie( '', 'logged_in' );
		if ( $user ) {
			wp_set_current_user( $user );
		}
	}

	public static function product_not_found( int $id ): Failure {
		$message = "The shop offers no product with the id $id. "
			. 'Use an id from search_products, not a position in its list.';
		return new Failure( 'not_found', 'product_not_found', $message );
	}

	/** @param array{url?: string} $details */
	public static function page_withheld( array $details = array() ): Failure {
		$message = 'The site does not show this page to this visitor. Logging in may open it.';
		return new Failure( 'refused', 'restricted', $message, $details );
	}

	public static function hides_sold_out(): bool {
		return 'yes' === get_option( 'woocommerce_hide_out_of_stock_items' );
	}

	/** Whether the visitor came by the link that lets people into a shop before it opens. */
	public static function has_private_link(): bool {
		if ( 'yes' !== get_option( 'woocommerce_coming_soon' ) || 'yes' !== get_option( 'woocommerce_private_link' ) ) {
			return false;
		}
		$key = (string) get_option( 'woocommerce_share_key' );
		// phpcs:ignore WordPress.Security -- They are only compared with the key.
		foreach ( array( $_GET['woo-share'] ?? null, $_COOKIE['woo-share'] ?? null ) as $given ) {
			if ( '' !== $key && is_string( $given ) && hash_equals( $key, $given ) ) {
				return true;
			}
		}
		return false;
	}

	private static function is_in_group( int $id ): bool {
		$meta = Database::wpdb()->postmeta;
		$sql  = "SELECT post_id FROM $meta WHERE meta_key = '_children'
		AND (meta_value LIKE '%:$id;%' OR meta_value LIKE '%\"$id\"%')";
		foreach ( array_column( Database::rows( $sql ), 0 ) as $group_id ) {
			$group = self::published_product( (int) $group_id );
			$holds = $group && $group->is_type( 'grouped' )
				&& in_array( $id, wp_parse_id_list( $group->get_children() ), true );
			if ( $holds && ( self::is_open( $group ) || ProductAddress::is_open_page( $group->get_id() ) ) ) {
				return true;
			}
		}
		return false;
	}

	private static function is_coming_soon(): bool {
		if ( 'yes' !== get_option( 'woocommerce_coming_soon' ) || self::has_private_link() ) {
			return false;
		}
		// Without a nonce, WordPress's own REST routes treat even the owner as a guest.
		$user = is_user_logged_in() ? get_current_user_id() : (int) wp_validate_auth_cookie( '', 'logged_in' );
		return ! user_can( $user, 'manage_woocommerce' );
	}
}
