<?php
declare( strict_types=1 );

namespace WebMCPLab\Answers;

use WebMCPLab\Base\Failure;
use WebMCPLab\Base\Settings;
use WebMCPLab\Base\Url;
use WebMCPLab\Pages\OwnPage;
use WebMCPLab\Shop\Orders\RecentOrders;
use WP_REST_Request;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- They are caught, and never printed as HTML.

/**
 * The logged-in shopper's recent orders, where the owner has turned that on.
 *
 * @phpstan-import-type Order from RecentOrders
 * @extends Answer<OwnPage>
 */
final class GetOrders extends Answer {
	/** @return array{orders: list<Order>} */
	public function answer( WP_REST_Request $request ): array {
		$account = array( 'url' => Url::readable( wc_get_account_endpoint_url( 'orders' ) ) );
		if ( ! Settings::get()['share_orders'] ) {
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
