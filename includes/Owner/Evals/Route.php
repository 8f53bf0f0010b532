<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Evals;

use WebMCPLab\Owner\AdminRoute;
use WebMCPLab\Owner\Lab\Page;
use WebMCPLab\Owner\Permission;
use WP_REST_Response;

defined( 'ABSPATH' ) || exit;

/** Serves the sample that tasks are made from, to whoever may open the lab. */
final class Route {
	public static function register(): void {
		// Without its nonce, WordPress treats a logged-in request as a guest's.
		$may_call = static fn (): bool => Page::is_open_to_guests() || current_user_can( 'manage_options' );
		AdminRoute::add( 'GET', '/task-sample', array( self::class, 'serve' ), array(), $may_call );
	}

	public static function serve( \WP_REST_Request $request ): WP_REST_Response {
		// The admin screen's guests find the shop live, even before its launch.
		if ( $request['live'] && Permission::check( $request ) ) {
			add_filter( 'pre_option_woocommerce_coming_soon', static fn (): string => 'no' );
		}
		return new WP_REST_Response( Sample::read(), 200, array( 'Cache-Control' => 'no-store' ) );
	}
}
