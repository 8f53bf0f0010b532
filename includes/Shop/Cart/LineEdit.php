<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Cart;

use WebMCPLab\Base\Failure;
use WP_REST_Response;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- They are caught, and never printed as HTML.

/**
 * Sets the quantity of a line, or removes it.
 *
 * @phpstan-import-type CartItem from Lines
 */
final class LineEdit implements Change {
	private string $key;
	/** @var int|float */
	private $quantity;
	/** @var callable */
	private $send;

	/**
	 * @param int|float $quantity 0 for a removal.
	 * @param callable  $send     Runs the Store API's route.
	 */
	public function __construct( string $key, $quantity, callable $send ) {
		$this->key      = $key;
		$this->quantity = $quantity;
		$this->send     = $send;
	}

	public function make( Snapshot $before ): ?WP_REST_Response {
		$item = $before->items[ $this->key ] ?? null;
		if ( ! $item ) {
			$message = 'The cart has no line with this key. Call get_cart for the current keys.';
			throw new Failure( 'not_found', 'line_not_found', $message );
		}
		if ( $this->quantity && $before->quantity( $this->key ) === $this->quantity ) {
			return null;
		}
		$this->require_changeable( $item, $before );
		if ( $this->quantity ) {
			Quantity::check_update( $item, $this->quantity );
		}

		$attempt = new Attempt( fn () => $this->passes_cart_page( $item ) ? ( $this->send )() : false );
		if ( ! $this->is_complete( $before, new Snapshot() ) ) {
			throw $attempt->refusal();
		}
		return $attempt->cart;
	}

	public function is_complete( Snapshot $before, Snapshot $after ): bool {
		return $this->quantity
			? $after->quantity( $this->key ) !== $before->quantity( $this->key )
			: ! isset( $after->items[ $this->key ] );
	}

	public function asks_for( string $key, array $item ): bool {
		return $key === $this->key;
	}

	/**
	 * The Store API leaves out the validation that the cart page's form runs.
	 *
	 * @param CartItem $item
	 */
	private function passes_cart_page( array $item ): bool {
		return ! $this->quantity
			|| apply_filters( 'woocommerce_update_cart_validation', true, $this->key, $item, $this->quantity );
	}

	/** @param CartItem $item */
	private function require_changeable( array $item, Snapshot $before ): void {
		$parent   = Lines::parents( $before->items )[ $this->key ] ?? null;
		$is_fixed = Lines::has_fixed_quantity( $item );
		if ( $this->quantity ? ! $is_fixed : ! ( $is_fixed && $parent ) && Lines::has_remove_link( $item ) ) {
			return;
		}
		$name = Lines::product( $item )['name'];
		if ( ! $parent ) {
			$action = $this->quantity ? 'changed' : 'removed';
			throw new Failure(
				'refused',
				'line_fixed',
				"The shop does not let \"$name\" be $action. Tell the shopper."
			);
		}
		$bundle = Lines::product( $before->items[ $parent ] )['name'];
		throw new Failure(
			'refused',
			'line_fixed',
			"\"$name\" is part of the bundle \"$bundle\", and cannot be changed by itself. "
				. 'Ask whether to change the whole bundle, whose key is partOf.',
			array( 'partOf' => $parent )
		);
	}
}
