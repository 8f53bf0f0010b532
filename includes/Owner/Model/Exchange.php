<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Model;

/** The provider's last reply as it came. The AI Client's errors drop its usage and its reason. */
final class Exchange {
	private const NO_CREDIT = '/insufficient_quota|credit balance|billing_(error|hard_limit)/';
	private const BAD_KEY   = '/API_KEY_INVALID|API key (not valid|expired)/i';

	public int $status    = 0;
	public string $body   = '';
	private bool $is_sent = false;

	public function __construct() {
		// A plugin may answer in the network's place.
		add_filter( 'pre_http_request', array( $this, 'note' ), PHP_INT_MAX );
		add_filter( 'http_response', array( $this, 'note' ) );
	}

	/**
	 * @param mixed $reply
	 * @return mixed The reply, unchanged.
	 */
	public function note( $reply ) {
		$this->is_sent = true;
		$this->status  = is_array( $reply ) ? (int) wp_remote_retrieve_response_code( $reply ) : 0;
		$this->body    = is_array( $reply ) ? wp_remote_retrieve_body( $reply ) : '';
		return $reply;
	}

	public function forget(): void {
		$this->note( null );
		$this->is_sent = false;
	}

	/** @param int $most Counts wherever the provider may have worked and does not say how much, as after a time-out. */
	public function billed_tokens( int $most ): int {
		$reply   = (array) json_decode( $this->body, true );
		$usage   = (array) ( $reply['usage'] ?? $reply['usageMetadata'] ?? array() );
		$total   = (int) (
			$usage['total_tokens'] ?? $usage['totalTokenCount'] ?? array_sum( array_filter( $usage, 'is_int' ) )
		);
		$is_free = ! $this->is_sent || (
			$this->status >= 400 && ! in_array( $this->status, array( 408, 504, 524 ), true )
		);
		return $total || $is_free ? $total : $most;
	}

	public function has_no_credit(): bool {
		return 402 === $this->status || ( $this->status >= 400 && preg_match( self::NO_CREDIT, $this->body ) );
	}

	public function refuses_key(): bool {
		return in_array( $this->status, array( 401, 403 ), true ) || (
			400 === $this->status && preg_match( self::BAD_KEY, $this->body )
		);
	}
}
