<?php
declare( strict_types=1 );

namespace WebMCPLab\Answers;

use WebMCPLab\Shop\Catalog\PriceLabels;
use WebMCPLab\Shop\Search\Alternatives;
use WebMCPLab\Shop\Search\Criteria;
use WebMCPLab\Shop\Search\Ranking;
use WebMCPLab\Shop\Search\Search;
use WP_REST_Request;

/** One page of matching products, or what would match with fewer conditions. */
final class SearchProducts implements Answer {
	public function answer( WP_REST_Request $request ): array {
		$criteria = Criteria::from_request( $request );
		$ranking  = new Ranking( $request['sort'] ?? 'price_asc', $request['limit'], $request['page'] );
		$found    = PriceLabels::current() + Search::page( $criteria, $ranking );
		return $found['total'] ? $found : $found + array( 'alternatives' => Alternatives::for_criteria( $criteria ) );
	}
}
