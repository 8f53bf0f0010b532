<?php
declare( strict_types=1 );

namespace WebMCPLab\Answers;

use WP_REST_Request;

/** The server's side of a read tool. Its changes to the shopper's session are discarded. */
interface Answer {
	/**
	 * @param WP_REST_Request $request Its arguments have been checked against the tool's declaration.
	 * @return array<string, mixed> Each class states its own shape.
	 * @throws \WebMCPLab\Base\Failure With the cause and the next step, for the agent.
	 */
	public function answer( WP_REST_Request $request ): array;
}
