<?php
declare( strict_types=1 );

namespace WebMCPLab\Answers;

use WebMCPLab\Shop\Checkout\Preview;
use WebMCPLab\Shop\Checkout\TrialCheckout;
use WP_REST_Request;

/**
 * What the checkout would charge, in a shop whose plugins may make that differ from the cart.
 *
 * @phpstan-import-type Charge from Preview
 */
final class PrepareCheckout implements Answer {
	/** @return Charge */
	public function answer( WP_REST_Request $request ): array {
		return TrialCheckout::open( array( Preview::class, 'charge' ) );
	}
}
