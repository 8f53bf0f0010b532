<?php
declare( strict_types=1 );

namespace WebMCPLab\Visitor;

use WebMCPLab\Base\PluginHooks;
use WebMCPLab\Base\Text\Plain;
use WP_Post;

/** The text of posts and products as this visitor is shown it, in the page's language. */
final class PageText {
	public const MOST_BYTES = 4000000;

	private const TEXT_HOOKS = array(
		'the_content',
		'get_the_excerpt',
		'woocommerce_short_description',
		'the_post',
		'post_password_required',
	);

	/** Whether the page may show other words than the stored text, shortcodes and blocks aside. */
	public static function plugins_change_text(): bool {
		return self::is_translated() || PluginHooks::exist( ...self::TEXT_HOOKS, ...Listed::RESULT_HOOKS );
	}

	/** Parts of the page that this request has drawn. */
	public static function drawn( ?string ...$parts ): string {
		return self::plain( true, ...array_map( 'strval', $parts ) );
	}

	/** A hit's text after the content filters. For a product, its short description and then its description. */
	public static function content( WP_Post $post ): string {
		$filter = static fn ( WP_Post $shown ): string => (string) apply_filters( 'the_content', $shown->post_content );
		$lead   = 'product' === $post->post_type && '' !== $post->post_excerpt
			? PostScope::filter_text( $post, array( self::class, 'short_description' ) )
			: '';
		$html   = self::is_too_long( $post ) ? '' : PostScope::filter_text( $post, $filter );
		return null === $html ? '' : self::plain( false, (string) $lead, $html );
	}

	/** The HTML of the tabs that plugins add to a product's page. */
	public static function further_tabs( WP_Post $post ): string {
		$print = static function (): string {
			// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- WooCommerce's own hook.
			foreach ( (array) apply_filters( 'woocommerce_product_tabs', array() ) as $key => $tab ) {
				$is_own = in_array( $key, array( 'description', 'additional_information', 'reviews' ), true );
				if ( ! $is_own && is_callable( $tab['callback'] ?? null ) ) {
					$tab['callback']( $key, $tab );
					echo "\n";
				}
			}
			return '';
		};
		return 'product' === $post->post_type && PluginHooks::exist( 'woocommerce_product_tabs' )
			? (string) PostScope::filter_text( $post, $print )
			: '';
	}

	public static function is_too_long( WP_Post $post ): bool {
		return strlen( $post->post_content ) > self::MOST_BYTES;
	}

	/** The excerpt that the author wrote, if any and if this visitor may read it. */
	public static function excerpt( WP_Post $post ): string {
		$filter = static fn ( WP_Post $shown ): string
			=> do_shortcode( (string) apply_filters( 'the_excerpt', get_the_excerpt( $shown ) ) );
		$html   = '' === $post->post_excerpt ? '' : PostScope::filter_text( $post, $filter );
		return self::plain( false, (string) $html );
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
	public static function short_description( WP_Post $product ): string {
		$text = wp_is_block_theme() ? get_the_excerpt( $product ) : $product->post_excerpt;
		return (string) apply_filters( 'woocommerce_short_description', $text );
	}

	private static function plain( bool $is_drawn, string ...$parts ): string {
		$texts = array();
		foreach ( array_filter( $parts, static fn ( string $html ): bool => '' !== $html ) as $html ) {
			/**
			 * Translates a post's rendered text into the open page's language.
			 *
			 * @param string $html
			 * @param bool   $is_drawn Whether it is cut from a finished page, which has been through output buffers.
			 */
			$texts[] = Plain::text( (string) apply_filters( 'webmcp_lab_translate_html', $html, $is_drawn ) );
		}
		// A membership notice stands in for each part.
		return trim( implode( "\n", array_unique( $texts ) ) );
	}
}
