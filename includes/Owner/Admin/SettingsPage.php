<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Admin;

use WebMCPLab\Base\Assets;
use WebMCPLab\Base\Settings;
use WebMCPLab\Owner\AdminUrl;
use WebMCPLab\Owner\Health\Check;
use WebMCPLab\Owner\Health\FindingsView;
use WebMCPLab\Storefront\Token;

/** Settings > WebMCP Lab. WordPress's options.php checks the capability and the nonce of a save. */
final class SettingsPage {
	public const SLUG = AdminUrl::SETTINGS_SLUG;

	private const CHECK_ACTION = 'webmcp_lab_check';

	public static function add_to_menu(): void {
		$screen = add_options_page( __( 'WebMCP Lab settings', 'webmcp-lab' ), 'WebMCP Lab', 'manage_options', self::SLUG, array( self::class, 'render' ) );
		add_action(
			"load-$screen",
			static function (): void {
				self::is_check_asked();
			}
		);
		add_action( "admin_print_styles-$screen", static fn () => wp_enqueue_style( Assets::register_style( 'settings' ) ) );
	}

	public static function register(): void {
		register_setting( self::SLUG, Settings::OPTION, array( 'sanitize_callback' => array( SettingsForm::class, 'sanitize' ) ) );
		add_settings_section( 'main', '', '__return_null', self::SLUG );
		$fields = array(
			'storefront'         => array( __( 'Storefront mode', 'webmcp-lab' ), array( SettingsFields::class, 'storefront' ) ),
			'tools'              => array( __( 'Tools', 'webmcp-lab' ), array( SettingsFields::class, 'tools' ) ),
			'destinations'       => array( __( 'Destinations', 'webmcp-lab' ), array( DestinationsField::class, 'render' ) ),
			'contact_page'       => array( __( 'Contact form', 'webmcp-lab' ), array( SettingsFields::class, 'contact_page' ) ),
			'abilities'          => array( __( 'Abilities', 'webmcp-lab' ), array( SettingsFields::class, 'abilities' ) ),
			'lab_open'           => array( __( 'Lab access', 'webmcp-lab' ), array( SettingsFields::class, 'lab_open' ) ),
			'origin_trial_token' => array( __( 'Origin-trial token', 'webmcp-lab' ), array( SettingsFields::class, 'token' ) ),
		);
		foreach ( $fields as $id => list( $title, $render ) ) {
			$has_one_control = in_array( $id, array( 'contact_page', 'origin_trial_token' ), true );
			add_settings_field( $id, esc_html( $title ), $render, self::SLUG, 'main', $has_one_control ? array( 'label_for' => "webmcp-lab-$id" ) : array() );
		}
	}

	public static function warn_of_token(): void {
		$token = current_user_can( 'manage_options' ) ? Token::saved() : null;
		if ( $token && '' !== $token->warning() && in_array( get_current_screen()->id ?? '', array( 'dashboard', 'plugins', 'settings_page_' . self::SLUG ), true ) ) {
			wp_admin_notice( esc_html( 'WebMCP Lab: ' . $token->warning() . ' ' . Token::cure() ), array( 'type' => 'warning' ) );
		}
	}

	/** It also runs before any output, so that a forged request is refused with its own status. */
	public static function is_check_asked(): bool {
		return isset( $_POST[ self::CHECK_ACTION ] ) && check_admin_referer( self::CHECK_ACTION, self::CHECK_ACTION );
	}

	public static function render(): void {
		?>
		<div class="wrap webmcp-lab-settings">
			<h1><?php echo esc_html( get_admin_page_title() ); ?></h1>
			<form method="post" action="options.php">
				<?php
				settings_fields( self::SLUG );
				do_settings_sections( self::SLUG );
				submit_button();
				?>
			</form>
			<h2 id="check"><?php echo esc_html( FindingsView::title() ); ?></h2>
			<p><?php esc_html_e( 'The site visits itself as a guest, with the settings as last saved.', 'webmcp-lab' ); ?></p>
			<?php echo self::is_check_asked() ? wp_kses_post( FindingsView::html( Check::findings() ) ) : ''; ?>
			<form method="post" action="<?php echo esc_url( AdminUrl::settings() . '#check' ); ?>">
				<?php
				wp_nonce_field( self::CHECK_ACTION, self::CHECK_ACTION, false );
				submit_button( __( 'Check now', 'webmcp-lab' ), 'secondary', 'check-now', false );
				?>
			</form>
		</div>
		<?php
	}
}
