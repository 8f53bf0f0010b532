<?php
declare( strict_types=1 );

namespace WebMCPLab\Answers;

use WebMCPLab\Base\Text\Keyword;
use WebMCPLab\Base\Url;
use WebMCPLab\Content\Posts\IndexSource;
use WebMCPLab\Content\Posts\Reader;
use WebMCPLab\Content\Posts\Search;
use WebMCPLab\Index\Correction;
use WebMCPLab\Index\WrittenLanguage;
use WebMCPLab\Pages\ListingPage;
use WebMCPLab\Visitor\Access;
use WP_REST_Request;

/**
 * One page of matching posts and pages, or why there are none.
 *
 * @extends Answer<ListingPage>
 */
final class SearchPosts extends Answer {
	/**
	 * @return array{
	 *     total: int, posts: array<array{id: int, title: string, excerpt: string, type: string}>,
	 *     addresses: array<int, string>,
	 *     interpretedAs?: string, totalIsEstimate?: true, incomplete?: true, failedWords?: string[], language?: string
	 * }
	 */
	public function answer( WP_REST_Request $request ): array {
		$search  = static fn ( Keyword $keyword ): Search => new Search(
			$keyword,
			$request['limit'],
			$request['page']
		);
		$keyword = new Keyword( $request['keyword'] );
		$found   = $search( $keyword );
		$more    = array();
		if ( ! $found->total ) {
			$correction = new Correction(
				$keyword,
				new IndexSource(),
				static fn ( Keyword $tried ): bool => ( new Search( $tried, 1, 1 ) )->total > 0
			);
			$found      = $correction->meant ? $search( $correction->meant ) : $found;
			$more       = $correction->meant ? array( 'interpretedAs' => $correction->meant->text ) : array(
				'failedWords' => $correction->failed_words,
				'language'    => WrittenLanguage::of( Access::POST_TYPES ),
			);
		}
		return array(
			'total'     => $found->total,
			'posts'     => array_map( array( Reader::class, 'summary' ), $found->ids ),
			'addresses' => Url::of_posts( $found->ids ),
		) + $more + array_filter(
			array(
				'totalIsEstimate' => ! $found->is_total_exact,
				'incomplete'      => $found->may_lack_results,
			)
		);
	}
}
