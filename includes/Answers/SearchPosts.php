<?php
declare( strict_types=1 );

namespace WebMCPLab\Answers;

use WebMCPLab\Base\Text\Keyword;
use WebMCPLab\Content\Posts\Reader;
use WebMCPLab\Content\Posts\Search;
use WP_REST_Request;

/** One page of matching posts and pages. */
final class SearchPosts implements Answer {
	public function answer( WP_REST_Request $request ): array {
		$ids  = Search::ranked_ids( new Keyword( $request['keyword'] ) );
		$page = array_slice( $ids, ( $request['page'] - 1 ) * $request['limit'], $request['limit'] );
		return array(
			'total' => count( $ids ),
			'posts' => array_map( array( Reader::class, 'summary' ), $page ),
		);
	}
}
