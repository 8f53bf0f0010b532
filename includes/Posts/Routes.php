<?php
declare( strict_types=1 );

namespace WebMCPLab\Posts;

use WebMCPLab\Rest\ReadRoute;
use WebMCPLab\Shop\Access;
use WebMCPLab\Text\Keyword;
use WP_REST_Request;

final class Routes {
	public static function register(): void {
		ReadRoute::register( 'webmcp-lab/v1', '/posts', array( self::class, 'search' ), array( 'keyword' => array( 'required' => true ) + ReadRoute::KEYWORD ) + ReadRoute::PAGING );
		ReadRoute::register( 'webmcp-lab/v1', '/posts/(?P<id>\d+)', array( self::class, 'read' ) );
	}

	/** @return array<string, mixed> */
	public static function search( WP_REST_Request $request ): array {
		Access::require_open_site();
		$ids  = Search::ranked_ids( new Keyword( $request['keyword'] ) );
		$page = array_slice( $ids, ( $request['page'] - 1 ) * $request['limit'], $request['limit'] );
		return array(
			'total' => count( $ids ),
			'posts' => array_map( array( Reader::class, 'summary' ), $page ),
		);
	}

	/** @return array<string, mixed> */
	public static function read( WP_REST_Request $request ): array {
		Access::require_open_site();
		return Reader::whole( (int) $request['id'] );
	}
}
