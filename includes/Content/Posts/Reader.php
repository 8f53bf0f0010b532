<?php
declare( strict_types=1 );

namespace WebMCPLab\Content\Posts;

use WebMCPLab\Base\Failure;
use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Base\Url;
use WebMCPLab\Visitor\Access;
use WP_Post;

/** A published post or page, as a guest reads it. */
final class Reader {
	public const TYPES = array( 'post', 'page' );

	private const EXCERPT_LENGTH = 120;

	/** @return int[] Pages that show a shopper's own cart or address. */
	public static function personal_page_ids(): array {
		return Access::has_woocommerce() ? array_filter( array_map( 'wc_get_page_id', array( 'cart', 'checkout', 'myaccount' ) ), static fn ( int $id ): bool => $id > 0 ) : array();
	}

	/** @return array<string, mixed> */
	public static function summary( int $id ): array {
		$post = self::open( $id );
		$text = $post->post_excerpt ? Plain::line( get_the_excerpt( $post ) ) : strtr( self::content( $post ), "\n", ' ' );
		return array(
			'id'      => $id,
			'title'   => Plain::line( $post->post_title ),
			'excerpt' => mb_strlen( $text ) > self::EXCERPT_LENGTH ? mb_substr( $text, 0, self::EXCERPT_LENGTH ) . '…' : $text,
			'type'    => $post->post_type,
		);
	}

	/** @return array<string, mixed> */
	public static function whole( int $id ): array {
		$post = self::open( $id );
		return array(
			'id'      => $id,
			'title'   => Plain::line( $post->post_title ),
			'url'     => Url::readable( (string) get_permalink( $post ) ),
			'date'    => get_post_time( 'Y-m-d', false, $post ),
			'content' => self::content( $post ),
		);
	}

	private static function open( int $id ): WP_Post {
		$post = $id > 0 ? get_post( $id ) : null;
		if ( ! $post instanceof WP_Post || 'publish' !== $post->post_status || ! in_array( $post->post_type, self::TYPES, true ) || in_array( $id, self::personal_page_ids(), true ) ) {
			throw new Failure( 'not_found', 'post_not_found', "No public post or page has the id $id. Use an id from search_posts." );
		}
		if ( '' !== $post->post_password ) {
			throw new Failure( 'refused', 'protected', 'This post is protected by a password. The reader must open it on the site.' );
		}
		return $post;
	}

	/** Rendering lets a membership plugin withhold what a guest may not read. */
	private static function content( WP_Post $post ): string {
		// phpcs:ignore WordPress.WP.GlobalVariablesOverride.Prohibited -- Content filters read the global post.
		$GLOBALS['post'] = $post;
		setup_postdata( $post );
		return Plain::text( apply_filters( 'the_content', $post->post_content ) );
	}
}
