<?php
declare( strict_types=1 );

namespace WebMCPLab;

defined( 'ABSPATH' ) || exit;

add_action( 'init', array( Plugin::class, 'load_translations' ) );
add_action( 'before_woocommerce_init', array( Plugin::class, 'declare_compatibility' ) );
add_action( 'rest_api_init', array( Answers\Routes::class, 'register' ) );

foreach ( (array) glob( __DIR__ . '/hooks/*.php' ) as $webmcp_lab_hooks ) {
	require $webmcp_lab_hooks;
}
