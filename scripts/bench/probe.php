<?php
/**
 * Plugin Name: Benchmark probe
 * Description: Reports what a request cost, and leaves WebMCP Lab out of a request that asks for that.
 */

declare( strict_types=1 );

if ( isset( $_SERVER['HTTP_X_WITHOUT_PLUGIN'] ) ) {
	add_filter(
		'option_active_plugins',
		static fn ( array $plugins ): array => array_diff( $plugins, array( 'webmcp-lab/webmcp-lab.php' ) )
	);
}

header_register_callback( static fn () => header( 'X-Peak-Memory: ' . memory_get_peak_usage() ) );

if ( isset( $_SERVER['HTTP_X_PAGE_COST'] ) ) {
	add_action(
		'shutdown',
		static function (): void {
			printf( '<!-- memory %d -->', (int) memory_get_peak_usage() );
			printf( '<!-- cost %.3F %d -->', (float) timer_float() * 1000, (int) get_num_queries() );
		},
		PHP_INT_MAX
	);
}

if ( isset( $_SERVER['HTTP_X_SLOW_PAGE'] ) ) {
	add_action( 'wp_footer', static fn () => sleep( 2 ) );
}

add_action( 'admin_menu', static fn () => add_management_page( 'Empty', 'Empty', 'read', 'empty', '__return_null' ) );

// So that the definitions are measured with every tool turned on.
add_filter(
	'option_webmcp_lab_settings',
	static fn ( array $settings ): array => array(
		'share_orders' => true,
		'activity'     => ! isset( $_SERVER['HTTP_X_WITHOUT_ACTIVITY'] ),
	) + $settings
);
