<?php
declare( strict_types=1 );

namespace WebMCPLab\Visitor;

use WebMCPLab\Base\PluginHooks;
use WP_Query;

// phpcs:disable WordPress.NamingConventions.PrefixAllGlobals.NonPrefixedHooknameFound -- The wpml_ filter is WPML's.

/** Which posts the site's own lists show this visitor. */
final class Listed {
	/** WordPress runs these only on a query for whole posts. */
	public const RESULT_HOOKS = array( 'posts_results', 'the_posts' );

	/** @var array<string, array<mixed>> What plugins have taken out of the shop's list in this request. */
	private static array $exclusions = array();

	/** Many plugins hide products from the shop's main query alone, which is also that of its own search. */
	public static function follow_shop_query( WP_Query $query ): void {
		$excludes         = static fn ( $clause ): bool => 'NOT IN' === ( $clause['operator'] ?? '' )
			&& 'product_visibility' !== ( $clause['taxonomy'] ?? '' );
		self::$exclusions = array_filter(
			array(
				'post__not_in' => array_filter( wp_parse_id_list( $query->get( 'post__not_in' ) ) ),
				// phpcs:disable WordPress.DB.SlowDBQuery -- They run on a batch of ids.
				'tax_query'    => array_filter( (array) $query->get( 'tax_query' ), $excludes ),
				'meta_query'   => $query->meta_query->queries,
				// phpcs:enable WordPress.DB.SlowDBQuery
			)
		);
	}

	/**
	 * Keeps the published posts that the site's own queries list for this visitor, in the page's language.
	 *
	 * @param int[]    $ids
	 * @param string[] $post_types
	 * @return int[] In the order given.
	 */
	public static function keep( array $ids, array $post_types ): array {
		if ( ! $ids || ! self::may_drop() ) {
			return $ids;
		}
		$listed          = array();
		$filters_results = PluginHooks::exist( ...self::RESULT_HOOKS );
		foreach ( $post_types as $type ) {
			$query = array(
				'post_type'           => $type,
				'post_status'         => 'publish',
				'post__in'            => $ids,
				'fields'              => $filters_results ? 'all' : 'ids',
				'orderby'             => 'none',
				'nopaging'            => true,
				'no_found_rows'       => true,
				'ignore_sticky_posts' => true,
				'cache_results'       => false,
			);
			// Polylang leaves a REST request's queries alone unless they name the language.
			if ( '' !== Language::code() && apply_filters( 'wpml_is_translated_post_type', false, $type ) ) {
				$query['lang'] = Language::code();
			}
			$list  = self::run_as_main( $query + ( 'product' === $type ? self::$exclusions : array() ) );
			$posts = (array) $list->posts;
			$found = $filters_results ? array_column( $posts, 'ID' ) : wp_parse_id_list( $posts );
			// WordPress ignores this list in a query that names its posts.
			$listed = array_merge( $listed, array_diff( $found, wp_parse_id_list( $list->get( 'post__not_in' ) ) ) );
		}
		return array_values( array_intersect( $ids, $listed ) );
	}

	/**
	 * Membership plugins often filter the main query alone. This one is no particular list, as what a site leaves
	 * out of its blog or its own search need not be closed.
	 *
	 * @param array<string, mixed> $args
	 */
	private static function run_as_main( array $args ): WP_Query {
		$list    = new WP_Query();
		$main    = $GLOBALS['wp_the_query'];
		$no_kind = static function () use ( $list ): void {
			$list->is_home              = false;
			$list->is_archive           = false;
			$list->is_post_type_archive = false;
			$list->is_tax               = false;
		};
		add_action( 'parse_query', $no_kind, PHP_INT_MIN );
		// phpcs:disable WordPress.WP.GlobalVariablesOverride.Prohibited -- It is put back.
		$GLOBALS['wp_the_query'] = $list;
		$list->query( $args );
		$GLOBALS['wp_the_query'] = $main;
		// phpcs:enable WordPress.WP.GlobalVariablesOverride.Prohibited
		remove_action( 'parse_query', $no_kind, PHP_INT_MIN );
		return $list;
	}

	public static function may_drop(): bool {
		return self::$exclusions || Language::is_multilingual()
			|| PluginHooks::exist( 'parse_query', 'pre_get_posts', 'posts_where', 'posts_join', 'posts_clauses' )
			|| PluginHooks::exist( ...self::RESULT_HOOKS );
	}
}
