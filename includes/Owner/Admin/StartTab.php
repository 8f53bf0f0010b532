<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Admin;

use WebMCPLab\Owner\AdminUrl;
use WebMCPLab\Owner\Demo\Installer;
use WebMCPLab\Owner\Lab\Page;
use WebMCPLab\Visitor\Access;

/** The first tab: the way to the lab's pages, and the demo shop. */
final class StartTab {
	/**
	 * @param array<string, string> $links
	 * @return array<string, string>
	 */
	public static function add_plugin_links( array $links ): array {
		return array(
			'lab'      => sprintf( '<a href="%s">%s</a>', esc_url( Page::url() ), esc_html__( 'Open the lab', 'webmcp-lab' ) ),
			'settings' => sprintf( '<a href="%s">%s</a>', esc_url( AdminUrl::settings() ), esc_html__( 'Settings', 'webmcp-lab' ) ),
			'demo'     => sprintf( '<a href="%s">%s</a>', esc_url( AdminUrl::tab( 'start' ) ), esc_html__( 'Demo shop', 'webmcp-lab' ) ),
		) + $links;
	}

	public static function change_demo(): void {
		if ( ! current_user_can( 'manage_options' ) ) {
			wp_die( esc_html__( 'Only administrators may change the demo shop.', 'webmcp-lab' ), '', 403 );
		}
		check_admin_referer( 'webmcp_lab_demo' );
		if ( isset( $_POST['remove'] ) ) {
			Installer::remove();
		} else {
			Installer::install();
		}
		wp_safe_redirect( AdminUrl::tab( 'start' ) );
		exit;
	}

	public static function render(): void {
		?>
		<div>
			<p><?php esc_html_e( 'The lab offers this site’s tools to a browser agent and records what it does with them. No tool sends a message, places an order or pays.', 'webmcp-lab' ); ?></p>
			<p>
				<a class="button button-primary" href="<?php echo esc_url( Page::url() ); ?>"><?php esc_html_e( 'Open the lab', 'webmcp-lab' ); ?></a>
				<a class="button" href="<?php echo esc_url( Page::url( 'shop' ) ); ?>"><?php esc_html_e( 'Shop page', 'webmcp-lab' ); ?></a>
				<a class="button" href="<?php echo esc_url( Page::url( 'navigation' ) ); ?>"><?php esc_html_e( 'Navigation page', 'webmcp-lab' ); ?></a>
				<a class="button" href="<?php echo esc_url( AdminUrl::settings() ); ?>"><?php esc_html_e( 'Settings', 'webmcp-lab' ); ?></a>
			</p>
			<?php self::render_demo(); ?>
		</div>
		<?php
	}

	private static function render_demo(): void {
		?>
		<h2><?php esc_html_e( 'Demo shop', 'webmcp-lab' ); ?></h2>
		<p><?php esc_html_e( 'The built-in tasks need a post, four pages and nine products. These are published, so visitors can see them. Removing the demo shop deletes only what it made.', 'webmcp-lab' ); ?></p>
		<p>
			<?php
			echo Access::has_woocommerce()
				? esc_html__( 'A shop with no products of its own is also set to New Taiwan dollars, with shipping in Taiwan. Any other shop keeps its currency and shipping.', 'webmcp-lab' )
				: esc_html__( 'WooCommerce is not active, so the products are left out.', 'webmcp-lab' );
			?>
		</p>
		<p><strong><?php echo Installer::is_installed() ? esc_html__( 'The demo shop is installed.', 'webmcp-lab' ) : esc_html__( 'The demo shop is not installed.', 'webmcp-lab' ); ?></strong></p>
		<form method="post" action="<?php echo esc_url( admin_url( 'admin-post.php' ) ); ?>">
			<input type="hidden" name="action" value="webmcp_lab_demo">
			<?php
			wp_nonce_field( 'webmcp_lab_demo' );
			submit_button( __( 'Install demo shop', 'webmcp-lab' ), 'secondary', 'install', false );
			if ( Installer::is_installed() ) {
				echo ' ';
				submit_button( __( 'Remove demo shop', 'webmcp-lab' ), 'secondary', 'remove', false );
			}
			?>
		</form>
		<?php
	}
}
