<?php
declare( strict_types=1 );

namespace WebMCPLab\Content\Posts;

use WebMCPLab\Base\Database;
use WebMCPLab\Base\Text\Fold;
use WebMCPLab\Base\Text\Keyword;
use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Base\Text\Prefilter;
use WP_Post;
use WP_Query;

/** Finds posts and pages by the text that a reader sees. */
final class Search {
	private const BATCH = 100;

	/** @return int[] Best match first; among equals, newest first. */
	public static function ranked_ids( Keyword $keyword ): array {
		$by_rank = array();
		foreach ( array_chunk( self::candidate_ids( $keyword ), self::BATCH ) as $batch => $ids ) {
			if ( $batch > 0 ) {
				wp_cache_flush_runtime();
			}
			_prime_post_caches( $ids, true, false );
			foreach ( $ids as $id ) {
				$post = get_post( $id );
				$rank = $post instanceof WP_Post ? self::rank( $post, $keyword ) : null;
				if ( null !== $rank ) {
					$by_rank[ $rank ][] = $id;
				}
			}
		}
		ksort( $by_rank );
		return array_merge( array(), ...$by_rank );
	}

	/**
	 * This goes through WP_Query, so that language and membership plugins can narrow it.
	 *
	 * @return int[]
	 */
	private static function candidate_ids( Keyword $keyword ): array {
		$posts = Database::wpdb()->posts;
		$sql   = '';
		foreach ( array_slice( Prefilter::needles( $keyword ), 0, 3 ) as $needle ) {
			$sql .= ' AND (' . Prefilter::post_text( $posts, array( $needle ) ) . ' OR ' . Prefilter::has_term( $posts, Prefilter::term_ids( array( $needle ) ) ) . ')';
		}
		$query  = new WP_Query();
		$narrow = static fn ( string $where, WP_Query $running ): string => $running === $query ? $where . $sql : $where;
		add_filter( 'posts_where', $narrow, 10, 2 );
		$ids    = $query->query(
			array(
				'post_type'     => Reader::TYPES,
				'post_status'   => 'publish',
				'has_password'  => false,
				'post__not_in'  => Reader::personal_page_ids(),
				'fields'        => 'ids',
				'nopaging'      => true,
				'cache_results' => false,
				'orderby'       => 'date ID',
			)
		);
		remove_filter( 'posts_where', $narrow );
		return wp_parse_id_list( $ids );
	}

	/** Lower is better; null is no match. */
	private static function rank( WP_Post $post, Keyword $keyword ): ?int {
		$title = Plain::line( $post->post_title );
		if ( $keyword->rules_out( $title ) ) {
			return null;
		}
		$missing = $keyword->terms_missing_from( Fold::words( $title ) );
		if ( ! $missing ) {
			return $keyword->equals( $title ) ? -1 : 0;
		}

		$terms  = array_merge( get_the_category( $post->ID ), array_filter( (array) get_the_tags( $post->ID ) ) );
		$labels = Fold::words( Plain::line( implode( ', ', array_column( $terms, 'name' ) ) ) );
		$prose  = Fold::words( Plain::text( strip_shortcodes( "$post->post_excerpt\n$post->post_content" ) ) );
		foreach ( $missing as $term ) {
			if ( ! $term->is_in_label( $labels ) && ! $term->is_in_prose( $prose ) ) {
				return null;
			}
		}
		return count( $missing );
	}
}
