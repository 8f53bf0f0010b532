<?php
declare( strict_types=1 );

namespace WebMCPLab\Answers;

use WebMCPLab\Pages\ListingPage;
use WebMCPLab\Shop\Catalog\Categories;
use WP_REST_Request;

/**
 * The shop's category tree.
 *
 * @extends Answer<ListingPage>
 */
final class ListCategories extends Answer {
	public function answer( WP_REST_Request $request ): array {
		return array( 'categories' => ( new Categories() )->tree() );
	}
}
