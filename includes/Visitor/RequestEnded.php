<?php
declare( strict_types=1 );

namespace WebMCPLab\Visitor;

/** Stops another plugin's code just before it would call exit. */
final class RequestEnded extends \Exception {
	/** False for a redirect to another form of the same address. */
	public bool $turns_away;

	public function __construct( bool $turns_away ) {
		parent::__construct();
		$this->turns_away = $turns_away;
	}
}
