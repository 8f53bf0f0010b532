<?php
declare( strict_types=1 );

namespace WebMCPLab;

defined( 'ABSPATH' ) || exit;

( static function ( Visitor\SessionGuard $guard ): void {
	add_filter( 'woocommerce_session_handler', array( $guard, 'lock_before_loading' ) );
	add_action( 'woocommerce_load_cart_from_session', array( $guard, 'note_loaded_session' ) );
	if ( Visitor\SessionGuard::is_tool_request() ) {
		add_filter( 'rest_dispatch_request', array( new Shop\Cart\Gateway( $guard ), 'dispatch' ), 10, 4 );
	}
} )( new Visitor\SessionGuard() );
