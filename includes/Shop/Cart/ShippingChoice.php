<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Cart;

use WP_REST_Request;
use WP_REST_Response;

/** Selects a shipping rate. WooCommerce takes any id, and falls back on its default without a word. */
final class ShippingChoice implements Change {
	private WP_REST_Request $request;
	/** @var callable */
	private $send;

	/** @param callable $send Runs the Store API's route on the request. */
	public function __construct( WP_REST_Request $request, callable $send ) {
		$this->request = $request;
		$this->send    = $send;
	}

	public function make( Snapshot $before ): ?WP_REST_Response {
		// The first calculation for a set of rates selects the default, whatever was chosen.
		Contents::cart()->calculate_totals();
		$attempt = new Attempt( $this->send );
		if ( ! $attempt->accepted || ! $this->is_selected( new Snapshot() ) ) {
			throw $attempt->refusal();
		}
		return $attempt->cart;
	}

	/** Until the totals are worked out, a choice may still be overruled. */
	public function is_complete( Snapshot $before, Snapshot $after ): bool {
		return false;
	}

	public function asks_for( string $key, array $item ): bool {
		return false;
	}

	private function is_selected( Snapshot $after ): bool {
		$package = $this->request['package_id'];
		$chosen  = null === $package ? $after->shipping : array( $after->shipping[ $package ] ?? null );
		return in_array( $this->request['rate_id'], $chosen, true );
	}
}
