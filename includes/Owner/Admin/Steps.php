<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Admin;

use WebMCPLab\Base\Settings;
use WebMCPLab\Owner\Activity\Markup;
use WebMCPLab\Owner\AdminUrl;
use WebMCPLab\Owner\Audit\Plugins;
use WebMCPLab\Owner\Health\Finding;
use WebMCPLab\Owner\Health\LastVisit;
use WebMCPLab\Owner\History\Store;
use WebMCPLab\Storefront\Token;

/** The steps from activation to a first graded run. */
final class Steps {
	private const ACTION = 'webmcp_lab_start';

	public static function handle_form(): void {
		if ( ! current_user_can( 'manage_options' ) ) {
			wp_die( esc_html__( 'Only an administrator can do this.', 'webmcp-lab' ), 403 );
		}
		check_admin_referer( self::ACTION );
		// phpcs:ignore WordPress.Security.ValidatedSanitizedInput -- SettingsForm does, as the option is saved.
		$token = wp_unslash( $_POST[ Settings::OPTION ]['origin_trial_token'] ?? null );
		Settings::change( null === $token ? array( 'storefront' => true ) : array( 'origin_trial_token' => $token ) );
		set_transient( 'settings_errors', get_settings_errors(), 30 );
		wp_safe_redirect( AdminUrl::tab( 'start' ) . '&settings-updated=true' );
		exit;
	}

	public static function render(): void {
		$is_on     = Settings::get()['storefront'];
		$has_token = array_filter( Token::saved(), static fn ( Token $token ): bool => '' === $token->fault() );
		settings_errors();

		self::open_step( 1, __( 'Turn the tools on', 'webmcp-lab' ), $is_on );
		self::say(
			__(
				'A shopper’s browser agent can then search your site, fill the cart and preview the checkout. No tool sends a message, places an order or pays.',
				'webmcp-lab'
			)
		);
		if ( $is_on ) {
			self::link( AdminUrl::tab( 'settings' ), __( 'Choose which tools are offered', 'webmcp-lab' ) );
		} else {
			self::form( '__return_null', __( 'Turn the tools on', 'webmcp-lab' ) );
		}

		self::open_step( 2, __( 'Add a token for Chrome', 'webmcp-lab' ), (bool) $has_token );
		printf(
			'<p>%s <a href="https://developer.chrome.com/origintrials/">developer.chrome.com/origintrials</a></p>',
			esc_html(
				sprintf(
					/* translators: %s: the site's address. */
					__(
						'Chrome offers WebMCP only on sites that have joined its trial, which is free. Register %s for “WebMCP”, and paste the token here. The later steps work without it.',
						'webmcp-lab'
					),
					home_url()
				)
			)
		);
		self::form( array( self::class, 'print_token_field' ), __( 'Save the token', 'webmcp-lab' ) );

		self::open_step(
			3,
			__( 'Can agents see my tools?', 'webmcp-lab' ),
			Finding::GOOD === LastVisit::verdict()['status']
		);
		Screen::print_panel( 'visibility' );

		self::open_step( 4, __( 'Check your shop', 'webmcp-lab' ), array() === Plugins::changed_since_check() );
		self::say(
			__( 'See that the tools give the prices that your pages show and your cart charges.', 'webmcp-lab' )
		);
		self::link( AdminUrl::tab( 'check' ), __( 'Check my shop', 'webmcp-lab' ), 'button' );

		self::open_step( 5, __( 'Run the tasks', 'webmcp-lab' ), ( new Store() )->count( 'run' ) > 0 );
		self::say( __( 'Have an agent shop on your site, and see how it is graded.', 'webmcp-lab' ) );
		self::link( AdminUrl::tab( 'tasks' ), __( 'Choose tasks to run', 'webmcp-lab' ), 'button' );
		echo '</section>';
		SettingsForm::forget_refused();
	}

	public static function print_token_field(): void {
		printf(
			'<label for="webmcp-lab-origin_trial_token">%s</label>',
			esc_html__( 'Origin-trial token', 'webmcp-lab' )
		);
		SettingsFields::origin_trial_token();
	}

	/** Also closes the step before. */
	private static function open_step( int $number, string $title, bool $is_done ): void {
		if ( $number > 1 ) {
			echo '</section>';
		}
		printf( '<section class="webmcp-lab-panel"><h2>%d. %s ', (int) $number, esc_html( $title ) );
		if ( $is_done ) {
			printf( '<small data-status="agrees">%s</small>', esc_html__( 'Done', 'webmcp-lab' ) );
		}
		echo '</h2>';
	}

	public static function say( string $text ): void {
		printf( '<p>%s</p>', esc_html( $text ) );
	}

	public static function link( string $url, string $label, string $style = '' ): void {
		echo '<p>' . wp_kses_post( Markup::link( $url, $label, $style ) ) . '</p>';
	}

	private static function form( callable $print_fields, string $button ): void {
		printf(
			'<form method="post" action="%s">',
			esc_url( wp_nonce_url( admin_url( 'admin-post.php?action=' . self::ACTION ), self::ACTION ) )
		);
		$print_fields();
		printf( '<p><button class="button button-primary">%s</button></p></form>', esc_html( $button ) );
	}
}
