<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Health;

/** The result of one check, with advice if it did not pass. */
final class Finding {
	/** These are Site Health's own words, from best to worst. */
	public const GOOD        = 'good';
	public const RECOMMENDED = 'recommended';
	public const CRITICAL    = 'critical';

	public string $check;
	public string $status;
	public string $message;
	public string $advice;

	public function __construct( string $check, string $status, string $message, string $advice = '' ) {
		$this->check   = $check;
		$this->status  = $status;
		$this->message = $message;
		$this->advice  = $advice;
	}
}
