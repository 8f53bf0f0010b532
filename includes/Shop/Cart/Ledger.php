<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Cart;

use WebMCPLab\Base\Failure;
use WebMCPLab\Visitor\Session;

/**
 * The record of a session's writes, which makes each happen exactly once. It is kept in the
 * session, so the cart and its record are always saved together.
 *
 * An operation is one attempt by the browser. A request id is the agent's own name for an add.
 *
 * @phpstan-import-type Snapshot from Contents
 * @phpstan-import-type Change from Contents
 * @phpstan-type Running array{operation: string, before: Snapshot, request: array<string, string>, product: int}
 * @phpstan-type Outcome array{applied: bool, changes?: Change[], added?: int|float, repeated?: bool, time?: int}
 */
final class Ledger {
	private const KEY = 'webmcp_lab_ledger';

	private const KEPT_OPERATIONS = 30;
	private const KEPT_REQUESTS   = 1000;
	private const REPEAT_SECONDS  = 30;

	/** @var array<string, Outcome> */
	private array $operations;
	/** @var array<string, string> A digest of the arguments, by a digest of the request id. */
	private array $requests;
	/** @var ?Running */
	private ?array $running;

	public function __construct() {
		$stored           = (array) Session::get( self::KEY );
		$this->operations = $stored['operations'] ?? array();
		$this->requests   = $stored['requests'] ?? array();
		$this->running    = $stored['running'] ?? null;
		// Nothing else runs during our turn, so a write that is still open has crashed.
		$this->finish( false );
	}

	/** @return ?Outcome */
	public function outcome_of( string $operation ): ?array {
		return $this->operations[ $operation ] ?? null;
	}

	/**
	 * An operation that has not arrived is barred for good, so "not applied" stays true.
	 *
	 * @return Outcome
	 */
	public function settle( string $operation ): array {
		return $this->outcome_of( $operation ) ?? $this->record( $operation, array( 'applied' => false ) );
	}

	/**
	 * @param mixed $arguments
	 * @return array<string, string> What has_seen() and begin() take.
	 */
	public static function request( string $request_id, $arguments ): array {
		return array( 'r' . substr( md5( $request_id ), 0, 16 ) => substr( md5( (string) wp_json_encode( $arguments ) ), 0, 12 ) );
	}

	/** @param array<string, string> $request */
	public function has_seen( array $request ): bool {
		$seen = array_intersect_key( $this->requests, $request );
		if ( $seen && $seen !== $request ) {
			throw new Failure( 'invalid_input', 'request_id_reused', 'requestId was already used with other arguments. Send a new requestId for a different add.' );
		}
		return (bool) $seen;
	}

	/**
	 * @param array<string, string> $request
	 * @param int                   $product The product being added, or 0.
	 */
	public function begin( string $operation, array $request, int $product ): void {
		$this->running = array(
			'operation' => $operation,
			'before'    => Contents::snapshot(),
			'request'   => $request,
			'product'   => $product,
		);
		$this->store();
	}

	/**
	 * Closes the open write. The cart decides what happened, whatever WooCommerce answered.
	 *
	 * @return Outcome
	 */
	public function finish( bool $accepted ): array {
		if ( ! $this->running ) {
			return array( 'applied' => false );
		}
		list(
			'operation' => $operation,
			'before'    => $before,
			'request'   => $request,
			'product'   => $product,
		) = $this->running;

		$this->running = null;
		$after         = Contents::snapshot();
		$changes       = Contents::changes( $before['lines'], $after['lines'] );
		$additions     = array_values( array_filter( $changes, static fn ( array $change ): bool => $change['productId'] === $product && $change['to'] > $change['from'] ) );
		if ( $product ? ! $additions : ( ! $accepted && $before === $after ) ) {
			return $this->record( $operation, array( 'applied' => false ) );
		}

		$this->requests = array_slice( $this->requests + $request, -self::KEPT_REQUESTS );
		$added          = array_sum( array_column( $additions, 'to' ) ) - array_sum( array_column( $additions, 'from' ) );
		return $this->record(
			$operation,
			array(
				'applied'  => true,
				// The line that was asked for comes first; gifts and the like follow.
				'changes'  => array_values( array_column( array_merge( $additions, $changes ), null, 'key' ) ),
				'added'    => $added,
				'repeated' => $additions && $additions[0]['from'] > 0 && $this->added_lately( $additions[0]['key'], $added ),
				'time'     => time(),
			)
		);
	}

	/** @param int|float $quantity */
	private function added_lately( string $key, $quantity ): bool {
		foreach ( $this->operations as $outcome ) {
			if ( ( $outcome['added'] ?? 0 ) === $quantity && ( $outcome['changes'][0]['key'] ?? '' ) === $key && time() - ( $outcome['time'] ?? 0 ) <= self::REPEAT_SECONDS ) {
				return true;
			}
		}
		return false;
	}

	/**
	 * @param Outcome $outcome
	 * @return Outcome
	 */
	private function record( string $operation, array $outcome ): array {
		$this->operations = array_slice( $this->operations + array( $operation => $outcome ), -self::KEPT_OPERATIONS );
		$this->store();
		return $outcome;
	}

	private function store(): void {
		Session::set(
			self::KEY,
			array(
				'operations' => $this->operations,
				'requests'   => $this->requests,
				'running'    => $this->running,
			)
		);
	}
}
