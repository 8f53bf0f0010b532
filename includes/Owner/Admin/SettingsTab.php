<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Admin;

use WebMCPLab\Base\Settings;
use WebMCPLab\Owner\AdminUrl;
use WebMCPLab\Owner\Health\Check;
use WebMCPLab\Owner\Health\FindingsView;
use WebMCPLab\Storefront\Token;

/** The Settings tab. WordPress's options.php checks the capability and the nonce of a save. */
final class SettingsTab {
	public const GROUP = 'webmcp-lab-settings';

	private const CHECK_ACTION = 'webmcp_lab_check';

	public static function register(): void {
		register_setting( self::GROUP, Settings::OPTION, array( 'sanitize_callback' => array( SettingsForm::class, 'sanitize' ) ) );
		add_settings_section( 'main', '', '__return_null', self::GROUP );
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
			add_settings_field( $id, esc_html( $title ), $render, self::GROUP, 'main', $has_one_control ? array( 'label_for' => "webmcp-lab-$id" ) : array() );
		}
	}

	public static function warn_of_token(): void {
		$token = current_user_can( 'manage_options' ) ? Token::saved() : null;
		if ( $token && '' !== $token->warning() && in_array( get_current_screen()->id ?? '', array( 'dashboard', 'plugins', Screen::ID ), true ) ) {
			wp_admin_notice( esc_html( 'WebMCP Lab: ' . $token->warning() . ' ' . Token::cure() ), array( 'type' => 'warning' ) );
		}
	}

	private static function is_check_asked(): bool {
		return isset( $_POST[ self::CHECK_ACTION ] ) && check_admin_referer( self::CHECK_ACTION, self::CHECK_ACTION );
	}

	public static function render(): void {
		?>
		<div class="webmcp-lab-settings">
			<?php settings_errors(); ?>
			<form method="post" action="options.php">
				<?php
				settings_fields( self::GROUP );
				do_settings_sections( self::GROUP );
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
