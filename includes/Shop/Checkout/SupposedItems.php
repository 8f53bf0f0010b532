<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Checkout;

use WC_Cart_Session;
use WebMCPLab\Base\Traces;
use WebMCPLab\Shop\Cart\Add;
use WebMCPLab\Shop\Cart\Arguments;
use WebMCPLab\Shop\Cart\Contents;
use WebMCPLab\Shop\Cart\Snapshot;
use WP_REST_Request;

defined( 'ABSPATH' ) || exit;

/**
 * Adds items for one request, which must leave no traces. It is a real add, so that bundles, fields and gifts are
 * priced as they would be.
 */
final class SupposedItems {
	private const PRICING_HOOK = 'woocommerce_before_calculate_totals';

	/** Many plugins act only the first time that one of these runs. */
	private const COUNTED_HOOKS = array(
		'woocommerce_cart_loaded_from_session',
		self::PRICING_HOOK,
		'woocommerce_cart_calculate_fees',
		'woocommerce_after_calculate_totals',
	);

	/**
	 * @param mixed $items  As add_many_to_cart takes them.
	 * @param mixed $passes What their pages gave, by product id.
	 */
	public static function add( $items, $passes ): void {
		$request = new WP_REST_Request( 'POST' );
		$request->set_body_params( compact( 'items', 'passes' ) );
		Arguments::require_bounded( $request->get_params() );

		// A plugin that prices once a request must not do so before all of the items are in.
		$cart = Contents::cart();
		remove_action( 'woocommerce_add_to_cart', array( $cart, 'calculate_totals' ), 20 );
		$hook = $GLOBALS['wp_filter'][ self::PRICING_HOOK ] ?? null;
		unset( $GLOBALS['wp_filter'][ self::PRICING_HOOK ] );
		$allow_requests = Traces::prevent();
		try {
			( new Add( $request ) )->make( new Snapshot() );
		} finally {
			$allow_requests();
			// phpcs:ignore WordPress.WP.GlobalVariablesOverride.Prohibited -- It is put back.
			$GLOBALS['wp_filter'] = array_filter( array( self::PRICING_HOOK => $hook ) ) + $GLOBALS['wp_filter'];
		}

		// Others price a line only as the cart is loaded.
		foreach ( self::COUNTED_HOOKS as $name ) {
			unset( $GLOBALS['wp_actions'][ $name ] );
		}
		$session = new WC_Cart_Session( $cart );
		$session->set_session();
		add_filter( 'get_user_metadata', array( self::class, 'skip_merging' ), 10, 3 );
		$session->get_cart_from_session();
	}

	/**
	 * A member's saved cart was merged in as the request began.
	 *
	 * @param mixed $value
	 * @return mixed
	 */
	public static function skip_merging( $value, int $user, string $key ) {
		return '_woocommerce_load_saved_cart_after_login' === $key ? '' : $value;
	}
}
