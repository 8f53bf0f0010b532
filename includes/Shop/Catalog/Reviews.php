<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Catalog;

use WC_Product;
use WebMCPLab\Base\PluginHooks;
use WebMCPLab\Base\Text\Plain;
use WP_Comment;

/** A product's approved reviews, newest first, without anything that tells who wrote them. */
final class Reviews {
	private const MOST    = 50;
	private const LONGEST = 300;

	/** An e-mail address, or a number as long as a telephone's. */
	private const CONTACT = '/[A-Za-z0-9._%+-]+[@＠][A-Za-z0-9-]+(\.[A-Za-z0-9-]+)+|[+(]?\d(?:[ ().-]{0,2}\d){8,}/u';

	/** @return list<array{rating?: int, text: string, date: string}> */
	public static function newest( WC_Product $product ): array {
		$query   = array(
			'post_id'  => $product->get_id(),
			'status'   => 'approve',
			'parent'   => 0,
			// Older reviews were saved as comments.
			'type__in' => array( 'review', 'comment' ),
			'number'   => self::MOST,
			'orderby'  => array( 'comment_date_gmt', 'comment_ID' ),
		);
		$shown   = wc_reviews_enabled() && comments_open( $product->get_id() );
		$reviews = array();
		foreach ( $shown ? (array) get_comments( $query ) : array() as $review ) {
			if ( $review instanceof WP_Comment ) {
				$reviews[] = self::describe( $review );
			}
		}
		return $reviews;
	}

	/** @return array{rating?: int, text: string, date: string} */
	private static function describe( WP_Comment $review ): array {
		// A membership plugin puts its notice in the text's place.
		$html   = (string) PluginHooks::apply( 'get_comment_text', $review->comment_content, $review, array() );
		$html   = (string) PluginHooks::apply( 'comment_text', $html, $review, array() );
		$text   = (string) preg_replace( self::CONTACT, '…', mb_substr( Plain::line( $html ), 0, 2 * self::LONGEST ) );
		$rating = wc_review_ratings_enabled() ? (int) get_comment_meta( (int) $review->comment_ID, 'rating', true ) : 0;
		return array_filter( array( 'rating' => $rating ) ) + array(
			'text' => mb_strlen( $text ) > self::LONGEST ? mb_substr( $text, 0, self::LONGEST ) . '…' : $text,
			'date' => substr( $review->comment_date, 0, 10 ),
		);
	}
}
