<?php
declare( strict_types=1 );

namespace WebMCPLab\Content\Posts;

use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Index\Keys;
use WebMCPLab\Index\Source;
use WebMCPLab\Visitor\Access;
use WebMCPLab\Visitor\PageText;
use WebMCPLab\Visitor\ShownWords;

/** The words by which a post or page is found. */
final class IndexSource implements Source {
	public function post_types(): array {
		return Access::POST_TYPES;
	}

	public function read_keys( array $ids ): array {
		$all = array();
		foreach ( self::load( $ids ) as $post ) {
			$keys = new Keys();
			array_map(
				array( $keys, 'add_title' ),
				array_unique( array( Plain::line( $post->post_title ), PageText::title( $post ) ) )
			);
			$keys->add_text( self::labels( $post ), Keys::LABEL );
			$keys->add_text( ShownWords::stored_text( "$post->post_excerpt\n$post->post_content" ), Keys::PROSE );
			$all[ $post->ID ] = $keys;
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
