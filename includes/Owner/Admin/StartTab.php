<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Admin;

use WebMCPLab\Base\Settings;
use WebMCPLab\Owner\Activity\Markup;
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
			'start'    => Markup::link( AdminUrl::tab( 'start' ), __( 'Get started', 'webmcp-lab' ) ),
			'lab'      => Markup::link( Page::url(), __( 'Open the lab', 'webmcp-lab' ) ),
			'settings' => Markup::link( AdminUrl::tab( 'settings' ), __( 'Settings', 'webmcp-lab' ) ),
			'demo'     => Markup::link( AdminUrl::tab( 'start' ), __( 'Demo shop', 'webmcp-lab' ) ),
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
			$link = Markup::link( AdminUrl::tab( 'start' ), __( 'Set it up in five steps', 'webmcp-lab' ) );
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
			Page::url()                 => __( 'Open the lab', 'webmcp-lab' ),
			Page::url( 'shop' )         => __( 'Shop page', 'webmcp-lab' ),
			Page::url( 'navigation' )   => __( 'Navigation page', 'webmcp-lab' ),
			AdminUrl::tab( 'settings' ) => __( 'Settings', 'webmcp-lab' ),
		);
		$links = array_map(
			static fn ( $url, $label ) => Markup::link( $url, $label, 'button' ),
			array_keys( $links ),
			$links
		);
		$title = __( 'Try your own browser agent', 'webmcp-lab' );
		echo wp_kses_post( Markup::section( $title, Markup::say( $about ), '<p>' . implode( ' ', $links ) . '</p>' ) );
		DemoSection::render();
	}
}
