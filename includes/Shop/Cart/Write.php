<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Cart;

use WebMCPLab\Base\Failure;
use WebMCPLab\Shop\Cart\Saving\Saver;
use WebMCPLab\Visitor\Session;
use WP_REST_Request;
use WP_REST_Response;

defined( 'ABSPATH' ) || exit;

/**
 * Makes one change to the cart, stores it whole or not at all, and reports what the database then holds.
 *
 * @phpstan-import-type Outcome from Ledger
 */
final class Write {
	private Saver $saver;
	private WP_REST_Request $request;
	private CartReply $reply;
	private Ledger $ledger;
	private string $operation;

	public function __construct( Saver $saver, WP_REST_Request $request, CartReply $reply ) {
		$this->saver     = $saver;
		$this->request   = $request;
		$this->reply     = $reply;
		$this->ledger    = Ledger::of_session();
		$this->operation = Arguments::operation( $request['operation'] );
	}

	public static function not_saved(): Failure {
		return new Failure(
			'unavailable',
			'not_saved',
			'The shop could not save this change, so it was not made. Try again shortly.'
		);
	}

	/** @param callable $route The Store API's own handler of this action. */
	public function run( string $action, callable $route ): WP_REST_Response {
		$change  = $this->change_for( $action, $route );
		$earlier = $this->ledger->outcome_of( $this->operation );
		if ( ! $earlier && $change instanceof Add && $this->ledger->has_seen( $change->agents_request() ) ) {
			$earlier = array_fill_keys( array( 'applied', 'replayed' ), true );
		}
		if ( $earlier ) {
			return $this->reply->without_lines_of( $earlier )->extend( CartReply::store_cart(), $earlier );
		}

		/**
		 * Fires before a tool's write that is not a repeat. A callback may rewrite the request, or throw a Failure.
		 *
		 * @param string          $action  The Store API's route, such as `select-shipping-rate`.
		 * @param WP_REST_Request $request
		 */
		do_action( 'webmcp_lab_before_cart_write', $action, $this->request );

		$before   = new Snapshot();
		$on_crash = fn () => $this->store_after_crash( $change, $before );
		$this->saver->postpone();
		add_filter( 'woocommerce_persistent_cart_enabled', array( $this, 'postpone_saved_cart' ), PHP_INT_MAX );
		add_action( 'shutdown', $on_crash, 2 );
		try {
			$cart = $change->make( $before );
		} catch ( Failure $refusal ) {
			remove_action( 'shutdown', $on_crash, 2 );
			throw $refusal;
		}
		if ( ! $cart || ! ( new Snapshot() )->is_in_session() ) {
			Contents::cart()->calculate_totals();
			wc_clear_notices();
			$cart = CartReply::store_cart();
		}
		remove_action( 'shutdown', $on_crash, 2 );
		return $this->reply->extend( $cart, $this->store( $change, $before ) );
	}

	/** A member's saved cart is stored apart from the session, and would bring back a change that was dropped. */
	public function postpone_saved_cart(): bool {
		return false;
	}

	private function change_for( string $action, callable $route ): Change {
		$request = $this->request;
		$send    = static fn (): WP_REST_Response => $route( $request );
		$request->set_param( 'quantity', $request['amount'] ?? $request['quantity'] );
		if ( isset( $request['undo'] ) ) {
			return new Undo( $this->ledger->take_for_undo( Arguments::operation( $request['undo'] ) ) );
		}
		switch ( $action ) {
			case 'add-item':
				return new Add( $request, $send );
			case 'update-item':
				return new LineEdit( (string) $request['key'], Quantity::rounded( $request['quantity'] ), $send );
			case 'remove-item':
				return new LineEdit( (string) $request['key'], 0, $send );
			case 'select-shipping-rate':
				return new ShippingChoice( $request, $send );
			default:
				return new CouponEdit( $request, 'apply-coupon' === $action, $send );
		}
	}

	/** @return Outcome */
	private function store( Change $change, Snapshot $before ): array {
		$after      = new Snapshot();
		$difference = $before->difference_to( $after );
		$changes    = $before->changes_to( $after, $change );
		$outcome    = array(
			'applied'    => true,
			'id'         => (string) $this->request['operation'],
			'changes'    => $changes,
			'coupons'    => CouponEdit::describe( $difference['applied'], $difference['removed'] ),
			'shipping'   => $change instanceof ShippingChoice && $before->shipping !== $after->shipping,
			'added'      => $change instanceof Add ? Add::increase( $changes ) : 0,
			'incomplete' => $change instanceof Undo && $change->lost_coupon,
		);
		$request    = $change instanceof Add ? $change->agents_request() : array();
		/**
		 * Fires when a tool's write has changed the cart, which is about to be stored.
		 *
		 * @param array<string, mixed> $outcome
		 * @param WP_REST_Request      $request
		 */
		do_action( 'webmcp_lab_before_cart_save', $outcome, $this->request );
		$this->ledger->record( $this->operation, $outcome, $request, time() );
		$this->ledger->keep_for_undo( $this->operation, $difference );
		Session::set( Ledger::SESSION_KEY, $this->ledger->to_array() );

		remove_filter( 'woocommerce_persistent_cart_enabled', array( $this, 'postpone_saved_cart' ), PHP_INT_MAX );
		if ( ! $after->items ) {
			// A page that found the session empty first would fill it from the saved cart.
			Session::replace_saved_cart( array() );
		}
		if ( ! $this->saver->commit() ) {
			throw self::not_saved();
		}
		Session::replace_saved_cart( (array) Session::get( 'cart' ) );
		return $this->ledger->outcome_of( $this->operation ) ?? $outcome;
	}

	/** Another plugin has stopped PHP. The browser will ask what became of the write. */
	private function store_after_crash( Change $change, Snapshot $before ): void {
		try {
			$after = new Snapshot();
			if ( $after->is_in_session() && $change->is_complete( $before, $after ) ) {
				$this->store( $change, $before );
			}
		} catch ( \Throwable $unsaved ) {
			// Thrown on, it would skip the shutdown functions that follow, of which one releases the lock.
			unset( $unsaved );
		}
		$this->saver->abandon();
	}
}
