<?php
declare( strict_types=1 );

namespace WebMCPLab\Content\Posts;

use WebMCPLab\Base\Failure;
use WebMCPLab\Base\Url;
use WebMCPLab\Visitor\Access;
use WebMCPLab\Visitor\PageText;
use WP_Post;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- They are caught, and never printed as HTML.

/** A published post or page, as this visitor reads it. */
final class Reader {
	public const TYPES = array( 'post', 'page' );

	private const EXCERPT_LENGTH = 120;

	/** @return int[] Pages that show a shopper's own cart or address. */
	public static function personal_page_ids(): array {
		$ids = Access::has_woocommerce()
			? array_map( 'wc_get_page_id', array( 'cart', 'checkout', 'myaccount' ) )
			: array();
		return array_filter( $ids, static fn ( int $id ): bool => $id > 0 );
	}

	/** @return array{id: int, title: string, excerpt: string, type: string} */
	public static function summary( int $id ): array {
		$post = self::open( $id );
		$text = strtr(
			$post->post_excerpt ? PageText::excerpt( $post ) : (string) PageText::content( $post ),
			"\n",
			' '
		);
		return array(
			'id'      => $id,
			'title'   => PageText::title( $post ),
			'excerpt' => mb_strlen( $text ) > self::EXCERPT_LENGTH
				? mb_substr( $text, 0, self::EXCERPT_LENGTH ) . '…'
				: $text,
			'type'    => $post->post_type,
		);
	}

	/** @return array{id: int, title: string, url: string, date: string, content: string} */
	public static function whole( int $id ): array {
		$post    = self::open( $id );
		$url     = Url::readable( (string) get_permalink( $post ) );
		$content = PageText::content( $post );
		if ( null === $content ) {
			throw Access::page_withheld( array( 'url' => $url ) );
		}
		if ( PageText::is_too_long( $post ) ) {
			$message = 'This page is over 4 MB, which is too long to read here. It can be read at url.';
			throw new Failure( 'refused', 'too_long', $message, array( 'url' => $url ) );
		}
		return array(
			'id'      => $id,
			'title'   => PageText::title( $post ),
			'url'     => $url,
			'date'    => (string) get_post_time( 'Y-m-d', false, $post ),
			'content' => $content,
		);
	}

	private static function open( int $id ): WP_Post {
		$post = $id > 0 && ! in_array( $id, self::personal_page_ids(), true ) ? get_post( $id ) : null;
		if (
			! $post instanceof WP_Post
			|| 'publish' !== $post->post_status
			|| ! in_array( $post->post_type, self::TYPES, true )
		) {
			$message = "No public post or page has the id $id. Use an id from search_posts.";
			throw new Failure( 'not_found', 'post_not_found', $message );
		}
		if ( '' !== $post->post_password ) {
			$message = 'This post is protected by a password. The reader must open it on the site.';
			throw new Failure( 'refused', 'protected', $message );
		}
		return $post;
	}
}
