<?php
declare( strict_types=1 );

namespace WebMCPLab\Answers;

use WebMCPLab\Activity\Recording;
use WebMCPLab\Activity\TotalProof;
use WebMCPLab\Pages\OwnPage;
use WebMCPLab\Shop\Checkout\CurrencyHold;
use WebMCPLab\Shop\Checkout\OpeningTotals;
use WebMCPLab\Shop\Checkout\Preview;
use WP_REST_Request;

/**
 * What the checkout page would charge as it opens.
 *
 * @extends Answer<OwnPage>
 */
final class PrepareCheckout extends Answer {
	public function prepare( WP_REST_Request $request ): void {
		( new CurrencyHold() )->start();
	}

	/** @return array<string, mixed> A Charge, and `signedTotal` for the order to be compared with. */
	public function answer( WP_REST_Request $request ): array {
		$checkout = new OpeningTotals();
		$signed   = Recording::is_on() && ! $checkout->cart->is_empty()
			? array( 'signedTotal' => TotalProof::issue( $checkout ) )
			: array();
		return $signed + Preview::charge( $checkout );
	}
}
