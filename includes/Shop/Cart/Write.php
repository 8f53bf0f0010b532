<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Cart;

use WebMCPLab\Base\Failure;
use WebMCPLab\Base\Text\Fold;
use WP_REST_Request;
use WP_REST_Response;

/** One change to the cart: checked beforehand, made by the Store API, and entered in the ledger. */
final class Write {
	private const OPTIONS_SCHEMA = array(
		'type'  => 'array',
		'items' => array(
			'type'       => 'object',
			'required'   => array( 'name', 'value' ),
			'properties' => array(
				'name'  => array( 'type' => 'string' ),
				'value' => array( 'type' => 'string' ),
			),
		),
	);

	private WP_REST_Request $request;
	/** @var callable */
	private $store_route;
	private Ledger $ledger;

	public function __construct( WP_REST_Request $request, callable $store_route ) {
		$this->request     = $request;
		$this->store_route = $store_route;
		$this->ledger      = new Ledger();
	}

	public static function operation_of( WP_REST_Request $request ): string {
		$operation = $request['operation'];
		if ( ! is_string( $operation ) || ! preg_match( '/^[\w-]{8,64}$/', $operation ) ) {
			throw new Failure( 'invalid_input', 'invalid_argument', 'operation takes 8 to 64 letters and digits.' );
		}
		// PHP would renumber an array key that is all digits.
		return "o$operation";
	}

	public function run(): WP_REST_Response {
		$operation = self::operation_of( $this->request );
		$earlier   = $this->ledger->outcome_of( $operation );
		if ( $earlier ) {
			return CartReply::of_current_cart( $earlier );
		}

		$action  = basename( $this->request->get_route() );
		$agents  = 'add-item' === $action ? $this->agents_request() : array();
		$product = 0;
		if ( $this->ledger->has_seen( $agents ) ) {
			return CartReply::of_current_cart(
				array(
					'applied'  => true,
					'replayed' => true,
				)
			);
		}
		if ( 'add-item' === $action ) {
			$product = $this->prepare_add();
		} elseif ( true === $this->request['restore'] ) {
			$this->store_route = array( RemovedLine::class, 'restore' );
		} elseif ( in_array( $action, array( 'update-item', 'remove-item' ), true ) ) {
			$this->check_line( 'update-item' === $action );
		}

		/**
		 * Fires before a tool's write that is not a repeat. A callback may rewrite the request, or throw a Failure.
		 *
		 * @param string          $action  The Store API's route, such as `select-shipping-rate`.
		 * @param WP_REST_Request $request
		 */
		do_action( 'webmcp_lab_before_cart_write', $action, $this->request );

		$this->ledger->begin( $operation, $agents, $product );
		$response = ( $this->store_route )( $this->request );
		$outcome  = $this->ledger->finish( ! $response->is_error() );
		if ( ! $outcome['applied'] ) {
			throw self::refusal( $response, $product );
		}
		if ( 'remove-item' === $action ) {
			RemovedLine::keep( (string) $this->request['key'] );
		}
		if ( ! $response->is_error() ) {
			return CartReply::extend( $response, $outcome );
		}
		// Another plugin failed after the change was made, perhaps before the totals were.
		Contents::cart()->calculate_totals();
		return CartReply::of_current_cart( $outcome );
	}

	/** @return array<string, string> */
	private function agents_request(): array {
		if ( ! is_string( $this->request['requestId'] ) ) {
			return array();
		}
		$options = array_map( static fn ( array $option ): string => Fold::label( "{$option['name']}={$option['value']}" ), $this->options() );
		sort( $options );
		return Ledger::request( $this->request['requestId'], array( $this->request['id'], (int) $this->request['variationId'], $this->request['quantity'], $options ) );
	}

	/** @return array<array{name: string, value: string}> */
	private function options(): array {
		$options = $this->request['options'] ?? array();
		if ( ! is_array( $options ) || true !== rest_validate_value_from_schema( $options, self::OPTIONS_SCHEMA ) ) {
			throw new Failure( 'invalid_input', 'invalid_argument', 'options takes a list of {name, value}.' );
		}
		return $options;
	}

	/** Rewrites the request in the Store API's terms, and returns the id of the product. */
	private function prepare_add(): int {
		$selection = Selection::resolve( (int) $this->request['id'], (int) $this->request['variationId'], $this->options() );
		$quantity  = (int) ( $this->request['quantity'] ?? 1 );
		Quantity::check_add( $selection, $quantity );
		$this->request->set_param( 'id', $selection->item->get_id() );
		$this->request->set_param( 'variation', $selection->store_api_variation() );
		$this->request->set_param( 'quantity', $quantity );
		return $selection->product_id;
	}

	private function check_line( bool $sets_quantity ): void {
		$line = Contents::cart()->get_cart_item( (string) $this->request['key'] );
		if ( ! $line ) {
			throw new Failure( 'not_found', 'line_not_found', 'The cart has no line with this key. Call get_cart for the current keys.' );
		}
		if ( $sets_quantity ) {
			Quantity::check_update( $line, (int) $this->request['quantity'] );
		}
	}

	private static function refusal( WP_REST_Response $response, int $product ): Failure {
		$error  = $response->as_error();
		$reason = $error ? CartReply::message( $error->get_error_message() ) : 'The shop did not make this change.';
		if ( $response->get_status() >= 500 ) {
			return new Failure( 'unavailable', 'server_error', 'The shop failed, and the cart is unchanged. Try again shortly.' );
		}
		$code = $error ? CartReply::short_code( (string) $error->get_error_code() ) : 'not_added';
		return $product
			? Selection::refusal( $product, $code, "$reason The shopper can try on the product's page." )
			: new Failure( 'refused', $code, "$reason The cart is unchanged; tell the shopper why." );
	}
}
