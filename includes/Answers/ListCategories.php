<?php
declare( strict_types=1 );

namespace WebMCPLab\Answers;

use WebMCPLab\Shop\Catalog\Categories;
use WP_REST_Request;

/** The shop's category tree. */
final class ListCategories implements Answer {
	public function answer( WP_REST_Request $request ): array {
		return array( 'categories' => ( new Categories() )->tree() );
	}
}
