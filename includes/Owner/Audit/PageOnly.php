<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Audit;

use WC_Product;
use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Shop\Catalog\Purchase;

defined( 'ABSPATH' ) || exit;

/** The products and categories for which the owner has agents use the product's page. */
final class PageOnly {
	public const KINDS  = array( 'product', 'category' );
	public const OPTION = 'webmcp_lab_page_only';

	/** An option that is missing costs every REST request a query. */
	public static function create(): void {
		add_option( self::OPTION, array(), '', true );
	}

	/** With the filter hooked, every price is read live, so a shop that needs none is spared it. */
	public static function hook_if_any(): void {
		if ( array_filter( self::stored() ) ) {
			add_filter( Purchase::LEFT_TO_PAGE, array( self::class, 'includes' ), 10, 2 );
		}
	}

	/** @param mixed $is_left */
	public static function includes( $is_left, WC_Product $product ): bool {
		list( 'product' => $products, 'category' => $categories ) = self::stored();
		return $is_left || in_array( $product->get_id(), $products, true )
			|| ( $categories && array_intersect( wc_get_product_cat_ids( $product->get_id() ), $categories ) );
	}

	public static function set( string $kind, int $id, bool $is_on ): void {
		$stored          = self::stored();
		$stored[ $kind ] = array_merge( array_diff( $stored[ $kind ], array( $id ) ), $is_on ? array( $id ) : array() );
		update_option( self::OPTION, $stored, true );
	}

	/** @return list<array{kind: string, id: int, name: string}> */
	public static function describe(): array {
		$entries = array();
		foreach ( self::stored() as $kind => $ids ) {
			foreach ( $ids as $id ) {
				$name      = 'product' === $kind
					? get_post_field( 'post_title', $id, 'raw' )
					: get_term_field( 'name', $id, '', 'raw' );
				$entries[] = compact( 'kind', 'id' )
					+ array( 'name' => is_string( $name ) && '' !== $name ? Plain::line( $name ) : "#$id" );
			}
		}
		return $entries;
	}

	/** @return array<string, int[]> By kind. */
	public static function stored(): array {
		$stored = (array) get_option( self::OPTION, array() );
		return array(
			'product'  => wp_parse_id_list( $stored['product'] ?? array() ),
			'category' => wp_parse_id_list( $stored['category'] ?? array() ),
		);
	}
}
