<?php
declare( strict_types=1 );

namespace WebMCPLab\Answers;

use WC_Product;
use WebMCPLab\Base\Failure;
use WebMCPLab\Shop\Catalog\Details;
use WebMCPLab\Shop\Catalog\PriceLabels;
use WebMCPLab\Shop\Catalog\Purchase;
use WebMCPLab\Shop\Catalog\Reviews;
use WebMCPLab\Shop\Fields\ProductForm;
use WebMCPLab\Visitor\Access;
use WebMCPLab\Visitor\PageView;
use WebMCPLab\Visitor\ProductAddress;
use WP_REST_Request;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- They are caught, and never printed as HTML.

/** One page of a product's details. The query of `url` says what is chosen, as it does on the product's page. */
final class GetProduct implements Answer {
	public function answer( WP_REST_Request $request ): array {
		$url     = (string) $request['url'];
		$product = self::product( (int) $request['productId'], $url );
		$read    = static function () use ( $product, $request, $url ): array {
			$answer = Details::of( $product, (int) $request['page'], ProductAddress::query_of( $url ) );
			$fields = isset( $answer['product']['priceHidden'] ) ? array() : ProductForm::of( $product )->describe();
			return PriceLabels::current() + $answer + array_filter(
				array(
					'fields'        => $fields,
					'reviews'       => $request['reviews'] ? Reviews::newest( $product ) : null,
					'leftToPage'    => Purchase::is_left_to_page( $product ),
					'onlyOnItsPage' => ! Access::is_within_reach( $product ),
				)
			);
		};
		return PageView::visit_product( $product, $read );
	}

	private static function product( int $id, string $url ): WC_Product {
		$linked = Access::published_product( ProductAddress::product_id( $url ) );
		if ( ! $id && '' !== $url ) {
			if ( ! $linked ) {
				$message = 'url is not the page of a product of this shop. Find the product with search_products.';
				throw new Failure( 'not_found', 'product_not_found', $message );
			}
			return $linked;
		}
		$product = Access::product( $id );
		if ( $linked && $linked->get_id() !== $product->get_id() ) {
			$message = 'url and productId name different products. Send only one of the two.';
			throw new Failure( 'invalid_input', 'invalid_argument', $message, array( 'field' => 'url' ) );
		}
		$is_unlisted = Access::hides_sold_out() && ! $product->is_in_stock();
		if ( $is_unlisted && ! ProductAddress::is_open_page( $product->get_id() ) ) {
			throw Access::product_not_found( $id );
		}
		return $product;
	}
}
