<?php
declare( strict_types=1 );

namespace WebMCPLab\Answers;

use WebMCPLab\Base\Failure;
use WebMCPLab\Base\Settings;
use WebMCPLab\Base\Url;
use WebMCPLab\Shop\Orders\RecentOrders;
use WP_REST_Request;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- They are caught, and never printed as HTML.

/**
 * The logged-in shopper's recent orders, where the owner has turned that on.
 *
 * @phpstan-import-type Order from RecentOrders
 */
final class GetOrders implements Answer {
	/** @return array{orders: list<Order>} */
	public function answer( WP_REST_Request $request ): array {
		// For page caches that go by this constant and not by headers.
		wc_maybe_define_constant( 'DONOTCACHEPAGE', true );
		$settings = Settings::get();
		$account  = array( 'url' => Url::readable( wc_get_account_endpoint_url( 'orders' ) ) );
		$is_on    = $settings['storefront'] && $settings['share_orders']
			&& ! in_array( 'get_orders', $settings['disabled_tools'], true );
		// The Store API lets any origin read a reply to a request with a cart token.
		$is_foreign = get_http_origin() && ! is_allowed_http_origin();
		if ( ! $is_on || $is_foreign ) {
			$message = 'This shop does not give orders to agents. The shopper can see them at url.';
			throw new Failure( 'refused', 'orders_not_shared', $message, $account );
		}
		if ( ! is_user_logged_in() ) {
			$message = 'Orders are shown only to their owner. Ask the shopper to log in at url, then call again.';
			throw new Failure( 'refused', 'login_needed', $message, $account );
		}
		return array( 'orders' => RecentOrders::of( get_current_user_id(), (int) $request['limit'] ) );
	}
}
