<?php
declare( strict_types=1 );

namespace WebMCPLab\Answers;

use WebMCPLab\Pages\OwnPage;
use WebMCPLab\Shop\Checkout\CurrencyHold;
use WebMCPLab\Shop\Checkout\OpeningTotals;
use WebMCPLab\Shop\Checkout\Preview;
use WP_REST_Request;

/**
 * What the checkout page would charge as it opens.
 *
 * @phpstan-import-type Charge from Preview
 * @extends Answer<OwnPage>
 */
final class PrepareCheckout extends Answer {
	public function prepare( WP_REST_Request $request ): void {
		( new CurrencyHold() )->start();
	}

	/** @return Charge */
	public function answer( WP_REST_Request $request ): array {
		return Preview::charge( new OpeningTotals() );
	}
}
