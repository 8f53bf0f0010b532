<?php
declare( strict_types=1 );

namespace WebMCPLab\Answers;

use WebMCPLab\Pages\Page;
use WP_REST_Request;

/**
 * The server's side of a tool that reads a page. Its changes to the shopper's session are discarded.
 *
 * @template Kind of Page
 */
abstract class Answer {
	/** @var Kind The kind that the tool declares. */
	protected Page $page;

	/** @param Kind $page */
	final public function __construct( Page $page ) {
		$this->page = $page;
	}

	/** Runs as the plugins have loaded, before the arguments are checked. */
	public function prepare( WP_REST_Request $request ): void {
	}

	/** @return array<string, mixed> What the browser needs to try another way. */
	public function beside_failure( WP_REST_Request $request ): array {
		return array();
	}

	/**
	 * Runs only if the visitor got to see the page.
	 *
	 * @param WP_REST_Request $request Its arguments have been checked against the tool's declaration.
	 * @return array<string, mixed> Each class states its own shape.
	 * @throws \WebMCPLab\Base\Failure With the cause and the next step, for the agent.
	 */
	abstract public function answer( WP_REST_Request $request ): array;
}
