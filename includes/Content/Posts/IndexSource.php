<?php
declare( strict_types=1 );

namespace WebMCPLab\Content\Posts;

use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Index\Document;
use WebMCPLab\Index\Source;
use WebMCPLab\Visitor\Access;
use WebMCPLab\Visitor\PageText;
use WebMCPLab\Visitor\StoredText;

/** The words by which a post or page is found. */
final class IndexSource implements Source {
	public function post_types(): array {
		return Access::POST_TYPES;
	}

	public function read( array $ids, int $extent ): array {
		$stored = new StoredText( $ids );
		$all    = array();
		foreach ( self::load( $ids ) as $post ) {
			$document         = new Document( $post->ID, $stored, false, $extent );
			$document->titles = array( Plain::line( $post->post_title ), PageText::title( $post ) );
			$document->labels = array( self::labels( $post ) );
			$all[ $post->ID ] = $document;
		}
		return $all;
	}

	/**
	 * A few at a time, as each may be megabytes long.
	 *
	 * @param int[] $ids
	 * @return \Generator<\WP_Post>
	 */
	public static function load( array $ids ): \Generator {
		foreach ( array_chunk( $ids, 10 ) as $number => $few ) {
			if ( $number > 0 && memory_get_usage() > 48 * MB_IN_BYTES ) {
				wp_cache_flush_runtime();
			}
			_prime_post_caches( $few, true, false );
			yield from array_filter(
				array_map( 'get_post', $few ),
				static fn ( $post ): bool => $post instanceof \WP_Post
			);
		}
	}

	public static function labels( \WP_Post $post ): string {
		$terms = array_merge( get_the_category( $post->ID ), array_filter( (array) get_the_tags( $post->ID ) ) );
		return implode( ', ', PageText::names( array_column( $terms, 'name' ) ) );
	}
}
