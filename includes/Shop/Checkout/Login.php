<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Checkout;

use WebMCPLab\Pages\Outcome;

/** Whether the checkout takes no order from this visitor until they have logged in. */
final class Login {
	public static function is_needed(): bool {
		$checkout = WC()->checkout();
		// Where the checkout's own form makes the account, a guest just goes on.
		$is_closed = $checkout->is_registration_required() && ! $checkout->is_registration_enabled();
		return ! is_user_logged_in() && ( $is_closed || self::is_sent_to_login() );
	}

	private static function is_sent_to_login(): bool {
		$page    = new Outcome( '' );
		$is_form = static fn ( string $form ): bool => str_starts_with( $page->location, untrailingslashit( $form ) );
		return $page->redirects_to_login()
			|| preg_grep( '/log-?in|sign-?in|sign-?up|register/', Outcome::segments( $page->location ) )
			|| ( wc_get_page_id( 'myaccount' ) > 0 && $is_form( wc_get_page_permalink( 'myaccount' ) ) );
	}
}
