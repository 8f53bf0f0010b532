<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Admin;

use WebMCPLab\Owner\AdminUrl;
use WebMCPLab\Owner\Lab\Page;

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
			<?php DemoSection::render(); ?>
		</div>
		<?php
	}
}
