<?php
declare( strict_types=1 );

namespace WebMCPLab\Answers;

use WebMCPLab\Pages\ProductPage;
use WebMCPLab\Shop\Cart\Pass;
use WebMCPLab\Shop\Catalog\Details;
use WebMCPLab\Shop\Catalog\Purchase;
use WebMCPLab\Shop\Fields\ProductForm;
use WebMCPLab\Visitor\Access;
use WP_REST_Request;

/**
 * The pass that an add needs, if the page offers its product, or on a group's page its `member`.
 *
 * @extends Answer<ProductPage>
 */
class AddToCart extends Answer {
	/** @return array{groupId?: int} */
	public function beside_failure( WP_REST_Request $request ): array {
		$product = Access::published_product( $request['productId'] );
		return array_filter( array( 'groupId' => $product ? Access::group_of( $product->get_id() ) : 0 ) );
	}

	/** @return array{pass: string} */
	public function answer( WP_REST_Request $request ): array {
		$details = new Details( $this->page, 1 );
		$member  = $request['member'] ? Access::product( $request['member'] ) : null;
		$refusal = Purchase::refusal( $details, $member );
		if ( $refusal ) {
			throw $refusal;
		}
		$form = ProductForm::drawn( $member ?? $details->product, $member ? '' : $details->sale->form_html() );
		return array( 'pass' => Pass::issue( $form, $details->unpriced_ids() ) );
	}
}
