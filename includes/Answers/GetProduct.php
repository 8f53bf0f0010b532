<?php
declare( strict_types=1 );

namespace WebMCPLab\Answers;

use WebMCPLab\Shop\Catalog\Details;
use WebMCPLab\Shop\Catalog\PriceLabels;
use WP_REST_Request;

/** One page of a product's details. */
final class GetProduct implements Answer {
	public function answer( WP_REST_Request $request ): array {
		return PriceLabels::current() + Details::page( (int) $request['productId'], $request['page'] );
	}
}
