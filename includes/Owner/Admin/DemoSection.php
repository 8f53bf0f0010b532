<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Admin;

use WebMCPLab\Owner\AdminUrl;
use WebMCPLab\Owner\Demo\Installation;
use WebMCPLab\Owner\Demo\Installer;
use WebMCPLab\Owner\Demo\OwnContent;
use WebMCPLab\Owner\Demo\Removal;
use WebMCPLab\Visitor\Access;

/** The start tab's part on the demo shop. Each button stands under the list of what it will change. */
final class DemoSection {
	private const ACTION = 'webmcp_lab_demo';

	public static function url(): string {
		return AdminUrl::tab( 'start' ) . '#demo';
	}

	public static function handle_form(): void {
		if ( ! current_user_can( 'manage_options' ) ) {
			wp_die( esc_html__( 'Only administrators may change the demo shop.', 'webmcp-lab' ), '', 403 );
		}
		check_admin_referer( self::ACTION );
		try {
			if ( isset( $_POST['remove'] ) ) {
				Installer::remove( isset( $_POST['restore_settings'] ) );
			} else {
				Installer::install();
			}
		} catch ( \RuntimeException $error ) {
			wp_die( esc_html( $error->getMessage() ), '', array( 'back_link' => true ) );
		}
		wp_safe_redirect( self::url() );
		exit;
	}

	public static function render(): void {
		$is_installed = Installer::is_installed();
		$state        = $is_installed
			? __( 'The demo shop is installed.', 'webmcp-lab' )
			: __( 'The demo shop is not installed.', 'webmcp-lab' );
		printf(
			'<form method="post" action="%s" id="demo" class="webmcp-lab-panel"><h2>%s</h2><p><strong>%s</strong> %s</p>',
			esc_url( admin_url( 'admin-post.php?action=' . self::ACTION ) ),
			esc_html__( 'Demo shop', 'webmcp-lab' ),
			esc_html( $state ),
			esc_html__(
				'It gives the built-in tasks something to work on, and is meant for a test site.',
				'webmcp-lab'
			)
		);
		wp_nonce_field( self::ACTION );
		if ( $is_installed ) {
			self::render_removal();
		}
		if ( OwnContent::has_goods() ) {
			Steps::say( __( 'Your shop has its own goods, so you need no demo.', 'webmcp-lab' ) );
			Steps::link( AdminUrl::tab( 'tasks' ), __( 'Run tasks made from your own products', 'webmcp-lab' ) );
		}
		self::render_installation();
		echo '</form>';
	}

	private static function render_installation(): void {
		if ( '' !== Installer::obstacle() ) {
			Steps::say( Installer::obstacle() );
			return;
		}
		$changes = ( new Installation() )->changes();
		self::render_list(
			__( 'Installing makes these changes', 'webmcp-lab' ),
			$changes ? $changes : array( __( 'None: nothing of the demo is missing.', 'webmcp-lab' ) )
		);
		if ( ! Access::has_woocommerce() ) {
			Steps::say( __( 'WooCommerce is not active, so the products are left out.', 'webmcp-lab' ) );
		}
		submit_button( __( 'Install demo shop', 'webmcp-lab' ), 'secondary', 'install', false );
	}

	private static function render_removal(): void {
		// phpcs:ignore WordPress.Security.NonceVerification -- It only shows a list.
		if ( ! isset( $_GET['removal'] ) && OwnContent::is_large() ) {
			Steps::link(
				add_query_arg( 'removal', 1, self::url() ),
				__( 'See what removing it would change', 'webmcp-lab' )
			);
			return;
		}
		$removal = new Removal();
		self::render_list(
			__( 'Removing it, or deleting the plugin, makes these changes', 'webmcp-lab' ),
			$removal->changes()
		);
		self::render_list( __( 'What you have made your own stays', 'webmcp-lab' ), $removal->kept );
		if ( $removal->keeps_settings ) {
			printf(
				'<p><label><input type="checkbox" name="restore_settings"> %s</label></p>',
				esc_html__(
					'Put those settings back all the same. My prices keep their numbers in the earlier currency.',
					'webmcp-lab'
				)
			);
		}
		submit_button( __( 'Remove demo shop', 'webmcp-lab' ), 'secondary', 'remove', false );
	}

	/** @param string[] $sentences */
	private static function render_list( string $heading, array $sentences ): void {
		if ( $sentences ) {
			printf( '<h3>%s</h3><ul class="ul-disc">', esc_html( $heading ) );
			foreach ( $sentences as $sentence ) {
				printf( '<li>%s</li>', esc_html( $sentence ) );
			}
			echo '</ul>';
		}
	}
}
