<?php
declare( strict_types=1 );

namespace WebMCPLab;

defined( 'ABSPATH' ) || exit;

add_filter( 'members_is_hidden_protected_posts', array( Compat\Members::class, 'hides_from_queries' ) );
add_action( 'rest_api_init', array( Compat\TranslatePress::class, 'hook_if_translating' ) );
