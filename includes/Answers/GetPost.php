<?php
declare( strict_types=1 );

namespace WebMCPLab\Answers;

use WebMCPLab\Base\Url;
use WebMCPLab\Pages\PostPage;
use WebMCPLab\Visitor\PageText;
use WP_REST_Request;

/**
 * One page of a post's text.
 *
 * @extends Answer<PostPage>
 */
final class GetPost extends Answer {
	/** In UTF-16 units, which is how the browser measures a result. */
	private const PAGE_LENGTH = 6000;

	public function answer( WP_REST_Request $request ): array {
		$post  = $this->page->post();
		$pages = self::split( PageText::drawn( $this->page->html() ) );
		return array(
			'id'        => $post->ID,
			'title'     => PageText::title( $post ),
			'url'       => Url::readable( (string) get_permalink( $post ) ),
			'date'      => (string) get_post_time( 'Y-m-d', false, $post ),
			'content'   => mb_convert_encoding( $pages[ $request['page'] - 1 ] ?? '', 'UTF-8', 'UTF-16BE' ),
			'pageCount' => count( $pages ),
		);
	}

	/** @return list<string> In UTF-16. No character is cut in two. */
	private static function split( string $text ): array {
		$units = (string) mb_convert_encoding( $text, 'UTF-16BE', 'UTF-8' );
		$total = strlen( $units );
		$pages = array();
		$start = 0;
		do {
			$length  = 2 * self::PAGE_LENGTH;
			$length -= 0xD8 === ( ord( $units[ $start + $length - 2 ] ?? ' ' ) & 0xFC ) ? 2 : 0;
			$pages[] = (string) substr( $units, $start, $length );
			$start  += $length;
		} while ( $start < $total );
		return $pages;
	}
}
