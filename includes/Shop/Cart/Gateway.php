<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Cart;

use WebMCPLab\Base\Failure;
use WebMCPLab\Shop\Cart\Saving\Saver;
use WebMCPLab\Shop\Cart\Saving\Turn;
use WebMCPLab\Visitor\Access;
use WebMCPLab\Visitor\Session;
use WebMCPLab\Visitor\Surface;
use WebMCPLab\Visitor\WooInternals;
use WP_REST_Request;
use WP_REST_Response;

/**
 * Wraps the Store API's cart routes for requests that opt in with `?webmcp=`:
 *
 * - `read`: the cart, with a `webmcp` field added.
 * - `write`: a change, made at most once for each `operation`.
 * - `settle`: whether an `operation` was applied. If not, it never will be.
 *
 * @phpstan-import-type Outcome from Ledger
 */
final class Gateway {
	private const ROUTES = '#^(GET /wc/store/v1/cart'
		. '|POST /wc/store/v1/cart/((add|update|remove)-item|(apply|remove)-coupon|select-shipping-rate))$#';

	/** The tools that make each write, but for a list of items. */
	private const TOOLS = array(
		'add-item'             => array( 'add_to_cart' ),
		'update-item'          => array( 'update_cart_item' ),
		'remove-item'          => array( 'remove_from_cart', 'update_cart_item' ),
		'apply-coupon'         => array( 'apply_coupon' ),
		'remove-coupon'        => array( 'remove_coupon' ),
		'select-shipping-rate' => array( 'choose_shipping' ),
	);

	private Turn $turn;
	private Saver $saver;
	private Surface $surface;

	public function __construct( Turn $turn, Saver $saver, Surface $surface ) {
		$this->turn    = $turn;
		$this->saver   = $saver;
		$this->surface = $surface;
	}

	/**
	 * @param mixed                     $result
	 * @param array{callback: callable} $handler
	 * @return mixed
	 */
	public function dispatch( $result, WP_REST_Request $request, string $route, array $handler ) {
		$mode = $request->get_query_params()[ Turn::OPT_IN ] ?? null;
		if (
			null !== $result
			|| ! is_string( $mode )
			|| ! preg_match( self::ROUTES, "{$request->get_method()} $route" )
		) {
			return $result;
		}
		try {
			$this->require_tool( $request, basename( $route ) );
			$this->open_cart( $mode, $request );
			$this->require_adding( $request, basename( $route ) );
			// The Store API would take a message that waits for the next page for an error in the cart.
			$waiting = Session::get( 'wc_notices' );
			Session::set( 'wc_notices', null );
			$response = $this->answer( $mode, $request, $handler['callback'], basename( $route ) );
			Session::set( 'wc_notices', $waiting );
			Session::save();
			Session::forget_cached_copy( Session::id() );
		} catch ( \RuntimeException $error ) {
			$this->saver->abandon();
			// The browser takes a reply without a failure for a lost one, and asks what became of its write.
			$response = $error instanceof Failure ? $error->to_response() : new WP_REST_Response( null, 500 );
		}

		// The browser identifies the cart by its cookie alone.
		$headers = array_diff_key( $response->get_headers(), array( 'Cart-Token' => true ) );
		$response->set_headers( array( 'Nonce' => wp_create_nonce( 'wc_store_api' ) ) + $headers );
		return $response;
	}

	/** A write is settled, and undone, whichever tool made it. */
	private function require_tool( WP_REST_Request $request, string $action ): void {
		$tools = self::TOOLS[ $action ] ?? array_filter( array( $request['tool'] ), 'is_string' );
		$tools = isset( $request['items'] ) && 'add-item' === $action ? array( 'add_many_to_cart' ) : $tools;
		if ( ! $this->surface->offers( ...isset( $request['undo'] ) ? array() : $tools ) ) {
			throw new Failure( 'refused', 'not_offered', 'The shop no longer offers this tool. Use its own pages.' );
		}
	}

	/** A higher quantity is a way to add too. */
	private function require_adding( WP_REST_Request $request, string $action ): void {
		$line = 'update-item' === $action ? Contents::items()[ (string) $request['key'] ] ?? null : null;
		if ( $line && ( $request['amount'] ?? $request['quantity'] ) > $line['quantity'] ) {
			$this->require_tool( $request, 'add-item' );
		}
	}

	private function open_cart( string $mode, WP_REST_Request $request ): void {
		Arguments::require_bounded( $request->get_params() );
		WooInternals::load_cart();
		Access::require_open_shop();
		if ( $this->turn->timed_out() ) {
			throw new Failure(
				'unavailable',
				'cart_busy',
				'Another request is still changing the cart. Try again in a few seconds.'
			);
		}
		$writes = 'POST' === $request->get_method();
		// The browser sends the write once more, with the nonce that this failure carries.
		if ( $writes && ! wp_verify_nonce( (string) $request->get_header( 'Nonce' ), 'wc_store_api' ) ) {
			throw new Failure(
				'unavailable',
				'no_session',
				"The shop could not keep this shopper's session. Allow cookies for this site, then try again."
			);
		}
		if ( $writes || 'settle' === $mode ) {
			Session::establish();
			WooInternals::normalize_cart();
			// What loading changed, such as a member's saved cart merged in, stays even if the write is refused.
			Session::save();
		}
	}

	private function answer(
		string $mode,
		WP_REST_Request $request,
		callable $route,
		string $action
	): WP_REST_Response {
		$reply = new CartReply( $this->saver->loaded_lines() );
		if ( 'POST' === $request->get_method() ) {
			return ( new Write( $this->saver, $request, $reply ) )->run( $action, $route );
		}
		$outcome = 'settle' === $mode ? $this->settle( Arguments::operation( $request['operation'] ) ) : null;
		return $reply->without_lines_of( $outcome )->extend( $route( $request ), $outcome );
	}

	/**
	 * An operation that has not arrived is barred for good, so "not applied" stays true.
	 *
	 * @return Outcome
	 */
	private function settle( string $operation ): array {
		$ledger = Ledger::of_session();
		if ( ! $ledger->outcome_of( $operation ) ) {
			$ledger->bar( $operation );
			Session::set( Ledger::SESSION_KEY, $ledger->to_array() );
			if ( ! $this->saver->commit() ) {
				throw Write::not_saved();
			}
		}
		return $ledger->outcome_of( $operation ) ?? array( 'applied' => false );
	}
}
