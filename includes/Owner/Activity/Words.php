<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Activity;

use WebMCPLab\Base\Tools;

/** Tools, steps and causes in the owner's words. */
final class Words {
	public static function tool( string $name ): string {
		return Tools::titles()[ $name ] ?? $name;
	}

	/** @return array<string, string> By step. */
	public static function steps(): array {
		return array(
			'visit'   => __( 'Visits with an agent', 'webmcp-lab' ),
			'search'  => __( 'Searched for products', 'webmcp-lab' ),
			'product' => __( 'Read a product', 'webmcp-lab' ),
			'cart'    => __( 'Added to the cart', 'webmcp-lab' ),
			'preview' => __( 'Previewed the checkout', 'webmcp-lab' ),
		);
	}

	/** Never the code itself, which a guest chooses. */
	public static function cause( string $code, string $status ): string {
		$causes = array(
			array( 'out_of_stock', __( 'The product was sold out.', 'webmcp-lab' ) ),
			array( 'quantity_not_allowed', __( 'That quantity was not allowed, or not in stock.', 'webmcp-lab' ) ),
			array(
				'choice_needed|missing_fields',
				__( 'The shopper had yet to choose or say something.', 'webmcp-lab' ),
			),
			array( 'invalid_option|no_such_variation', __( 'The product has no such option.', 'webmcp-lab' ) ),
			array( 'product_not_found|product_moved', __( 'There was no such product.', 'webmcp-lab' ) ),
			array( 'restricted|protected|login_needed', __( 'The page was closed to this visitor.', 'webmcp-lab' ) ),
			array( 'use_product_page|external_product', __( 'The product is bought on its own page.', 'webmcp-lab' ) ),
			array(
				'price_hidden|no_add_button|not_purchasable',
				__( 'The product’s page did not offer it.', 'webmcp-lab' ),
			),
			array( 'coupon_error', __( 'The coupon was not accepted.', 'webmcp-lab' ) ),
			array( 'empty_cart', __( 'The cart was empty.', 'webmcp-lab' ) ),
			array( 'rate_not_found|address_needed', __( 'That way of shipping was not on offer.', 'webmcp-lab' ) ),
			array( 'form_not_found', __( 'No contact form was found.', 'webmcp-lab' ) ),
			array( 'timeout|cart_busy', __( 'The site was too slow to answer.', 'webmcp-lab' ) ),
			array( 'network_error', __( 'The connection failed.', 'webmcp-lab' ) ),
			array( 'rate_limited', __( 'The site or its CDN limited the requests.', 'webmcp-lab' ) ),
			array( 'no_session', __( 'The shopper’s browser kept no cookies.', 'webmcp-lab' ) ),
			array( 'cancelled', __( 'The agent cancelled the call.', 'webmcp-lab' ) ),
			array( 'needs_input', __( 'The agent had to ask the shopper first.', 'webmcp-lab' ) ),
			array( 'invalid_input', __( 'The agent called the tool wrongly.', 'webmcp-lab' ) ),
			array( 'not_found', __( 'What was asked for was not there.', 'webmcp-lab' ) ),
			array( 'refused', __( 'The shop or one of its plugins refused.', 'webmcp-lab' ) ),
		);
		foreach ( array( $code, $status ) as $name ) {
			foreach ( $causes as $cause ) {
				if ( in_array( $name, explode( '|', $cause[0] ), true ) ) {
					return $cause[1];
				}
			}
		}
		return __( 'The site failed, or a firewall stopped the request.', 'webmcp-lab' );
	}
}
