<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Orders;

use WC_Order;
use WC_Order_Item_Product;
use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Base\Url;

/**
 * A member's own orders, as their account page lists them. Only the fields named here leave the server.
 *
 * @phpstan-type Item array{
 *     productId?: int, variationId?: int, name: string, options?: array<string, string>, quantity: int|float
 * }
 * @phpstan-type Order array{
 *     number: string, date: ?string, status: string, statusText: string, total: float, refunded?: float,
 *     currency: string, items: list<Item>, url: string
 * }
 */
final class RecentOrders {
	/** @return list<Order> Newest first. */
	public static function of( int $member, int $limit ): array {
		$query = array(
			'type'    => wc_get_order_types( 'view-orders' ),
			'status'  => array_diff( array_keys( wc_get_order_statuses() ), array( 'wc-checkout-draft' ) ),
			'orderby' => 'date ID',
			'order'   => 'DESC',
		);
		$own   = array(
			'customer' => $member,
			'limit'    => $limit,
			'paginate' => false,
			// Asked for whole orders, WooCommerce also looks for their refunds, with a query that SQLite refuses.
			'return'   => 'ids',
		);
		// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- It is WooCommerce's.
		$query  = $own + (array) apply_filters( 'woocommerce_my_account_my_orders_query', $own + $query );
		$orders = array_filter(
			array_map( 'wc_get_order', (array) wc_get_orders( $query ) ),
			static fn ( $order ): bool => $order instanceof WC_Order && $order->get_customer_id() === $member
		);
		return array_values( array_map( array( self::class, 'order' ), $orders ) );
	}

	/** @return Order */
	private static function order( WC_Order $order ): array {
		$items = array();
		foreach ( $order->get_items() as $item ) {
			if (
				$item instanceof WC_Order_Item_Product
				// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- It is WooCommerce's.
				&& apply_filters( 'woocommerce_order_item_visible', true, $item )
			) {
				$items[] = self::item( $item );
			}
		}
		$date = $order->get_date_created();
		return array(
			'number'     => Plain::line( (string) $order->get_order_number() ),
			'date'       => $date ? $date->date( 'Y-m-d' ) : null,
			'status'     => $order->get_status(),
			'statusText' => Plain::line( wc_get_order_status_name( $order->get_status() ) ),
			'total'      => (float) $order->get_total(),
			'currency'   => $order->get_currency(),
			'items'      => $items,
			'url'        => Url::readable( $order->get_view_order_url() ),
		) + array_filter( array( 'refunded' => (float) $order->get_total_refunded() ) );
	}

	/** @return Item */
	private static function item( WC_Order_Item_Product $item ): array {
		$product    = wc_get_product( $item->get_product_id() );
		$attributes = $product && $item->get_variation_id() ? $product->get_attributes() : array();
		$options    = array();
		// Of what a line holds, only the variation's choices: a plugin's field may be a recipient's address.
		foreach ( $attributes ? $item->get_formatted_meta_data( '_', true ) : array() as $meta ) {
			if ( isset( $attributes[ sanitize_title( $meta->key ) ] ) ) {
				$options[ Plain::line( $meta->display_key ) ] = Plain::line( $meta->display_value );
			}
		}
		return array_filter(
			array(
				'productId'   => $product ? $product->get_id() : 0,
				'variationId' => $item->get_variation_id(),
				'options'     => $options,
			)
		) + array(
			'name'     => Plain::line( $item->get_name() ),
			'quantity' => $item->get_quantity(),
		);
	}
}
