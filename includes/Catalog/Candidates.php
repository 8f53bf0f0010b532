<?php
declare( strict_types=1 );

namespace WebMCPLab\Catalog;

use WebMCPLab\Database;
use WebMCPLab\Text\Prefilter;

/** The ids of the published products that may meet a search's keyword and category. */
final class Candidates {
	private const BATCH = 200;

	/** @return \Generator<string[]> */
	public static function batches( Criteria $criteria, Categories $categories ): \Generator {
		$wpdb  = Database::wpdb();
		$tests = array( "p.post_type = 'product' AND p.post_status = 'publish' AND p.post_password = ''" );
		if ( null !== $criteria->category ) {
			$tests[] = Prefilter::has_term( 'p', $categories->meant_by( $criteria->category ) );
		}
		if ( $criteria->keyword ) {
			foreach ( self::spellings( Prefilter::needles( $criteria->keyword ) ) as $spellings ) {
				$tests[] = self::mentions( $spellings, $categories );
			}
		}

		// A row for each id would take megabytes. A hundred fit the smallest limit that MySQL sets on a list.
		$lists = array_column( Database::rows( "SELECT GROUP_CONCAT(p.ID) FROM $wpdb->posts p WHERE " . implode( ' AND ', $tests ) . ' GROUP BY p.ID - p.ID % 100' ), 0 );
		$batch = array();
		foreach ( $lists as $list ) {
			array_push( $batch, ...explode( ',', (string) $list ) );
			if ( count( $batch ) >= self::BATCH ) {
				yield $batch;
				$batch = array();
				wp_cache_flush_runtime();
			}
		}
		if ( $batch ) {
			yield $batch;
		}
	}

	/**
	 * Each word costs a pass over the catalogue, so two are used at most. A colour has many
	 * spellings and narrows little, so it is the last resort.
	 *
	 * @param string[] $needles
	 * @return string[][]
	 */
	private static function spellings( array $needles ): array {
		$others = array_filter( $needles, static fn ( string $needle ): bool => ! Vocabulary::color_words( $needle ) );
		if ( $others || ! $needles || Database::is_sqlite() ) {
			return array_chunk( array_slice( $others, 0, 2 ), 1 );
		}
		return array( Vocabulary::color_words( $needles[0] ) );
	}

	/** @param string[] $spellings */
	private static function mentions( array $spellings, Categories $categories ): string {
		$wpdb   = Database::wpdb();
		$places = array(
			Prefilter::post_text( 'p', $spellings ),
			Prefilter::has_term( 'p', $categories->with_descendants( Prefilter::term_ids( $spellings ) ) ),
			"p.ID IN (SELECT post_id FROM $wpdb->postmeta WHERE meta_key = '_product_attributes' AND " . Prefilter::like( array( 'meta_value' ), $spellings ) . ')',
			"p.ID IN (SELECT CASE WHEN s.post_type = 'product' THEN s.ID ELSE s.post_parent END FROM {$wpdb->prefix}wc_product_meta_lookup l JOIN $wpdb->posts s ON s.ID = l.product_id WHERE " . Prefilter::like( array( 'l.sku' ), $spellings ) . ')',
		);
		return '(' . implode( ' OR ', $places ) . ')';
	}
}
