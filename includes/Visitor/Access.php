<?php
declare( strict_types=1 );

namespace WebMCPLab\Visitor;

use WC_Product;
use WC_Product_Variable;
use WebMCPLab\Base\Database;
use WebMCPLab\Base\Failure;
use WebMCPLab\Base\Settings;
use WP_Post;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- They are caught, and never printed as HTML.

/** What of the site and the shop is open to a shopper. */
final class Access {
	public const POST_TYPES = array( 'post', 'page' );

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
			|| self::group_of( $id );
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

	/** @return int[] Pages that show a shopper's own cart or address. */
	public static function personal_page_ids(): array {
		$pages = array( 'cart', 'checkout', 'myaccount' );
		return self::has_woocommerce() ? array_diff( array_map( 'wc_get_page_id', $pages ), array( -1, 0 ) ) : array();
	}

	/** The post or page that this id may name in a tool's call. */
	public static function post( int $id ): WP_Post {
		$post = $id > 0 && ! in_array( $id, self::personal_page_ids(), true ) ? get_post( $id ) : null;
		if ( ! $post || 'publish' !== $post->post_status || ! in_array( $post->post_type, self::POST_TYPES, true ) ) {
			throw self::post_not_found( $id );
		}
		if ( '' !== $post->post_password ) {
			$message = 'This post is protected by a password. The reader must open it on the site.';
			throw new Failure( 'refused', 'protected', $message );
		}
		return $post;
	}

	public static function post_not_found( int $id ): Failure {
		$message = "No public post or page has the id $id. Use an id from search_posts.";
		return new Failure( 'not_found', 'post_not_found', $message );
	}

	public static function product_not_found( int $id ): Failure {
		$message = "The shop offers no product with the id $id. "
			. 'Use an id from search_products, not a position in its list.';
		return new Failure( 'not_found', 'product_not_found', $message );
	}

	public static function page_withheld( string $url ): Failure {
		$message = 'The site keeps this visitor from the page at url, or shows something else there. '
			. 'The shopper can open it, and may have to log in or answer a question.';
		return new Failure( 'refused', 'restricted', $message, compact( 'url' ) );
	}

	/** A variation with a stock of its own is sold, whatever its parent counts. */
	public static function is_sold_out( WC_Product $product ): bool {
		return ! $product->is_in_stock() && ! ( $product instanceof WC_Product_Variable
			&& ( $product->child_is_in_stock() || $product->child_is_on_backorder() ) );
	}

	public static function is_hidden_as_sold_out( WC_Product $product ): bool {
		return self::hides_sold_out() && self::is_sold_out( $product );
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

	/** @return int A group that holds the product and is within reach, or 0. */
	public static function group_of( int $id ): int {
		$meta = Database::wpdb()->postmeta;
		$sql  = "SELECT post_id FROM $meta WHERE meta_key = '_children'
		AND (meta_value LIKE '%:$id;%' OR meta_value LIKE '%\"$id\"%')";
		foreach ( array_column( Database::rows( $sql ), 0 ) as $group_id ) {
			$group = self::published_product( (int) $group_id );
			$holds = $group && $group->is_type( 'grouped' )
				&& in_array( $id, wp_parse_id_list( $group->get_children() ), true );
			if ( $holds && ( self::is_open( $group ) || ProductAddress::is_open_page( $group->get_id() ) ) ) {
				return $group->get_id();
			}
		}
		return 0;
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
