<?php
declare( strict_types=1 );

namespace WebMCPLab\Answers;

use WebMCPLab\Base\Settings;
use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Base\Traces;
use WebMCPLab\Pages\ListingPage;
use WebMCPLab\Shop\Cart\Contents;
use WebMCPLab\Shop\Checkout\FreeShipping;
use WebMCPLab\Shop\Checkout\PaymentTerms;
use WebMCPLab\Shop\Checkout\Policies;
use WebMCPLab\Shop\Checkout\SampleCart;
use WebMCPLab\Shop\Checkout\Zones;
use WP_REST_Request;

/**
 * How the shop takes payment, where it ships, and its policies.
 *
 * @phpstan-import-type Threshold from FreeShipping
 * @phpstan-import-type Condition from PaymentTerms
 * @extends Answer<ListingPage>
 */
final class GetShopInfo extends Answer {
	/**
	 * @return array{
	 *     name: string, language: string, currency: string, notes?: string, paymentMethods: string[],
	 *     paymentConditions?: list<Condition>,
	 *     shipsTo?: string[], notTo?: string[], freeShippingFrom?: float, freeShippingRemaining?: float,
	 *     freeShipping?: list<Threshold>, hint?: string, policies: list<array{id: int, title: string}>
	 * }
	 */
	public function answer( WP_REST_Request $request ): array {
		Contents::cart()->calculate_totals();
		$zones    = new Zones();
		$served   = $zones->served();
		$free     = new FreeShipping();
		$payment  = new PaymentTerms();
		$policies = Policies::describe();
		$shop     = array(
			'name'     => Plain::line( get_bloginfo( 'name' ) ),
			'language' => strtr( get_locale(), '_', '-' ),
			'currency' => get_woocommerce_currency(),
		) + array_filter( array( 'notes' => Settings::get()['shop_notes'] ) );
		// No plugin may take the samples for the shopper's cart as the request ends.
		Traces::prevent();
		$sample = new SampleCart();
		return $shop + $payment->describe( $sample, $served ) + Zones::describe_countries( $served )
			+ $free->describe( $zones, $sample ) + compact( 'policies' );
	}
}
