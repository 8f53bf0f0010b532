<?php
declare( strict_types=1 );

namespace WebMCPLab\Compat;

use WebMCPLab\Visitor\Session;

/** Flexible Shipping: it keeps its "so much more for free shipping" in the session, and hooks it in only for pages. */
final class FlexibleShipping {
	/**
	 * @param string[] $messages
	 * @return string[]
	 */
	public static function add_free_shipping_message( array $messages ): array {
		$notice = defined( 'FLEXIBLE_SHIPPING_VERSION' ) ? Session::get( 'fs_free_shipping_notice' ) : null;
		$is_due = is_array( $notice ) && ! empty( $notice['missing_amount'] );
		return $is_due ? array( ...$messages, (string) ( $notice['notice_text'] ?? '' ) ) : $messages;
	}
}
