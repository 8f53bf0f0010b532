<?php
declare( strict_types=1 );

namespace WebMCPLab\Answers;

use WP_REST_Request;

/** Where a product's page is, with the variation that `url` chooses. */
final class OpenProduct extends GetProduct {
	/** @return array<string, string> `name`, `url`, and `selectedUrl` if a variation is chosen. */
	public function answer( WP_REST_Request $request ): array {
		$answer = parent::answer( $request );
		return wp_array_slice_assoc( $answer['product'] + $answer, array( 'name', 'url', 'selectedUrl' ) );
	}
}
