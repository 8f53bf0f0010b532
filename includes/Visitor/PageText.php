<?php
declare( strict_types=1 );

namespace WebMCPLab\Visitor;

use WebMCPLab\Base\PluginHooks;
use WebMCPLab\Base\Text\Plain;
use WP_Post;

/** The text that a post's or product's own page shows this visitor, in the page's language. */
final class PageText {
	public const MOST_BYTES = 4000000;

	private const TEXT_HOOKS = array( 'the_content', 'get_the_excerpt', 'woocommerce_short_description', 'the_post' );

	/** Whether the page may show other words than the stored text, shortcodes and blocks aside. */
	public static function plugins_change_text(): bool {
		return self::is_translated() || PluginHooks::exist( ...self::TEXT_HOOKS ) || PageGate::may_withhold();
	}

	/** Whether the visitor gets to the page at all. It may still show a notice in place of its text. */
	public static function is_reachable( WP_Post $post ): bool {
		// A page builder's product template is too slow to draw for each hit of a search.
		$draws_template = 'product' !== $post->post_type;
		return ! PageGate::may_withhold() || (bool) PageView::visit( $post, '__return_true', $draws_template );
	}

	/**
	 * For a product, its short description and then its description.
	 *
	 * @return ?string Null if the visitor is kept from the page, or if it cannot be drawn here.
	 */
	public static function content( WP_Post $post ): ?string {
		$read = static function ( WP_Post $shown ): ?string {
			$draw = static fn (): string => (string) apply_filters( 'the_content', $shown->post_content );
			// A shortcode may print its text, redirect, or fail away from its page.
			$html = self::is_too_long( $shown )
				? ''
				: ( new DryRun( (string) get_permalink( $shown ) ) )->output_of( $draw );
			$lead = 'product' === $shown->post_type ? self::short_description( $shown ) : '';
			return null === $html ? null : self::plain( $lead, $html );
		};
		return PageView::visit( $post, $read );
	}

	public static function is_too_long( WP_Post $post ): bool {
		return strlen( $post->post_content ) > self::MOST_BYTES;
	}

	/** The excerpt that the author wrote, if any and if this visitor may read it. */
	public static function excerpt( WP_Post $post ): string {
		$read = static fn ( WP_Post $shown ): string
			=> self::plain( do_shortcode( (string) apply_filters( 'the_excerpt', get_the_excerpt( $shown ) ) ) );
		return '' === $post->post_excerpt ? '' : (string) PageView::visit( $post, $read );
	}

	public static function title( WP_Post $post ): string {
		return self::titles( array( $post->ID => $post->post_title ) )[ $post->ID ];
	}

	/**
	 * @param array<int, string> $stored By post id.
	 * @return array<int, string>
	 */
	public static function titles( array $stored ): array {
		if ( PluginHooks::exist( 'the_title' ) ) {
			foreach ( $stored as $id => $title ) {
				$stored[ $id ] = (string) PluginHooks::apply( 'the_title', $title, $id );
			}
		}
		return self::names( $stored );
	}

	/**
	 * Labels, such as the names of categories or colours.
	 *
	 * @template Key of array-key
	 * @param array<Key, string> $stored
	 * @return array<Key, string>
	 */
	public static function names( array $stored ): array {
		/**
		 * Translates short texts into the open page's language, for a plugin that translates finished pages.
		 *
		 * @param array<string> $names Plain texts. The keys must be kept.
		 */
		return apply_filters( 'webmcp_lab_translate_names', array_map( array( Plain::class, 'line' ), $stored ) );
	}

	/** Whether the page shows translations that are not stored in the posts. */
	public static function is_translated(): bool {
		return (bool) has_filter( 'webmcp_lab_translate_names' );
	}

	/** @return int[] Posts and products whose translation may hold the word, though their stored text does not. */
	public static function ids_translated_with( string $word ): array {
		/**
		 * Adds candidates to a search. Each is then checked against its translated text.
		 *
		 * @param int[]  $ids  Posts and products.
		 * @param string $word A word of the keyword, or part of one.
		 */
		return wp_parse_id_list( apply_filters( 'webmcp_lab_translated_post_ids', array(), $word ) );
	}

	/** A block theme's product page shows it through the excerpt block. */
	private static function short_description( WP_Post $product ): string {
		if ( '' === $product->post_excerpt ) {
			return '';
		}
		$text = wp_is_block_theme() ? get_the_excerpt( $product ) : $product->post_excerpt;
		$draw = static fn (): string => (string) apply_filters( 'woocommerce_short_description', $text );
		return (string) ( new DryRun( (string) get_permalink( $product ) ) )->output_of( $draw );
	}

	private static function plain( string ...$parts ): string {
		$texts = array();
		foreach ( array_filter( $parts, static fn ( string $html ): bool => '' !== $html ) as $html ) {
			/**
			 * Translates a post's rendered text into the open page's language.
			 *
			 * @param string $html
			 */
			$texts[] = Plain::text( (string) apply_filters( 'webmcp_lab_translate_html', $html ) );
		}
		// A membership notice stands in for each part.
		return trim( implode( "\n", array_unique( $texts ) ) );
	}
}
