<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Cart;

use WebMCPLab\Visitor\Session;

/**
 * The cart's lines, coupons and shipping choice at one moment, for finding out what a write changed.
 *
 * @phpstan-type LineChange array{
 *     key: string, productId: int, name: string, from: int|float, to: int|float,
 *     options?: string[], cause?: 'asked'|'bundle'|'shop'
 * }
 * @phpstan-type Difference array{
 *     lines: array<string, array{from: int|float, to: int|float, item?: StoredItem}>,
 *     applied: string[], removed: string[], shipping: array{from: array<mixed>, to: array<mixed>}
 * }
 * @phpstan-import-type CartItem from Lines
 * @phpstan-import-type StoredItem from Lines
 */
final class Snapshot {
	/** @var array<string, CartItem> Cart items by key. */
	public array $items;
	/** @var string[] */
	public array $coupons;
	/** @var array<mixed> Rate ids by package. */
	public array $shipping;

	public function __construct() {
		$this->items    = Contents::cart()->get_cart();
		$this->coupons  = array_values( array_map( 'strval', Contents::cart()->get_applied_coupons() ) );
		$this->shipping = array_filter( (array) Session::get( 'chosen_shipping_methods' ) );
	}

	/** @return int|float */
	public function quantity( string $key ) {
		return Quantity::rounded( $this->items[ $key ]['quantity'] ?? 0 );
	}

	/** @return int|float How many of this product or variation there are, apart from those in bundles. */
	public function quantity_of( int $item_id ) {
		$parents = Lines::parents( $this->items );
		$total   = 0;
		foreach ( array_diff_key( $this->items, $parents ) as $item ) {
			$total += Lines::item_id( $item ) === $item_id ? $item['quantity'] : 0;
		}
		return Quantity::rounded( $total );
	}

	/** WooCommerce copies the cart into the session when it works out the totals, and not before. */
	public function is_in_session(): bool {
		$quantities = static fn ( array $items ): array => array_map(
			'floatval',
			array_column( $items, 'quantity', 'key' )
		);
		return $quantities( $this->items ) === $quantities( (array) Session::get( 'cart' ) )
			&& array_values( array_map( 'strval', (array) Session::get( 'applied_coupons' ) ) ) === $this->coupons;
	}

	/** @return Difference */
	public function difference_to( self $after ): array {
		$lines = array();
		foreach ( $after->items + $this->items as $key => $item ) {
			$line = array(
				'from' => $this->quantity( (string) $key ),
				'to'   => $after->quantity( (string) $key ),
			);
			if ( $line['from'] !== $line['to'] ) {
				unset( $item['data'] );
				$lines[ $key ] = $line + ( $line['to'] ? array() : array( 'item' => $item ) );
			}
		}
		return array(
			'lines'    => $lines,
			'applied'  => array_values( array_diff( $after->coupons, $this->coupons ) ),
			'removed'  => array_values( array_diff( $this->coupons, $after->coupons ) ),
			'shipping' => array(
				'from' => $this->shipping,
				'to'   => $after->shipping,
			),
		);
	}

	/** @return LineChange[] The lines that were asked for come first; gifts and the like follow. */
	public function changes_to( self $after, Change $change ): array {
		$items   = $after->items + $this->items;
		$parents = Lines::parents( $after->items ) + Lines::parents( $this->items );
		$groups  = array_fill_keys( array( 'asked', 'shop', 'bundle' ), array() );
		foreach ( $this->difference_to( $after )['lines'] as $key => $line ) {
			$cause = $change->asks_for( (string) $key, $items[ $key ] ) ? 'asked' : 'shop';
			$cause = isset( $parents[ $key ] ) ? 'bundle' : $cause;

			$groups[ $cause ][] = array(
				'key'     => (string) $key,
				'from'    => $line['from'],
				'to'      => $line['to'],
				'options' => array_values( Lines::options( $items[ $key ] ) ),
				'cause'   => $cause,
			) + Lines::product( $items[ $key ] );
		}
		return array_merge( ...array_values( $groups ) );
	}
}
