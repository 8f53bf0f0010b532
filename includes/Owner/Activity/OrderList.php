<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Activity;

use WC_Order;
use WebMCPLab\Activity\Assistance;
use WebMCPLab\Visitor\WooInternals;

/** A column and a filter in WooCommerce's list of orders, in both storages. */
final class OrderList {
	private const NAME = 'webmcp_lab_agent';

	public static function url(): string {
		$list = WooInternals::has_order_tables() ? 'admin.php?page=wc-orders' : 'edit.php?post_type=shop_order';
		return admin_url( $list . '&' . self::NAME . '=1' );
	}

	public static function listen(): void {
		add_filter( 'manage_woocommerce_page_wc-orders_columns', array( self::class, 'add_column' ), 20 );
		add_filter( 'manage_edit-shop_order_columns', array( self::class, 'add_column' ), 20 );
		add_action( 'manage_woocommerce_page_wc-orders_custom_column', array( self::class, 'print_mark' ), 10, 2 );
		add_action( 'manage_shop_order_posts_custom_column', array( self::class, 'print_mark' ), 10, 2 );
		add_action( 'woocommerce_order_list_table_restrict_manage_orders', array( self::class, 'print_filter' ) );
		add_action( 'restrict_manage_posts', array( self::class, 'print_filter' ) );
		add_filter( 'woocommerce_order_list_table_prepare_items_query_args', array( self::class, 'narrow' ) );
		add_filter( 'request', array( self::class, 'narrow' ), 20 );
	}

	/**
	 * @param array<string, string> $columns
	 * @return array<string, string>
	 */
	public static function add_column( array $columns ): array {
		return $columns + array( self::NAME => __( 'Agent', 'webmcp-lab' ) );
	}

	/** @param WC_Order|int $order */
	public static function print_mark( string $column, $order ): void {
		$order = self::NAME === $column && ! $order instanceof WC_Order ? wc_get_order( $order ) : $order;
		if ( self::NAME === $column && $order instanceof WC_Order && $order->meta_exists( Assistance::ORDER_META ) ) {
			esc_html_e( 'Added by an agent', 'webmcp-lab' );
		}
	}

	/** @param mixed $type */
	public static function print_filter( $type ): void {
		if ( 'shop_order' === $type ) {
			printf(
				'<select name="%s" aria-label="%s"><option value="">%s</option><option value="1" %s>%s</option></select>',
				esc_attr( self::NAME ),
				esc_attr__( 'Agent', 'webmcp-lab' ),
				esc_html__( 'With or without an agent', 'webmcp-lab' ),
				selected( self::is_filtered(), true, false ),
				esc_html__( 'Added by an agent', 'webmcp-lab' )
			);
		}
	}

	/**
	 * @param array<string, mixed> $query
	 * @return array<string, mixed>
	 */
	public static function narrow( array $query ): array {
		if ( self::is_filtered() && 'shop_order' === ( $query['type'] ?? $query['post_type'] ?? '' ) ) {
			$marked = array(
				'key'     => Assistance::ORDER_META,
				'compare' => 'EXISTS',
			);
			// phpcs:ignore WordPress.DB.SlowDBQuery -- Only when the owner asks.
			$query['meta_query'] = array_filter( array( $marked, $query['meta_query'] ?? null ) );
		}
		return $query;
	}

	private static function is_filtered(): bool {
		// phpcs:ignore WordPress.Security.NonceVerification.Recommended -- It only narrows a list.
		return ! empty( $_GET[ self::NAME ] );
	}
}
