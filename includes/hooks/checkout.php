<?php
declare( strict_types=1 );

namespace WebMCPLab;

defined( 'ABSPATH' ) || exit;

// phpcs:ignore WordPress.Security -- It only spares other requests the loading of a class.
if ( str_contains( $_SERVER['REQUEST_URI'] ?? '', 'webmcp-lab' ) ) {
	Shop\Checkout\TrialRequest::start();
}
add_filter( 'webmcp_lab_cart_reply', array( Shop\Checkout\Preview::class, 'extend_cart_reply' ) );
add_action( 'webmcp_lab_before_cart_write', array( Shop\Checkout\RateChooser::class, 'rewrite_request' ), 10, 2 );
add_filter( 'webmcp_lab_free_shipping_rule', array( Compat\RyTools::class, 'read_free_shipping' ), 10, 2 );
