<?php
declare( strict_types=1 );

namespace WebMCPLab;

defined( 'ABSPATH' ) || exit;

( new Index\Changes() )->listen();
register_activation_hook( PLUGIN_FILE, array( Index\Builder::class, 'start_over' ) );
register_deactivation_hook( PLUGIN_FILE, array( Index\Builder::class, 'unschedule' ) );
add_action( 'admin_init', array( Index\Builder::class, 'schedule_if_unbuilt' ) );
add_filter( 'wpmu_drop_tables', array( Index\Table::class, 'add_to_site_tables' ) );
add_action( 'webmcp_lab_index', array( Owner\SearchIndex::class, 'run_job' ) );
add_action( 'webmcp_lab_sweep_index', array( Owner\SearchIndex::class, 'sweep' ) );
add_action( 'admin_post_webmcp_lab_build_index', array( Owner\SearchIndex::class, 'handle_form' ) );
add_action( 'cli_init', array( Owner\SearchIndex::class, 'register_command' ) );
