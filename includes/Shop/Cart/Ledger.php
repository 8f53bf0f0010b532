<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Cart;

use WebMCPLab\Base\Failure;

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
 *     shipping?: bool
 * }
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
		return $difference;
	}

	/** @param Outcome $outcome */
	private function repeats_recent_add( array $outcome, int $now ): bool {
		$line = $outcome['changes'][0] ?? null;
		if ( empty( $outcome['added'] ) || ! $line || ! $line['from'] ) {
			return false;
		}
		foreach ( $this->operations as $earlier ) {
			if (
				( $earlier['added'] ?? 0 ) === $outcome['added']
				&& ( $earlier['changes'][0]['key'] ?? '' ) === $line['key']
				&& $now - ( $earlier['time'] ?? 0 ) <= self::REPEAT_SECONDS
			) {
				return true;
			}
		}
		return false;
	}

	/** @param Outcome $outcome An operation's first outcome is final. */
	private function keep( string $operation, array $outcome ): void {
		$this->operations = array_slice( $this->operations + array( $operation => $outcome ), -self::KEPT_OPERATIONS );
	}
}
