<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Evals;

use WebMCPLab\Owner\Lab\Page;
use WP_REST_Response;

/** Serves the sample that tasks are made from, to whoever may open the lab. */
final class Route {
	public static function register(): void {
		register_rest_route(
			'webmcp-lab/v1',
			'/task-sample',
			array(
				'show_in_index'       => false,
				// Without its nonce, WordPress treats a logged-in request as a guest's.
				'permission_callback' => static fn (): bool => Page::is_open_to_guests()
					|| current_user_can( 'manage_options' ),
				'callback'            => static fn (): WP_REST_Response => new WP_REST_Response(
					Sample::read(),
					200,
					array( 'Cache-Control' => 'no-store' )
				),
			)
		);
	}
}
