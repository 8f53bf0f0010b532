<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Admin;

use WebMCPLab\Base\Settings;
use WebMCPLab\Owner\AdminUrl;
use WebMCPLab\Owner\Lab\Page;

/** The first tab: the steps to a live shop, then the way to the lab's pages, and the demo shop. */
final class StartTab {
	/**
	 * @param array<string, string> $links
	 * @return array<string, string>
	 */
	public static function add_plugin_links( array $links ): array {
		return array(
			'start'    => sprintf(
				'<a href="%s">%s</a>',
				esc_url( AdminUrl::tab( 'start' ) ),
				esc_html__( 'Get started', 'webmcp-lab' )
			),
			'lab'      => sprintf(
				'<a href="%s">%s</a>',
				esc_url( Page::url() ),
				esc_html__( 'Open the lab', 'webmcp-lab' )
			),
			'settings' => sprintf(
				'<a href="%s">%s</a>',
				esc_url( AdminUrl::settings() ),
				esc_html__( 'Settings', 'webmcp-lab' )
			),
			'demo'     => sprintf(
				'<a href="%s">%s</a>',
				esc_url( AdminUrl::tab( 'start' ) ),
				esc_html__( 'Demo shop', 'webmcp-lab' )
			),
		) + $links;
	}

	public static function note_activation(): void {
		set_transient( 'webmcp_lab_activated', 1, HOUR_IN_SECONDS );
	}

	public static function show_welcome(): void {
		if (
			'plugins' === ( get_current_screen()->id ?? '' )
			&& current_user_can( 'manage_options' )
			&& delete_transient( 'webmcp_lab_activated' )
			&& ! Settings::get()['storefront']
		) {
			$link = sprintf(
				'<a href="%s">%s</a>',
				esc_url( AdminUrl::tab( 'start' ) ),
				esc_html__( 'Set it up in five steps', 'webmcp-lab' )
			);
			wp_admin_notice(
				esc_html__( 'WebMCP Lab offers no tools until you turn them on.', 'webmcp-lab' ) . " $link",
				array( 'type' => 'info' )
			);
		}
	}

	public static function render(): void {
		Steps::render();
		$about = __(
			'The lab offers this site’s tools to a browser agent and records what it does with them. No tool sends a message, places an order or pays.',
			'webmcp-lab'
		);
		$links = array(
			Page::url()               => __( 'Open the lab', 'webmcp-lab' ),
			Page::url( 'shop' )       => __( 'Shop page', 'webmcp-lab' ),
			Page::url( 'navigation' ) => __( 'Navigation page', 'webmcp-lab' ),
			AdminUrl::settings()      => __( 'Settings', 'webmcp-lab' ),
		);
		?>
		<div class="webmcp-lab-panel">
			<h2><?php esc_html_e( 'Try your own browser agent', 'webmcp-lab' ); ?></h2>
			<p><?php echo esc_html( $about ); ?></p>
			<p>
				<?php foreach ( $links as $url => $label ) : ?>
					<a class="button" href="<?php echo esc_url( $url ); ?>"><?php echo esc_html( $label ); ?></a>
				<?php endforeach; ?>
			</p>
		</div>
		<?php
		DemoSection::render();
	}
}
