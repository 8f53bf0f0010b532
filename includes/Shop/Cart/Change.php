<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Cart;

use WP_REST_Response;

/**
 * One kind of write. It changes the cart in memory; Write decides whether that is stored.
 *
 * @phpstan-import-type StoredItem from Lines
 */
interface Change {
	/**
	 * Throws a Failure if the cart does not then hold what was asked for.
	 *
	 * @return ?WP_REST_Response The Store API's cart, if making the change gave one.
	 */
	public function make( Snapshot $before ): ?WP_REST_Response;

	/** Whether the change is whole, though PHP stopped before make() returned. */
	public function is_complete( Snapshot $before, Snapshot $after ): bool;

	/**
	 * Whether this line is one that the request named.
	 *
	 * @param StoredItem $item
	 */
	public function asks_for( string $key, array $item ): bool;
}
