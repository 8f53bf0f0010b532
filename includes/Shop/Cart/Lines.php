<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Cart;

use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Visitor\PageText;
use WebMCPLab\Visitor\WooInternals;

defined( 'ABSPATH' ) || exit;

/**
 * What the cart page shows of a line: its name, what stands under it, and whether it can be changed.
 *
 * @phpstan-type StoredItem array{
 *     key: string, product_id: int, variation_id: int, variation: array<string, string>, quantity: int|float,
 *     line_subtotal?: float, line_subtotal_tax?: float, data?: \WC_Product
 * }
 * @phpstan-type CartItem array{
 *     key: string, product_id: int, variation_id: int, variation: array<string, string>, quantity: int|float,
 *     line_subtotal?: float, line_subtotal_tax?: float, data: \WC_Product
 * }
 */
final class Lines {
	/** On a line that an agent added, how many of it. */
	public const AGENTS_PART = 'webmcp_lab_added';

	private const WOO_FIELDS = array(
		self::AGENTS_PART,
		'key',
		'product_id',
		'variation_id',
		'variation',
		'quantity',
		'data',
		'data_hash',
		'line_tax_data',
		'line_subtotal',
		'line_subtotal_tax',
		'line_total',
		'line_tax',
	);

	/** @param StoredItem|array{} $item A cart item, loaded or as the session stores it. */
	public static function item_id( array $item ): int {
		return (int) ( empty( $item['variation_id'] ) ? $item['product_id'] ?? 0 : $item['variation_id'] );
	}

	/**
	 * @param array<string, mixed> $item A cart item, loaded or as the session stores it.
	 * @return array{productId: int, name: string}
	 */
	public static function product( array $item ): array {
		$id = (int) $item['product_id'];
		return array(
			'productId' => $id,
			'name'      => PageText::titles( array( $id => get_post_field( 'post_title', $id, 'raw' ) ) )[ $id ],
		);
	}

	/**
	 * @param CartItem $item
	 * @return array<string, string> Values by label. A label that comes again is numbered.
	 */
	public static function options( array $item ): array {
		$options = array();
		foreach ( array_merge(
			self::attributes( $item ),
			self::added_by_plugins( $item )
		) as list( $label, $value ) ) {
			$label  = Plain::line( $label );
			$unique = $label;
			for ( $number = 2; isset( $options[ $unique ] ); $number++ ) {
				$unique = "$label ($number)";
			}
			$options[ $unique ] = Plain::line( $value );
		}
		return $options;
	}

	/** All that plugins have stored on a product's lines in the cart, or show under them. */
	public static function plugins_text( int $product_id ): string {
		$texts = array();
		foreach ( wp_list_filter( Contents::cart()->get_cart(), compact( 'product_id' ) ) as $item ) {
			$added = array( array_diff_key( $item, array_flip( self::WOO_FIELDS ) ), self::added_by_plugins( $item ) );
			array_walk_recursive(
				$added,
				static function ( $value ) use ( &$texts ): void {
					$texts[] = is_scalar( $value ) ? (string) $value : '';
				}
			);
		}
		return implode( ' ', $texts );
	}

	/**
	 * WooCommerce has no notion of a bundle. Each plugin notes on a part the key, or the product, of an earlier line.
	 *
	 * @param array<string, CartItem> $items
	 * @return array<string, string> The key of each part's bundle, by the part's key.
	 */
	public static function parents( array $items ): array {
		$parents = array();
		$earlier = array();
		foreach ( $items as $key => $item ) {
			$notes  = array_map( 'strval', array_filter( $item, 'is_scalar' ) );
			$ids    = wp_array_slice_assoc( $notes, (array) preg_grep( '/parent|bundle/i', array_keys( $notes ) ) );
			$found  = array_intersect( array_keys( $earlier ), $notes );
			$found  = $found
				? $found
				: array_keys( array_intersect( $earlier, array_diff( $ids, array( $item['product_id'] ) ) ) );
			$parent = $found ? (string) end( $found ) : null;
			/**
			 * Filters which line a line of the cart is a part of.
			 *
			 * @param ?string              $parent The key of the bundle's line, or null.
			 * @param array<string, mixed> $item   The cart item.
			 */
			$parent = apply_filters( 'webmcp_lab_cart_line_parent', $parent, $item );
			if ( is_string( $parent ) && isset( $items[ $parent ] ) ) {
				$parents[ $key ] = $parents[ $parent ] ?? $parent;
			}
			$earlier[ $key ] = $item['product_id'];
		}
		return $parents;
	}

	/**
	 * Whether a plugin takes the quantity box away, in the Cart block or on the classic page.
	 *
	 * @param CartItem $item
	 */
	public static function has_fixed_quantity( array $item ): bool {
		if ( $item['data']->is_sold_individually() ) {
			return false;
		}
		$box = "<input type=\"number\" name=\"cart[{$item['key']}][qty]\" value=\"{$item['quantity']}\">";
		$box = (string) apply_filters( 'woocommerce_cart_item_quantity', $box, $item['key'], $item );
		return ! preg_match( '/<select|<input(?![^>]*(type=.?hidden|\sreadonly|\sdisabled))/i', $box )
			|| ( has_filter( 'woocommerce_store_api_product_quantity_editable' )
				&& false === ( WooInternals::line_limits( $item )['editable'] ?? true ) );
	}

	/** @param CartItem $item */
	public static function has_remove_link( array $item ): bool {
		$link = apply_filters(
			'woocommerce_cart_item_remove_link',
			'<a href="#" class="remove">&times;</a>',
			$item['key']
		);
		return (bool) preg_match( '/<(a|button)\b/i', (string) $link );
	}

	/**
	 * @param CartItem $item
	 * @return array<array{string, string}> In the order of the product's attributes.
	 */
	private static function attributes( array $item ): array {
		// Some plugins give a line an empty text for its variation.
		$values = array_diff( (array) $item['variation'], array( '' ) );
		$order  = $values
			? array_keys( (array) get_post_meta( $item['product_id'], '_product_attributes', true ) )
			: array();
		$order  = array_flip( array_map( 'wc_variation_attribute_name', $order ) );
		$pairs  = array();
		foreach ( array_replace( array_intersect_key( $order, $values ), $values ) as $key => $value ) {
			$name    = rawurldecode( (string) preg_replace( '/^attribute_/', '', (string) $key ) );
			$term    = taxonomy_exists( $name ) ? get_term_by( 'slug', $value, $name ) : null;
			$names   = PageText::names(
				array(
					wc_attribute_label( $name, $item['data'] ),
					$term instanceof \WP_Term ? $term->name : (string) $value,
				)
			);
			$pairs[] = array( $names[0], $names[1] );
		}
		return $pairs;
	}

	/**
	 * @param CartItem $item
	 * @return array<array{string, string}>
	 */
	private static function added_by_plugins( array $item ): array {
		// Some plugins add theirs only on the cart page.
		$is_cart = static fn (): bool => true;
		add_filter( 'woocommerce_is_cart', $is_cart );
		$entries = apply_filters( 'woocommerce_get_item_data', array(), $item );
		remove_filter( 'woocommerce_is_cart', $is_cart );

		$pairs = array();
		foreach ( array_filter( (array) $entries, 'is_array' ) as $entry ) {
			$label = empty( $entry['key'] ) ? $entry['name'] ?? '' : $entry['key'];
			$value = empty( $entry['display'] ) ? $entry['value'] ?? null : $entry['display'];
			if ( empty( $entry['hidden'] ) && is_scalar( $label ) && is_scalar( $value ) ) {
				$pairs[] = array( (string) $label, (string) $value );
			}
		}
		return $pairs;
	}
}
