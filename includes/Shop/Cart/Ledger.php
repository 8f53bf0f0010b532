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
 * @phpstan-import-type LineChange from Snapshot
 * @phpstan-import-type Difference from Snapshot
 * @phpstan-type Outcome array{
 *     applied: bool, changes?: LineChange[], coupons?: array<array{code: string, applied: bool}>,
 *     added?: int|float, repeated?: bool, replayed?: bool, incomplete?: bool, time?: int, id?: string,
 *     shipping?: bool}
 */
final class Ledger {
	public const SESSION_KEY = 'webmcp_lab_ledger';

	private const KEPT_OPERATIONS = 30;
	private const KEPT_REQUESTS   = 1000;
	private const KEPT_FOR_UNDO   = 5;
	private const REPEAT_SECONDS  = 30;

	/** @var array<string, Outcome> */
	private array $operations;
	/** @var array<string, string> A digest of the arguments, by a digest of the request id. */
	private array $requests;
	/** @var array<string, Difference> By operation. */
	private array $differences;

	/** @param mixed $stored What to_array() gave, or null. */
	public function __construct( $stored ) {
		$this->operations  = $stored['operations'] ?? array();
		$this->requests    = $stored['requests'] ?? array();
		$this->differences = $stored['differences'] ?? array();
	}

	public static function of_session(): self {
		return new self( Session::get( self::SESSION_KEY ) );
	}

	/** @return array<string, mixed> */
	public function to_array(): array {
		return get_object_vars( $this );
	}

	/** @return ?Outcome */
	public function outcome_of( string $operation ): ?array {
		return $this->operations[ $operation ] ?? null;
	}

	public function bar( string $operation ): void {
		$this->keep( $operation, array( 'applied' => false ) );
	}

	/**
	 * @param mixed $arguments
	 * @return array<string, string> What has_seen() and record() take.
	 */
	public static function request( string $request_id, $arguments ): array {
		$digest = substr( md5( (string) wp_json_encode( $arguments ) ), 0, 12 );
		return array( 'r' . substr( md5( $request_id ), 0, 16 ) => $digest );
	}

	/** @param array<string, string> $request */
	public function has_seen( array $request ): bool {
		$seen = array_intersect_key( $this->requests, $request );
		if ( $seen && $seen !== $request ) {
			throw new Failure(
				'invalid_input',
				'request_id_reused',
				'requestId was already used with other arguments. Send a new requestId for a different add.'
			);
		}
		return (bool) $seen;
	}

	/**
	 * @param Outcome               $outcome
	 * @param array<string, string> $request Empty if the agent gave no request id.
	 */
	public function record( string $operation, array $outcome, array $request, int $now ): void {
		$this->requests      = array_slice( $this->requests + $request, -self::KEPT_REQUESTS );
		$outcome['repeated'] = $this->repeats_recent_add( $outcome, $now );
		$outcome['time']     = $now;
		$this->keep( $operation, $outcome );
	}

	/** @param Difference $difference */
	public function keep_for_undo( string $operation, array $difference ): void {
		$this->differences = array_slice(
			$this->differences + array( $operation => $difference ),
			-self::KEPT_FOR_UNDO
		);
	}

	/** @return ?Difference Given once, as a change can be undone only once. */
	public function take_for_undo( string $operation ): ?array {
		$difference = $this->differences[ $operation ] ?? null;
		unset( $this->differences[ $operation ] );
		if ( isset( $this->operations[ $operation ] ) ) {
			// The same add after its Undo is no repeat.
			unset( $this->operations[ $operation ]['time'] );
		}
		return $difference;
	}

	/** @return array<string, Difference> The writes that may still be undone, by operation. */
	public function differences(): array {
		return $this->differences;
	}

	public function forget_differences(): void {
		$this->differences = array();
	}

	/** @return array<string, Outcome> Oldest first. */
	public function outcomes(): array {
		return $this->operations;
	}

	/** @return array<string, float> By line, what the adds put in that an older copy of this record lacks. */
	public function added_since( self $older ): array {
		$added = array();
		foreach ( array_diff_key( $this->operations, $older->operations ) as $outcome ) {
			foreach ( self::asked_lines( $outcome ) as $key => $line ) {
				$added[ $key ] = ( $added[ $key ] ?? 0 ) + self::growth( $line );
			}
		}
		return $added;
	}

	/**
	 * Whether a recent add grew the same lines by as much, and they still hold it.
	 *
	 * @param Outcome $outcome
	 */
	private function repeats_recent_add( array $outcome, int $now ): bool {
		$asked = self::asked_lines( $outcome );
		foreach ( $asked ? $this->operations : array() as $earlier ) {
			$lines   = self::asked_lines( $earlier );
			$is_same = static fn ( array $line ): bool => isset( $lines[ $line['key'] ] )
				&& $line['from'] >= $lines[ $line['key'] ]['to']
				&& abs( self::growth( $line ) - self::growth( $lines[ $line['key'] ] ) ) < 1e-6;
			if (
				$now - ( $earlier['time'] ?? 0 ) <= self::REPEAT_SECONDS
				&& count( $lines ) === count( $asked )
				&& array_filter( $asked, $is_same ) === $asked
			) {
				return true;
			}
		}
		return false;
	}

	/**
	 * @param Outcome $outcome
	 * @return array<string, LineChange> The lines that an add named, by key.
	 */
	private static function asked_lines( array $outcome ): array {
		$changes = empty( $outcome['added'] ) ? array() : $outcome['changes'] ?? array();
		return array_column( wp_list_filter( $changes, array( 'cause' => 'asked' ) ), null, 'key' );
	}

	/** @param array<string, mixed> $line */
	private static function growth( array $line ): float {
		return $line['to'] - $line['from'];
	}

	/** @param Outcome $outcome An operation's first outcome is final. */
	private function keep( string $operation, array $outcome ): void {
		$this->operations = array_slice( $this->operations + array( $operation => $outcome ), -self::KEPT_OPERATIONS );
	}
}
