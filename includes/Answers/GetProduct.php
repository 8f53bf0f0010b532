<?php
declare( strict_types=1 );

namespace WebMCPLab\Answers;

use WebMCPLab\Pages\ProductPage;
use WebMCPLab\Shop\Cart\Pass;
use WebMCPLab\Shop\Catalog\Details;
use WebMCPLab\Shop\Catalog\PriceLabels;
use WebMCPLab\Shop\Catalog\Purchase;
use WebMCPLab\Shop\Catalog\Quote;
use WebMCPLab\Shop\Catalog\Reviews;
use WebMCPLab\Shop\Fields\ProductForm;
use WebMCPLab\Visitor\Access;
use WebMCPLab\Visitor\ProductAddress;
use WP_REST_Request;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- They are caught, and never printed as HTML.

/**
 * One page of a product's details. The query of `url` says what is chosen, as it does on the product's page.
 *
 * @extends Answer<ProductPage>
 */
class GetProduct extends Answer {
	public function answer( WP_REST_Request $request ): array {
		$product     = $this->page->product();
		$is_unlisted = $request['productId'] && Access::is_hidden_as_sold_out( $product );
		if ( $is_unlisted && ! ProductAddress::is_open_page( $product->get_id() ) ) {
			throw Access::product_not_found( $request['productId'] );
		}

		$details = new Details( $this->page, $request['page'] ?? 1 );
		$form    = ProductForm::drawn( $product, $details->sale->form_html() );
		$chosen  = ProductAddress::query_of( $this->page->url() );
		$answer  = $details->describe( $chosen, array_column( $form->fields, 'name' ) );
		$quote   = Quote::issue( array( $product->get_id() ), $details->hit->quoted_prices( true ) );
		return PriceLabels::current() + $answer + $quote + array_filter(
			array(
				'fields'        => isset( $answer['product']['priceHidden'] ) ? null : $form->describe(),
				'reviews'       => $request['reviews'] && $this->page->has_reviews ? Reviews::newest( $product ) : null,
				'leftToPage'    => Purchase::is_left_to_page( $product ),
				'onlyOnItsPage' => ! Access::is_within_reach( $product ),
				'pass'          => Purchase::refusal( $details ) ? '' : Pass::issue( $form, $details->unpriced_ids() ),
			)
		);
	}
}
