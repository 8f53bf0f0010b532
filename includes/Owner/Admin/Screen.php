<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Admin;

use WebMCPLab\Base\Assets;
use WebMCPLab\Base\Settings;
use WebMCPLab\Owner\Activity\Tab;
use WebMCPLab\Owner\AdminUrl;

defined( 'ABSPATH' ) || exit;

/** Tools > WebMCP Lab: the plugin's one screen in wp-admin, with its tabs. */
final class Screen {
	public const ID = 'tools_page_' . AdminUrl::SLUG;

	public static function add_to_menu(): void {
		add_management_page(
			'WebMCP Lab',
			'WebMCP Lab',
			current_user_can( 'manage_options' ) ? 'manage_options' : 'manage_woocommerce',
			AdminUrl::SLUG,
			array( self::class, 'render' )
		);

	}

	public static function enqueue( string $screen ): void {
		if ( self::ID === $screen ) {
			$tab = self::current_tab();
			'activity' === $tab ? Tab::enqueue() : Bundle::enqueue( $tab );
			wp_enqueue_style( Assets::register_style( 'admin' ) );
		}
	}

	public static function render(): void {
		$current = self::current_tab();
		echo '<div class="wrap webmcp-lab-screen"><h1>WebMCP Lab</h1><hr class="wp-header-end">';
		echo '<nav class="nav-tab-wrapper" aria-label="WebMCP Lab">';
		foreach ( self::titles() as $tab => $title ) {
			printf(
				'<a href="%s" class="nav-tab %s" aria-current="%s">%s</a>',
				esc_url( AdminUrl::tab( $tab ) ),
				esc_attr( $tab === $current ? 'nav-tab-active' : '' ),
				esc_attr( $tab === $current ? 'page' : 'false' ),
				esc_html( $title )
			);
		}
		echo '</nav>';
		if ( 'activity' === $current ) {
			Tab::render();
		} elseif ( 'start' === $current ) {
			StartTab::render();
		} elseif ( 'settings' === $current ) {
			SettingsTab::render();
		} else {
			self::print_panel( $current );
		}
		echo '</div>';
	}

	/** The place for one of the panels of src-ts/entries/admin.tsx. */
	public static function print_panel( string $name ): void {
		printf( '<div data-webmcp-lab-panel="%s"></div>', esc_attr( $name ) );
	}

	/** @return array<string, string> By the value of `&tab=`. The first is the one that the screen opens on. */
	private static function titles(): array {
		$activity = array( 'activity' => __( 'Activity', 'webmcp-lab' ) );
		$others   = array(
			'start'    => __( 'Get started', 'webmcp-lab' ),
			'check'    => __( 'Shop check', 'webmcp-lab' ),
			'tasks'    => __( 'Tasks', 'webmcp-lab' ),
			'history'  => __( 'History', 'webmcp-lab' ),
			'settings' => __( 'Settings', 'webmcp-lab' ),
		);
		if ( ! current_user_can( 'manage_options' ) ) {
			return $activity;
		}
		return Settings::get()['storefront'] ? $activity + $others : array_slice( $others, 0, 1 ) + $activity + $others;
	}

	private static function current_tab(): string {
		// phpcs:ignore WordPress.Security.NonceVerification.Recommended -- It only picks a tab.
		$tab = sanitize_key( $_GET['tab'] ?? '' );
		return isset( self::titles()[ $tab ] ) ? $tab : (string) array_key_first( self::titles() );
	}
}
