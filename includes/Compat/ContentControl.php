<?php
declare( strict_types=1 );

namespace WebMCPLab\Compat;

use WebMCPLab\Visitor\PageRequest;

/** Content Control tells a REST request by its address, and protects only WordPress's own routes. */
final class ContentControl {
	/** @param mixed $is_unprotected */
	public static function leaves_unprotected( $is_unprotected ): bool {
		if ( ! PageRequest::is_current() ) {
			return (bool) $is_unprotected;
		}
		self::judge_by_post();
		// It forgets the context after it has checked a page's query.
		add_action( 'the_post', array( self::class, 'judge_by_post' ) );
		return false;
	}

	/** Its rules then look at the post that is being drawn, and not at the route. */
	public static function judge_by_post(): void {
		if ( function_exists( 'ContentControl\override_query_context' ) ) {
			\ContentControl\override_query_context( 'posts' );
		}
	}
}
