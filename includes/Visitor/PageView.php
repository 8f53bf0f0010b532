<?php
declare( strict_types=1 );

namespace WebMCPLab\Visitor;

use WC_Product;
use WP_Post;
use WP_Query;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- They are caught, and never printed as HTML.

/** Runs code as if it were drawing a post's own page, since plugins decide by is_singular() and the global post. */
final class PageView {
	private const GLOBAL_NAMES = array( 'wp_query', 'wp_the_query', 'post', 'product' );

	/** Plugins add to these for one page, which must not carry over to the next. */
	private const PAGE_HOOKS = array(
		'the_content',
		'the_title',
		'get_the_excerpt',
		'woocommerce_short_description',
		'woocommerce_get_price_html',
		'woocommerce_product_get_price',
		'woocommerce_product_variation_get_price',
		'woocommerce_is_purchasable',
		'woocommerce_single_product_summary',
	);

	private const QUERY_VAR = 'webmcp_lab_page_view';

	/**
	 * Also does what happens before the page is drawn: its query, its redirects and the choice of its template.
	 *
	 * @template T
	 * @param callable(WP_Post): T $read           Gets the post as the page's query gave it.
	 * @param bool                 $draws_template Whether a plugin's template is drawn, to see that it shows the post.
	 * @return T|null Null if this visitor would not get to see the page.
	 */
	public static function visit( WP_Post $post, callable $read, bool $draws_template = true ) {
		if ( 'visit' === self::stage() && get_queried_object_id() === $post->ID ) {
			return $read( $GLOBALS['wp_query']->post );
		}
		$names = array_flip( self::PAGE_HOOKS );
		$hooks = array_intersect_key( $GLOBALS['wp_filter'], $names );
		$gated = static fn () => PageGate::lets_through( $GLOBALS['wp_query'], $post, $draws_template )
			? $read( $GLOBALS['wp_query']->post )
			: null;
		// phpcs:disable WordPress.WP.GlobalVariablesOverride.Prohibited -- The originals are put back.
		foreach ( $hooks as $name => $hook ) {
			$GLOBALS['wp_filter'][ $name ] = clone $hook;
		}
		try {
			return self::with_query( self::query_for( $post, 'visit' ), $gated );
		} finally {
			$GLOBALS['wp_filter'] = $hooks + array_diff_key( $GLOBALS['wp_filter'], $names );
		}
		// phpcs:enable WordPress.WP.GlobalVariablesOverride.Prohibited
	}

	/**
	 * Like visit(), but a product whose page is withheld is not found.
	 *
	 * @template T of array|string
	 * @param callable(WP_Post): T $read
	 * @return T
	 */
	public static function visit_product( WC_Product $product, callable $read ) {
		$post   = get_post( $product->get_id() );
		$result = $post ? self::visit( $post, $read ) : null;
		if ( null === $result ) {
			throw Access::product_not_found( $product->get_id() );
		}
		return $result;
	}

	/**
	 * Sets the globals only, which is cheap enough for every product of a search.
	 *
	 * @template T
	 * @param callable(): T $read
	 * @param ?WC_Product   $product The post's product, if it is at hand.
	 * @return T
	 */
	public static function within( WP_Post $post, callable $read, ?WC_Product $product = null ) {
		$product ??= 'product' === $post->post_type ? wc_get_product( $post ) : null;
		return self::with_query( self::query_for( $post, 'globals' ), $read, $product ? $product : null );
	}

	/** Lets plugins do what they do before the shop's list of products is drawn. The hooks that they add stay. */
	public static function load_shop_page(): void {
		if ( PageGate::has_actions() ) {
			$query = new WP_Query();
			$query->parse_query( array( 'post_type' => 'product' ) );
			self::with_query( $query, static fn (): bool => PageGate::run_actions( wc_get_page_permalink( 'shop' ) ) );
		}
	}

	public static function is_running(): bool {
		return '' !== self::stage();
	}

	private static function stage(): string {
		return (string) ( $GLOBALS['wp_query']->query_vars[ self::QUERY_VAR ] ?? '' );
	}

	private static function query_for( WP_Post $post, string $stage ): WP_Query {
		$query                    = new WP_Query();
		$query->query             = array(
			'page' === $post->post_type ? 'page_id' : 'p' => $post->ID,
			'post_type'                                   => $post->post_type,
			self::QUERY_VAR                               => $stage,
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

	/**
	 * @template T
	 * @param callable(): T $read
	 * @return T
	 */
	private static function with_query( WP_Query $query, callable $read, ?WC_Product $product = null ) {
		$before = array_map( static fn ( string $name ) => $GLOBALS[ $name ] ?? null, self::GLOBAL_NAMES );
		self::set_globals( array( $query, $query, $query->post, $product ) );
		try {
			return $read();
		} finally {
			self::set_globals( $before );
		}
	}

	/** @param list<mixed> $values */
	private static function set_globals( array $values ): void {
		foreach ( self::GLOBAL_NAMES as $place => $name ) {
			// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- They are WordPress's and WooCommerce's.
			$GLOBALS[ $name ] = $values[ $place ];
		}
	}
}
