<?php
declare( strict_types=1 );

namespace WebMCPLab\Base;

use WP_REST_Response;

/** A failure that reaches the agent as it is, so its message names the cause and the next step. */
final class Failure extends \RuntimeException {
	private string $status;
	private string $name;
	/** @var array<string, mixed> */
	private array $details;

	/** @param array<string, mixed> $details More fields for the tool's result. */
	public function __construct( string $status, string $code, string $message, array $details = array() ) {
		parent::__construct( $message );
		$this->status  = $status;
		$this->name    = $code;
		$this->details = $details;
	}

	/** @return array<string, mixed> `status`, `code`, `error` and the details. */
	public function to_array(): array {
		return array(
			'status' => $this->status,
			'code'   => $this->name,
			'error'  => $this->getMessage(),
		) + $this->details;
	}

	public function to_response(): WP_REST_Response {
		return new WP_REST_Response(
			array( 'failure' => $this->to_array() ),
			// "Sold out" is an answer. As an HTTP error it would fill the shopper's console.
			'unavailable' === $this->status ? 503 : 200,
			array( 'Cache-Control' => 'no-store' )
		);
	}
}
