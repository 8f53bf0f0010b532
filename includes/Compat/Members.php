<?php
declare( strict_types=1 );

namespace WebMCPLab\Compat;

use WebMCPLab\Visitor\PageView;

/** Members drops restricted posts from every query of a REST request, though their pages open with a notice. */
final class Members {
	/** @param mixed $hides */
	public static function hides_from_queries( $hides ): bool {
		return $hides && ! PageView::is_running() && ! did_action( 'webmcp_lab_before_answer' );
	}
}
