<?php
declare( strict_types=1 );

namespace WebMCPLab;

defined( 'ABSPATH' ) || exit;

add_action( 'template_redirect', array( Owner\Lab\Page::class, 'serve' ), 0 );
add_action( 'rest_api_init', array( Owner\Evals\Route::class, 'register' ) );
