<?php
declare( strict_types=1 );

namespace WebMCPLab\Content\Navigation;

use WebMCPLab\Base\Text\Fold;
use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Base\Url;
use WebMCPLab\Visitor\Language;
use WP_Post;
use WP_Term;

/** A link that any guest can follow. Its id comes from where it leads, never from its place in a menu. */
final class Link {
	private const LONGEST_ID    = 60;
	private const LONGEST_LABEL = 80;

	/** Following one of these does something, and a destination only shows a page. */
	private const ACTION = '/[?&](\w*nonce|add-to-cart|(remove|undo)_item|remove_coupon|action|customer-logout)(=|&|$)'
		. '|\/(customer-logout|wp-login\.php|wp-admin)\b/i';

	public string $id;
	public string $label;
	public string $url;
	/** The post that it leads to, if any. */
	public int $post_id = 0;
	/** The post or the term that it leads to, which stays the same when its address changes. */
	public string $target = '';
	/** The address of the link above this one in a menu. */
	public string $parent_url = '';
	public int $depth         = 0;

	public function __construct( string $id, string $label, string $url ) {
		$this->id    = self::to_id( $id );
		$this->label = self::to_label( Plain::line( $label ) );
		$this->url   = Url::clean( $url );
	}

	/** Leads to the post's translation, under its own title, if the page's language has one. */
	public static function to_post( int $id, string $label = '' ): ?self {
		$post = $id > 0 ? get_post( Language::translate_post( $id ) ) : null;
		if ( ! $post instanceof WP_Post || ! is_post_publicly_viewable( $post ) ) {
			return null;
		}
		$name  = 'page' === $post->post_type ? (string) get_page_uri( $post ) : "$post->post_type $post->post_name";
		$label = '' === $label || $post->ID !== $id ? $post->post_title : $label;
		$link  = new self( urldecode( $name ), $label, (string) get_permalink( $post ) );

		$link->post_id = $post->ID;
		$link->target  = "post $post->ID";
		return $link;
	}

	public static function to_term( int $id, string $label ): ?self {
		$term = get_term( $id );
		$url  = $term instanceof WP_Term && is_term_publicly_viewable( $term ) ? get_term_link( $term ) : null;
		if ( ! $term instanceof WP_Term || ! is_string( $url ) ) {
			return null;
		}
		$link = new self( urldecode( "$term->taxonomy $term->slug" ), '' === $label ? $term->name : $label, $url );

		$link->target = "term $id";
		return $link;
	}

	/** Null for a link that leaves the site, and with it the tools. */
	public static function to_url( string $url, string $label ): ?self {
		$address = Url::clean( $url );
		if ( '/' !== substr( $address, 0, 1 ) || self::is_action( $address ) ) {
			return null;
		}
		$is_view = strpbrk( (string) preg_replace( '/\?(p|page_id)=\d+$/', '', $address ), '?#' );
		$post    = $is_view ? 0 : url_to_postid( \WP_Http::make_absolute_url( $address, home_url() ) );
		if ( $post ) {
			return self::to_post( $post, $label );
		}
		$home = wp_make_link_relative( home_url( '/' ) );
		$path = 0 === strpos( $address, $home ) ? substr( $address, strlen( $home ) ) : $address;
		return new self( urldecode( $path ), $label, $address );
	}

	public static function is_action( string $url ): bool {
		// PHP decodes the names of arguments, so `add%2Dto-cart` adds to the cart too.
		return (bool) preg_match( self::ACTION, rawurldecode( html_entity_decode( $url ) ) );
	}

	public static function to_id( string $text ): string {
		$text = Fold::typing( wp_check_invalid_utf8( $text ) );
		$id   = trim( (string) preg_replace( '/[^\p{L}\p{M}\p{N}_]+/u', '-', $text ), '-' );
		if ( mb_strlen( $id ) <= self::LONGEST_ID ) {
			return $id;
		}
		return mb_substr( $id, 0, self::LONGEST_ID - 7 ) . '-' . substr( md5( $id ), 0, 6 );
	}

	public static function to_label( string $text ): string {
		return mb_strlen( $text ) > self::LONGEST_LABEL ? mb_substr( $text, 0, self::LONGEST_LABEL - 1 ) . '…' : $text;
	}

	public function under( ?self $above ): self {
		$this->parent_url = $above->url ?? '';
		$this->depth      = $above ? $above->depth + 1 : 0;
		return $this;
	}
}
