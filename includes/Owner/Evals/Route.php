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
				'permission_callback' => static fn (): bool => Page::is_open_to_guests() || current_user_can( 'manage_options' ),
				'callback'            => static fn (): WP_REST_Response => new WP_REST_Response( Sample::take(), 200, array( 'Cache-Control' => 'no-store' ) ),
			)
		);
	}

	/**
	 * A lab page is never cached, so it may hold a nonce.
	 *
	 * @param array<string, mixed> $config
	 * @return array<string, mixed>
	 */
	public static function add_to_lab( array $config ): array {
		$url = rest_url( 'webmcp-lab/v1/task-sample' );
		return $config + array( 'sampleUrl' => wp_make_link_relative( is_user_logged_in() ? add_query_arg( '_wpnonce', wp_create_nonce( 'wp_rest' ), $url ) : $url ) );
	}
}
