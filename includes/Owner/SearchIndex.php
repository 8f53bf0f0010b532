<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner;

use WebMCPLab\Content\Posts;
use WebMCPLab\Index\Builder;
use WebMCPLab\Index\Table;
use WebMCPLab\Shop\Search;
use WP_CLI;

/** The ways to have the search index built: WP-Cron, a button in wp-admin, and WP-CLI. */
final class SearchIndex {
	public const ACTION = 'webmcp_lab_build_index';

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
		list( 'indexed' => $indexed, 'total' => $total ) = self::builder()->progress();
		$about = __( 'It is built in the background. Search works meanwhile, but more slowly.', 'webmcp-lab' );
		?>
		<h2 id="search-index"><?php esc_html_e( 'Search index', 'webmcp-lab' ); ?></h2>
		<form method="post" action="<?php echo esc_url( admin_url( 'admin-post.php' ) ); ?>">
			<p>
				<label>
					<progress value="<?php echo (float) ( $total ? $indexed / $total : 1 ); ?>"></progress>
					<?php echo esc_html( self::describe_progress() ); ?>
				</label>
			</p>
			<p class="description"><?php echo esc_html( $about ); ?></p>
			<input type="hidden" name="action" value="<?php echo esc_attr( self::ACTION ); ?>">
			<?php
			wp_nonce_field( self::ACTION, 'webmcp_lab_index_nonce' );
			submit_button( __( 'Update the index now', 'webmcp-lab' ), 'secondary', 'build-index' );
			?>
		</form>
		<?php
	}

	public static function handle_form(): void {
		if ( ! current_user_can( 'manage_options' ) ) {
			wp_die( esc_html__( 'Only an administrator can do this.', 'webmcp-lab' ), 403 );
		}
		check_admin_referer( self::ACTION, 'webmcp_lab_index_nonce' );
		self::sweep();
		wp_safe_redirect( AdminUrl::settings() . '#search-index' );
		exit;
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
