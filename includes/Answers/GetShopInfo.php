<?php
declare( strict_types=1 );

namespace WebMCPLab\Answers;

use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Pages\ListingPage;
use WebMCPLab\Shop\Cart\Contents;
use WebMCPLab\Shop\Checkout\FreeShipping;
use WebMCPLab\Shop\Checkout\Gateways;
use WebMCPLab\Shop\Checkout\Policies;
use WebMCPLab\Shop\Checkout\Zones;
use WP_REST_Request;

/**
 * How the shop takes payment, where it ships, and its policies.
 *
 * @phpstan-import-type Threshold from FreeShipping
 * @extends Answer<ListingPage>
 */
final class GetShopInfo extends Answer {
	/**
	 * @return array{
	 *     name: string, language: string, currency: string, paymentMethods: string[],
	 *     shipsTo?: string[], notTo?: string[], freeShippingFrom?: float, freeShippingRemaining?: float,
	 *     freeShipping?: list<Threshold>, policies: list<array{id: int, title: string}>
	 * }
	 */
	public function answer( WP_REST_Request $request ): array {
		Contents::cart()->calculate_totals();
		$zones = new Zones();
		return array(
			'name'           => Plain::line( get_bloginfo( 'name' ) ),
			'language'       => strtr( get_locale(), '_', '-' ),
			'currency'       => get_woocommerce_currency(),
			'paymentMethods' => array_values( array_map( array( Gateways::class, 'name' ), Gateways::of_shop() ) ),
		) + $zones->describe_countries() + FreeShipping::describe( $zones )
			+ array( 'policies' => Policies::describe() );
	}
}
