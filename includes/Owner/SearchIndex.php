<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner;

use WebMCPLab\Content\Posts;
use WebMCPLab\Index\Builder;
use WebMCPLab\Index\Table;
use WebMCPLab\Owner\Admin\Screen;
use WebMCPLab\Shop\Search;
use WP_CLI;

/** The ways to have the search index built: WP-Cron, a button in wp-admin, and WP-CLI. */
final class SearchIndex {


	public static function builder(): Builder {
		return new Builder( new Posts\IndexSource(), new Search\IndexSource() );
	}

	public static function run_job(): void {
		self::builder()->run_job();
	}

	public static function sweep(): void {
		self::builder()->sweep();
	}

	public static function describe_progress(): string {
		list( 'indexed' => $indexed, 'total' => $total ) = self::builder()->progress();
		return sprintf(
			/* translators: 1: a number, 2: a number. */
			__( '%1$s of %2$s products, posts and pages are indexed.', 'webmcp-lab' ),
			number_format_i18n( $indexed ),
			number_format_i18n( $total )
		);
	}

	public static function print_section(): void {
		$note = __( 'It is built in the background. Search works meanwhile, but more slowly.', 'webmcp-lab' );
		printf( '<h2 id="search-index">%s</h2>', esc_html__( 'Search index', 'webmcp-lab' ) );
		Admin\Steps::say( self::describe_progress() . " $note" );
		Screen::print_panel( 'index' );
	}

	public static function update_now(): string {
		self::sweep();
		return self::describe_progress();
	}

	public static function register_command(): void {
		WP_CLI::add_command( 'webmcp-lab index', array( self::class, 'run_command' ) );
	}

	/** Builds the search index, or checks every row of it against the posts. It can be stopped and run again. */
	public static function run_command(): void {
		$builder = self::builder();
		$builder->sweep();
		while ( ! $builder->work( 10 ) ) {
			WP_CLI::log( self::describe_progress() );
		}
		if ( ! Table::state() ) {
			WP_CLI::error( __( 'The database did not let the index be created.', 'webmcp-lab' ) );
		}
		WP_CLI::success( self::describe_progress() );
	}
}
