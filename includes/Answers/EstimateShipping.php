<?php
declare( strict_types=1 );

namespace WebMCPLab\Answers;

use WebMCPLab\Shop\Checkout\Estimate;
use WebMCPLab\Shop\Checkout\Place;
use WP_REST_Request;

/**
 * The rates for shipping the cart to a place.
 *
 * @phpstan-import-type Figures from Estimate
 */
final class EstimateShipping implements Answer {
	/** @return Figures */
	public function answer( WP_REST_Request $request ): array {
		$place = new Place( (string) $request['country'], (string) $request['state'], (string) $request['postcode'] );
		return Estimate::to( $place );
	}
}
