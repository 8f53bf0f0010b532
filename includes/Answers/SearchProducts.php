<?php
declare( strict_types=1 );

namespace WebMCPLab\Answers;

use WebMCPLab\Base\Url;
use WebMCPLab\Index\Correction;
use WebMCPLab\Index\WrittenLanguage;
use WebMCPLab\Pages\ListingPage;
use WebMCPLab\Shop\Catalog\DrawnPrices;
use WebMCPLab\Shop\Catalog\PriceLabels;
use WebMCPLab\Shop\Catalog\Quote;
use WebMCPLab\Shop\Search\Alternatives;
use WebMCPLab\Shop\Search\Criteria;
use WebMCPLab\Shop\Search\IndexSource;
use WebMCPLab\Shop\Search\Order;
use WebMCPLab\Shop\Search\Search;
use WP_REST_Request;

/**
 * One page of matching products, or what would match with fewer conditions.
 *
 * @phpstan-import-type Page from Search
 * @extends Answer<ListingPage>
 */
final class SearchProducts extends Answer {
	/** @return array<string, mixed> A Page with its currency, `addresses`, and `interpretedAs` or `alternatives`. */
	public function answer( WP_REST_Request $request ): array {
		if ( $this->page->hides_prices ) {
			DrawnPrices::hide_all();
		}
		$found = self::search( $request );
		$ids   = array_column( $found['products'], 'id' );
		return array_diff_key( $found, array( 'quoted' => true ) ) + Quote::issue( $ids, $found['quoted'] )
			+ array( 'addresses' => Url::of_posts( $ids ) );
	}

	/** @return array<string, mixed> */
	private static function search( WP_REST_Request $request ): array {
		$criteria = Criteria::from_request( $request );
		$order    = new Order( $request['sort'] ?? 'price_asc' );
		$search   = static fn (): array => PriceLabels::current()
			+ Search::page( $criteria, $order, $request['limit'], $request['page'] );
		$found    = $search();
		if ( $found['total'] ) {
			return $found;
		}

		$alternatives = Alternatives::for_criteria( $criteria );
		if (
			$criteria->keyword
			&& ! isset( $alternatives['without'] )
			&& ! isset( $alternatives['unknownCategory'] )
		) {
			$correction = new Correction( $criteria->keyword, new IndexSource(), array( Search::class, 'finds' ) );
			if ( $correction->meant ) {
				$criteria->keyword = $correction->meant;
				$found             = $search() + array( 'interpretedAs' => $correction->meant->text );
				return $found['total']
					? $found
					: $found + array( 'alternatives' => Alternatives::for_criteria( $criteria ) );
			}
			$alternatives += array(
				'failedWords' => $correction->failed_words,
				'language'    => WrittenLanguage::of( array( 'product' ) ),
			);
		}
		return $found + compact( 'alternatives' );
	}
}
