<?php
declare( strict_types=1 );

namespace WebMCPLab\Pages;

use WebMCPLab\Base\PluginHooks;
use WebMCPLab\Visitor\Language;
use WebMCPLab\Visitor\Listed;
use WebMCPLab\Visitor\PostScope;
use WP_Post;
use WP_Query;

/**
 * The shop, or the list of posts. It has only to prove that it is open, so its own list is left empty. It is drawn,
 * with one entry, only where a plugin's template may show something else, or where prices may be hidden.
 */
final class ListingPage extends Page {
	private const CHOOSING_HOOKS = array( 'archive_template', 'home_template', 'archive_template_hierarchy' );

	/** A template that runs one of these lists what the page is for, though it draws no entry. */
	private const LISTING_HOOKS = array(
		'loop_no_results',
		'woocommerce_no_products_found',
		'woocommerce_before_subcategory',
	);

	/** Printed last. It is missing if a plugin has ended the page in its head, or has replaced the finished page. */
	private const END_MARK = '<span data-webmcp-end></span>';

	/** Whether it was drawn, and showed a product without its price. */
	public bool $hides_prices = false;

	private bool $is_listed    = false;
	private bool $is_cut_short = false;

	/** The one that is drawn. */
	private ?WP_Post $entry = null;

	/** Set where its prices are looked for. */
	private ?Marks $marks = null;

	/** Every site lists its posts at that address, whatever its front page is. */
	public function address(): string {
		return 'shop' === $this->kind
			? (string) get_post_type_archive_link( 'product' )
			: add_query_arg( 'post_type', 'post', Language::home_url() );
	}

	public function watch( callable $stop ): void {
		LateBlocks::defer_patterns();
		LateBlocks::defer_types();
		$empty = static fn ( $posts, WP_Query $query )
			=> $query->is_main_query() && ! did_action( 'wp' ) && ! $query->is_singular() ? array() : $posts;
		add_filter( 'posts_pre_query', $empty, 10, 2 );
		self::at_end_of( 'template_redirect', fn () => $this->watch_template( fn () => $this->cut_short( $stop ) ) );
	}

	public function read( Outcome $outcome ): bool {
		if ( 'shop' === $this->kind && $this->is_listed ) {
			Listed::follow_shop_query( $GLOBALS['wp_the_query'] );
		}
		$this->hides_prices = $this->marks && $this->entry
			&& str_contains( $outcome->html, (string) get_permalink( $this->entry ) )
			&& ! ( new Drawing( $outcome->html, $this->marks ) )->parts( 'price' );
		$is_whole           = str_contains( $outcome->html, 'data-webmcp-end' );
		return $outcome->is_ok() && $this->is_listed && $is_whole && $this->is_current();
	}

	private function is_current(): bool {
		return 'shop' === $this->kind ? is_shop() : ! is_singular() && ! is_404();
	}

	/** @param callable(): void $stop */
	private function watch_template( callable $stop ): void {
		if ( 'search_products' === $this->request->get_route() && ! ProductTemplate::surely_has_price() ) {
			$this->watch_prices( $stop );
		}
		$accept = function () use ( $stop ): void {
			$this->is_listed = true;
			$this->marks || $stop();
		};

		$is_chosen_by_plugin = PluginHooks::exist( ...self::CHOOSING_HOOKS );
		// Finding a block template is slow.
		if ( wp_is_block_theme() && ! $is_chosen_by_plugin && ! PluginHooks::exist( 'template_include' ) ) {
			$accept();
		}

		$usual = array();
		$note  = static function ( $file ) use ( &$usual ) {
			$files = array( $file, 'archive-product.php', 'woocommerce.php' );
			$usual = array_map( array( self::class, 'template' ), $files );
			return $file;
		};
		$draw  = function ( string $file ) use ( &$usual, $is_chosen_by_plugin, $accept, $stop ): void {
			add_action( 'wp_footer', $stop, PHP_INT_MIN );
			$is_usual = ! $is_chosen_by_plugin && in_array( self::template( $file ), $usual, true );
			if ( $is_usual && ! wp_is_block_theme() ) {
				// A gate may stand at the top of the theme's header. A header without wp_head() is drawn to the list.
				foreach ( array( 'wp_head', ...self::LISTING_HOOKS ) as $hook ) {
					add_action( $hook, fn () => $this->is_cut_short || $this->end_classic( $stop ), PHP_INT_MIN );
				}
			} elseif ( $is_usual && ! $this->marks ) {
				$accept();
			} else {
				$type = $this->give_one_entry();
				add_action( 'the_post', static fn ( WP_Post $post ) => $post->post_type === $type && $accept() );
				array_map( static fn ( string $hook ) => add_action( $hook, $accept ), self::LISTING_HOOKS );
			}
		};
		add_filter( 'template_include', $note, PHP_INT_MIN );
		add_action( 'wp_before_include_template', $draw, PHP_INT_MAX );
	}

	/** @param callable(): void $stop */
	private function watch_prices( callable $stop ): void {
		$marks       = new Marks();
		$this->marks = $marks;
		$mark        = static fn ( $html ) => $marks->around( 'price', (string) $html );
		add_filter( 'woocommerce_get_price_html', $mark, PHP_INT_MAX );

		// One price that has been through the plugins' filters settles it.
		$end_at_price = function ( $html ) use ( $stop ) {
			if ( $this->is_listed && preg_match( Marks::PATTERN, (string) $html ) ) {
				$this->marks = null;
				$stop();
			}
			return $html;
		};
		add_filter( 'render_block_woocommerce/product-price', $end_at_price, PHP_INT_MAX );
		add_filter( 'pre_render_block', static fn ( $html, $block ) => self::is_frame( $block ) ? '' : $html, 10, 2 );
	}

	/**
	 * A gate may be in the head, also where scripts are queued. WordPress's own part of it is slow and holds none.
	 *
	 * @param callable(): void $stop
	 */
	private function cut_short( callable $stop ): void {
		if ( $this->is_cut_short ) {
			return;
		}
		$this->is_cut_short = true;
		if ( ! did_action( 'wp_head' ) || doing_action( 'wp_head' ) ) {
			PluginHooks::leave_alone_on( 'wp_head', 'wp_enqueue_scripts', 'wp_body_open' );
			add_action( 'wp_head', 'wp_enqueue_scripts', 1 );
			wp_head();
			wp_body_open();
		}
		echo self::END_MARK; // phpcs:ignore WordPress.Security.EscapeOutput -- It goes into the collector's buffer.
		$stop();
	}

	/** A block template is its blocks, in a file that all share. */
	private static function template( string $file ): string {
		return basename( $file ) . ( $GLOBALS['_wp_current_template_content'] ?? '' );
	}

	/** @param callable(): void $stop */
	private function end_classic( callable $stop ): void {
		// The header is slow, and has no part in an entry's price.
		if ( $this->marks && $this->give_one_entry() && have_posts() ) {
			the_post();
			wc_get_template_part( 'content', 'product' );
			if ( $this->entry && ! $this->marks->names ) {
				// A theme may draw the price on a product's page alone, with a hook of its own.
				$summary = static function (): string {
					do_action( 'woocommerce_single_product_summary' );
					return '';
				};
				// phpcs:ignore WordPress.Security.EscapeOutput -- It goes into the collector's buffer.
				echo PostScope::filter_text( $this->entry, $summary );
			}
		}
		$this->is_listed = true;
		$stop();
	}

	/** @return string Its post type. */
	private function give_one_entry(): string {
		$query = $GLOBALS['wp_query'];
		$args  = array(
			'post_type'   => 'shop' === $this->kind ? 'product' : 'post',
			'numberposts' => 1,
			'orderby'     => 'none',
		) + wp_array_slice_assoc( $query->query_vars, array( 'tax_query', 'post__not_in' ) );
		if ( ! $query->posts ) {
			$query->posts       = get_posts( $args );
			$query->post_count  = count( $query->posts );
			$query->found_posts = $query->post_count;
			$this->entry        = $query->posts ? get_post( $query->posts[0] ) : null;
		}
		return $args['post_type'];
	}
}
