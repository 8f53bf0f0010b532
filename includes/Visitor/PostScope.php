<?php
declare( strict_types=1 );

namespace WebMCPLab\Visitor;

use WC_Product;
use WebMCPLab\Base\Interruption;
use WebMCPLab\Base\PluginHooks;
use WebMCPLab\Base\Traces;
use WP_Post;
use WP_Query;

/** Sets a post's globals around the filters of its text or its price, which decide by the post that is shown. */
final class PostScope {
	private const GLOBAL_NAMES = array( 'wp_query', 'wp_the_query', 'post', 'product' );

	/** @var array<int, true> Posts whose filters are running, or have ended the request. */
	private static array $entered = array();

	/**
	 * @template T
	 * @param callable(): T $read
	 * @param ?WC_Product   $product The post's product, if it is at hand.
	 * @return T
	 */
	public static function within( WP_Post $post, callable $read, ?WC_Product $product = null ) {
		$product ??= 'product' === $post->post_type ? wc_get_product( $post ) : null;
		$query     = self::query_for( $post );
		$before    = array_map( static fn ( string $name ) => $GLOBALS[ $name ] ?? null, self::GLOBAL_NAMES );
		self::set_globals( array( $query, $query, $post, $product ? $product : null ) );
		try {
			return $read();
		} finally {
			self::set_globals( $before );
		}
	}

	/**
	 * Filters the text of a search's hit. Nobody has viewed it, so what a counter writes meanwhile is dropped.
	 *
	 * @param callable(WP_Post): string $filter
	 * @return ?string What it prints and returns. Null if a plugin withholds the post, or fails on it.
	 */
	public static function filter_text( WP_Post $post, callable $filter ): ?string {
		if ( isset( self::$entered[ $post->ID ] ) ) {
			return null;
		}
		$read = static function () use ( $post, $filter ): ?string {
			$query = $GLOBALS['wp_query'];
			$found = PluginHooks::apply( 'posts_results', array( clone $post ), $query );
			$shown = current( (array) PluginHooks::apply( 'the_posts', $found, $query ) );
			if ( ! $shown instanceof WP_Post || $shown->ID !== $post->ID || post_password_required( $shown ) ) {
				return null;
			}
			$query->setup_postdata( $shown );
			$text = $filter( $shown );
			return ob_get_contents() . $text;
		};

		self::$entered[ $post->ID ] = true;
		$allow_traces               = Traces::prevent( true );
		// If a filter ends the request, its locks must still be released.
		add_action( 'shutdown', $allow_traces, PHP_INT_MAX );
		$text = self::within( $post, static fn (): ?string => Interruption::survive( $read ) );
		remove_action( 'shutdown', $allow_traces, PHP_INT_MAX );
		$allow_traces();
		unset( self::$entered[ $post->ID ] );
		return $text;
	}

	private static function query_for( WP_Post $post ): WP_Query {
		$query                    = new WP_Query();
		$query->query             = array(
			'page' === $post->post_type ? 'page_id' : 'p' => $post->ID,
			'post_type'                                   => $post->post_type,
		);
		$query->query_vars        = $query->fill_query_vars( $query->query + array( 'fields' => 'all' ) );
		$query->is_singular       = true;
		$query->is_page           = 'page' === $post->post_type;
		$query->is_single         = ! $query->is_page;
		$query->posts             = array( $post );
		$query->post              = $post;
		$query->post_count        = 1;
		$query->queried_object    = $post;
		$query->queried_object_id = $post->ID;
		$query->in_the_loop       = true;
		return $query;
	}

	/** @param list<mixed> $values */
	private static function set_globals( array $values ): void {
		foreach ( self::GLOBAL_NAMES as $place => $name ) {
			// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- They are WordPress's and WooCommerce's.
			$GLOBALS[ $name ] = $values[ $place ];
		}
	}
}
