<?php
declare( strict_types=1 );

namespace WebMCPLab\Index;

use WebMCPLab\Base\Failure;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- They are caught, and never printed as HTML.

/** How far into its results a search may be paged. */
final class Depth {
	public const MOST_RESULTS = 2000;

	/** A page that is simply past the end is left to say so. */
	public static function require_within( int $page, int $limit, int $candidates ): void {
		if ( $page * $limit > self::MOST_RESULTS && $candidates > self::MOST_RESULTS ) {
			$message = 'Only the first ' . self::MOST_RESULTS
				. ' results can be paged through. Add a condition, or sort the other way.';
			throw new Failure( 'invalid_input', 'page_too_deep', $message, array( 'field' => 'page' ) );
		}
	}
}
