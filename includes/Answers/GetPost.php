<?php
declare( strict_types=1 );

namespace WebMCPLab\Answers;

use WebMCPLab\Content\Posts\Reader;
use WP_REST_Request;

/** A post's text. */
final class GetPost implements Answer {
	public function answer( WP_REST_Request $request ): array {
		return Reader::whole( (int) $request['id'] );
	}
}
