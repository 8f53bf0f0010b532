<?php
declare( strict_types=1 );

namespace WebMCPLab;

defined( 'ABSPATH' ) || exit;

add_filter( 'rest_dispatch_request', array( Shop\Cart\Gateway::class, 'dispatch' ), 10, 4 );
add_filter( 'woocommerce_session_handler', array( Visitor\Session::class, 'lock_before_loading' ) );
add_action( 'woocommerce_load_cart_from_session', array( Visitor\Session::class, 'note_stored_lines' ) );
