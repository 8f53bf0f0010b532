<?php
declare( strict_types=1 );

namespace WebMCPLab\Content\Posts;

use WebMCPLab\Visitor\Access;
use WebMCPLab\Visitor\PageText;

/** A post or page as a search lists it. */
final class Reader {
	private const EXCERPT_LENGTH = 120;

	/** @return array{id: int, title: string, excerpt: string, type: string} */
	public static function summary( int $id ): array {
		$post = Access::post( $id );
		$text = strtr(
			$post->post_excerpt ? PageText::excerpt( $post ) : PageText::content( $post ),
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
}
