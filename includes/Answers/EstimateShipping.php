<?php
declare( strict_types=1 );

namespace WebMCPLab\Answers;

use WebMCPLab\Base\Settings;
use WebMCPLab\Base\Traces;
use WebMCPLab\Pages\OwnPage;
use WebMCPLab\Shop\Checkout\CurrencyHold;
use WebMCPLab\Shop\Checkout\Estimate;
use WebMCPLab\Shop\Checkout\Place;
use WebMCPLab\Shop\Checkout\SupposedItems;
use WP_REST_Request;

/**
 * The rates for shipping the cart to a place, with any further items.
 *
 * @phpstan-import-type Figures from Estimate
 * @extends Answer<OwnPage>
 */
final class EstimateShipping extends Answer {
	/** @var mixed The browser adds them, so they are not among the declared arguments. */
	private $passes;

	public function prepare( WP_REST_Request $request ): void {
		$this->passes = $request['passes'];
		( new CurrencyHold() )->start();
		$text = static fn ( string $name ): string => Settings::text( $request[ $name ] );
		$said = array_map( $text, array( 'country', 'state', 'postcode' ) );
		// Currency and country plugins decide as early as this.
		add_action( 'woocommerce_init', static fn () => Estimate::assume_place( ...$said ), PHP_INT_MIN );
	}

	/** @return Figures */
	public function answer( WP_REST_Request $request ): array {
		$place = new Place( (string) $request['country'], (string) $request['state'], (string) $request['postcode'] );
		if ( ! $request['items'] ) {
			return Estimate::to( $place );
		}
		// Carriers may be asked until the answer is made. After that, nothing leaves.
		Traces::prevent( true );
		try {
			SupposedItems::add( $request['items'], $this->passes );
			return Estimate::to( $place ) + Estimate::goods();
		} finally {
			Traces::prevent();
		}
	}
}
