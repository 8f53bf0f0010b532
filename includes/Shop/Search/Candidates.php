<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Search;

use WebMCPLab\Base\Database;
use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Base\Text\Prefilter;
use WebMCPLab\Shop\Catalog\Categories;
use WebMCPLab\Shop\Catalog\Vocabulary;

/** The ids of the published products that may meet a search's category, colour, size and keyword. */
final class Candidates {
	private const BATCH = 80;

	/** @return \Generator<string[]> */
	public static function batches( Criteria $criteria, Categories $categories ): \Generator {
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
		$lists = array_column( Database::rows( 'SELECT GROUP_CONCAT(p.ID) FROM ' . self::source( $criteria ) . ' WHERE ' . implode( ' AND ', $tests ) . ' GROUP BY p.ID - p.ID % 100' ), 0 );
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

	/** The posts to read. A colour or a size has an index, which spares a pass over the catalogue. */
	private static function source( Criteria $criteria ): string {
		$wpdb    = Database::wpdb();
		$options = $criteria->options();
		if ( ! $options ) {
			return "$wpdb->posts p";
		}
		$join    = Database::is_sqlite() ? 'JOIN' : 'STRAIGHT_JOIN';
		$holders = array_map( array( self::class, 'may_have_option' ), array_keys( $options ), $options );
		$both    = isset( $holders[1] ) ? " AND p.ID IN (SELECT object_id FROM ($holders[1]) sized)" : '';
		return "($holders[0]) o $join $wpdb->posts p ON p.ID = o.object_id$both";
	}

	/** Global attributes are tested here. A product's own are serialised, so any value at all lets it through. */
	private static function may_have_option( string $kind, string $said ): string {
		$wpdb  = Database::wpdb();
		$names = Database::rows( "SELECT tt.term_taxonomy_id, t.name FROM $wpdb->term_taxonomy tt JOIN $wpdb->terms t ON t.term_id = tt.term_id WHERE tt.taxonomy NOT IN ('category', 'post_tag', 'product_cat', 'product_tag')" );
		$terms = array_filter( $names, static fn ( array $term ): bool => Vocabulary::may_mean( $kind, Plain::line( (string) $term[1] ), $said ) );
		return Prefilter::with_terms( array_column( $terms, 0 ) ) . ' UNION ' . self::with_attributes( Prefilter::holds( "REPLACE(meta_value, '\"value\";s:0:', '')", '"value";', true ) );
	}

	private static function with_attributes( string $test ): string {
		return 'SELECT post_id FROM ' . Database::wpdb()->postmeta . " WHERE meta_key = '_product_attributes' AND $test";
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
			'p.ID IN (' . self::with_attributes( Prefilter::like( array( 'meta_value' ), $spellings ) ) . ')',
			// With an inner join, MariaDB reads every post before it looks at a SKU.
			"p.ID IN (SELECT CASE WHEN s.post_type = 'product' THEN s.ID ELSE s.post_parent END FROM {$wpdb->prefix}wc_product_meta_lookup l LEFT JOIN $wpdb->posts s ON s.ID = l.product_id WHERE " . Prefilter::like( array( 'l.sku' ), $spellings ) . ')',
		);
		return '(' . implode( ' OR ', $places ) . ')';
	}
}
