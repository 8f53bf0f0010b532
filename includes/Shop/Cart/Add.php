<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Cart;

use WebMCPLab\Base\Failure;
use WebMCPLab\Base\Text\Fold;
use WebMCPLab\Visitor\WooInternals;
use WP_REST_Request;
use WP_REST_Response;

defined( 'ABSPATH' ) || exit;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- They are caught, and never printed as HTML.

/**
 * Adds one item, or a list of `items` of which either all are added in full or none.
 *
 * @phpstan-import-type Item from Arguments
 * @phpstan-import-type LineChange from Snapshot
 */
final class Add implements Change {
	private WP_REST_Request $request;
	/** @var ?callable */
	private $send;
	private bool $is_list;
	/** @var Item[] */
	private array $items;
	/** @var array<int, Selection> By the index of the item. */
	private array $selections = array();
	/** The first line that WooCommerce created. */
	private ?string $new_key = null;

	/** @param ?callable $send Runs the Store API's route on the request. Null where its cart is not wanted. */
	public function __construct( WP_REST_Request $request, ?callable $send = null ) {
		$this->request = $request;
		$this->send    = $send;
		$this->is_list = isset( $request['items'] );
		$this->items   = Arguments::items(
			$request['items'] ?? array( $request->get_params() + array( 'productId' => $request['id'] ) )
		);
	}

	/** @return array<string, string> For the ledger. Empty without a request id. */
	public function agents_request(): array {
		if ( ! is_string( $this->request['requestId'] ) ) {
			return array();
		}
		$arguments = array();
		foreach ( $this->items as $item ) {
			// A value is kept as typed: to an engraver, "Amy" is not "AMY".
			$spell   = static fn ( array $option ): string => Fold::label( $option['name'] ) . "={$option['value']}";
			$options = array_map( $spell, $item['options'] );
			sort( $options );
			array_push( $arguments, $item['productId'], $item['variationId'], $item['quantity'], $options );
		}
		return Ledger::request( $this->request['requestId'], $arguments );
	}

	/**
	 * @param LineChange[] $changes
	 * @return int|float By how much the lines that were asked for grew, or the line that the shop put in their place.
	 */
	public static function increase( array $changes ) {
		$grown = array_filter( $changes, static fn ( array $change ): bool => $change['to'] > $change['from'] );
		$asked = wp_list_filter( $grown, array( 'cause' => 'asked' ) );
		$lines = $asked ? $asked : array_slice( $grown, 0, 1 );
		return Quantity::rounded(
			array_sum( array_column( $lines, 'to' ) ) - array_sum( array_column( $lines, 'from' ) )
		);
	}

	public function make( Snapshot $before ): ?WP_REST_Response {
		$this->for_each_item(
			function ( int $index, array $item ): void {
				$pass      = ( (array) $this->request['passes'] )[ $item['productId'] ] ?? null;
				$selection = new Selection( $item['productId'], $item['variationId'], $item['options'], $pass );
				Quantity::check_add( $selection, $item['quantity'] );
				$this->selections[ $index ] = $selection;
			}
		);
		add_action( 'woocommerce_add_to_cart', fn ( $key ) => $this->new_key ??= (string) $key, PHP_INT_MIN );
		if ( ! $this->is_list ) {
			$attempt = $this->add_item( 0 );
			$after   = new Snapshot();
			// A plugin may fail after the item is in.
			$is_in = $this->increase_of( 0, $before, $after ) > 0;
			if ( ! $is_in && ! ( $attempt->accepted && $this->is_complete( $before, $after ) ) ) {
				throw $this->selections[0]->refusal_by_shop( $attempt );
			}
			return $attempt->cart;
		}

		$attempts = array();
		$this->for_each_item(
			function ( int $index, array $item ) use ( &$attempts ): void {
				// Earlier items may have drawn on the same stock.
				Quantity::check_add( $this->selections[ $index ], $item['quantity'] );
				wc_clear_notices();
				$attempts[ $index ] = $this->add_item( $index );
				if ( ! $attempts[ $index ]->accepted ) {
					throw $this->selections[ $index ]->refusal_by_shop( $attempts[ $index ] );
				}
			}
		);
		$after = new Snapshot();
		$this->for_each_item(
			function ( int $index ) use ( $before, $after, $attempts ): void {
				if ( $this->increase_of( $index, $before, $after ) < $this->wanted_of( $index ) ) {
					throw $this->selections[ $index ]->refusal_by_shop( $attempts[ $index ] );
				}
			}
		);
		return $attempts[ count( $attempts ) - 1 ]->cart;
	}

	/** A plugin may have swapped the product, or emptied the cart first so that it looks as it did. */
	public function is_complete( Snapshot $before, Snapshot $after ): bool {
		if ( $this->is_list ) {
			$is_short = fn ( int $index ): bool => $this->increase_of(
				$index,
				$before,
				$after
			) < $this->wanted_of( $index );
			return count( $this->selections ) === count( $this->items )
				&& ! array_filter( array_keys( $this->items ), $is_short );
		}
		$has_grown = static fn ( array $line ): bool => $line['to'] > $line['from'];
		return isset( $after->items[ $this->new_key ?? '' ] )
			|| array_filter( $before->difference_to( $after )['lines'], $has_grown );
	}

	public function asks_for( string $key, array $item ): bool {
		$is_it = static fn ( Selection $selection ): bool => $selection->item->get_id() === Lines::item_id( $item );
		return (bool) array_filter( $this->selections, $is_it );
	}

	/** Only the last item goes through the route, which adds in the same way and then describes the whole cart. */
	private function add_item( int $index ): Attempt {
		$selection = $this->selections[ $index ];
		$data      = array(
			'id'        => $selection->item->get_id(),
			'quantity'  => $this->items[ $index ]['quantity'],
			'variation' => $selection->store_api_variation(),
		);
		foreach ( $data as $name => $value ) {
			$this->request->set_param( $name, $value );
		}
		$data['cart_item_data'] = array();

		$add = $this->send && count( $this->items ) - 1 === $index
			? $this->send
			: fn () => WooInternals::add_to_cart(
				apply_filters( 'woocommerce_store_api_add_to_cart_data', $data, $this->request )
			);
		return $selection->submit( $data['quantity'], $add );
	}

	/** @return int|float */
	private function increase_of( int $index, Snapshot $before, Snapshot $after ) {
		$id = $this->selections[ $index ]->item->get_id();
		return Quantity::rounded( $after->quantity_of( $id ) - $before->quantity_of( $id ) );
	}

	/** @return int|float How many of this item's product the whole list asks for. */
	private function wanted_of( int $index ) {
		$id     = $this->selections[ $index ]->item->get_id();
		$wanted = 0;
		foreach ( $this->selections as $other => $selection ) {
			$wanted += $selection->item->get_id() === $id ? $this->items[ $other ]['quantity'] : 0;
		}
		return Quantity::rounded( $wanted );
	}

	/** Goes on after a failure, so that the agent hears of them all at once. */
	private function for_each_item( callable $step ): void {
		$failures = array();
		foreach ( $this->items as $index => $item ) {
			try {
				$step( $index, $item );
			} catch ( Failure $failure ) {
				if ( ! $this->is_list ) {
					throw $failure;
				}
				$failures[] = array(
					'index'     => $index,
					'productId' => $item['productId'],
				) + $failure->to_array();
			}
		}
		if ( $failures ) {
			throw self::list_failure( $failures );
		}
	}

	/** @param non-empty-array<array<string, mixed>> $failures */
	private static function list_failure( array $failures ): Failure {
		$refusals = wp_list_filter( $failures, array( 'status' => 'needs_input' ), 'NOT' );
		$first    = current( $refusals ? $refusals : $failures );
		$next     = $refusals ? 'Correct or drop those' : 'Ask the shopper for all that is open there';
		// A question's choices say all that its sentence does.
		$shorten = static fn ( array $failure ): array => array_diff_key(
			$failure,
			array_flip( 'choice_needed' === $failure['code'] ? array( 'status', 'error' ) : array( 'status' ) )
		);
		return new Failure(
			$first['status'],
			$first['code'],
			"Nothing was added; items says why (index counts from 0). $next, then send the whole list again.",
			array( 'items' => array_map( $shorten, $failures ) )
		);
	}
}
