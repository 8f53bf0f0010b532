<?php
declare( strict_types=1 );

namespace WebMCPLab\Catalog;

use WebMCPLab\Cart\Session;
use WebMCPLab\Rest\ReadRoute;
use WebMCPLab\Shop\Access;
use WP_REST_Request;

/**
 * These routes are in the Store API's namespace, so its login handling and rate limit apply,
 * and other plugins price products as they do for the Store API.
 */
final class Routes {
	private const PRICE = array(
		'type'    => 'number',
		'minimum' => 0,
	);

	public static function register(): void {
		if ( ! Access::has_woocommerce() ) {
			return;
		}
		$filters = array(
			'keyword'  => ReadRoute::KEYWORD,
			'color'    => ReadRoute::LABEL,
			'size'     => ReadRoute::LABEL,
			'category' => ReadRoute::LABEL,
			'minPrice' => self::PRICE,
			'maxPrice' => self::PRICE,
			'inStock'  => array( 'type' => 'boolean' ),
			'sort'     => array(
				'type'    => 'string',
				'enum'    => Ranking::ORDERS,
				'default' => 'price_asc',
			),
		);
		ReadRoute::register( 'wc/store/v1', '/webmcp-lab/products', array( self::class, 'search' ), $filters + ReadRoute::PAGING );
		ReadRoute::register( 'wc/store/v1', '/webmcp-lab/products/(?P<id>\d+)', array( self::class, 'product' ), ReadRoute::PAGING );
		ReadRoute::register( 'wc/store/v1', '/webmcp-lab/categories', array( self::class, 'categories' ) );
	}

	/** @return array<string, mixed> */
	public static function search( WP_REST_Request $request ): array {
		self::enter_shop();
		$criteria = Criteria::from_request( $request );
		$found    = Search::page( $criteria, new Ranking( $request['sort'], $request['limit'], $request['page'] ) );
		return self::pricing() + $found + ( $found['total'] ? array() : array( 'alternatives' => Alternatives::for_criteria( $criteria ) ) );
	}

	/** @return array<string, mixed> */
	public static function product( WP_REST_Request $request ): array {
		self::enter_shop();
		return self::pricing() + Details::page( (int) $request['id'], $request['page'] );
	}

	/** @return array<string, mixed> */
	public static function categories(): array {
		Access::require_open_shop();
		return array( 'categories' => ( new Categories() )->tree() );
	}

	private static function enter_shop(): void {
		Access::require_open_shop();
		Session::load_shopper();
	}

	/** @return array<string, mixed> */
	private static function pricing(): array {
		return array( 'currency' => get_woocommerce_currency() )
			+ ( wc_tax_enabled() ? array( 'taxIncluded' => 'incl' === get_option( 'woocommerce_tax_display_shop' ) ) : array() );
	}
}
