<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Admin;

use WebMCPLab\Base\Settings;
use WebMCPLab\Owner\Audit\PageOnly;
use WebMCPLab\Owner\SearchIndex;
use WebMCPLab\Storefront\Token;
use WebMCPLab\Visitor\Access;

/** The Settings tab. WordPress's options.php checks the capability and the nonce of a save. */
final class SettingsTab {
	public const GROUP = 'webmcp-lab-settings';

	private const WITH_ONE_CONTROL = array(
		'shop_notes',
		'contact_page',
		'synonyms',
		'origin_trial_token',
		'edge_token',
	);

	public static function register(): void {
		register_setting(
			self::GROUP,
			Settings::OPTION,
			array( 'sanitize_callback' => array( SettingsForm::class, 'sanitize' ) )
		);
		register_setting(
			self::GROUP,
			PageOnly::OPTION,
			array( 'sanitize_callback' => array( RulesFields::class, 'sanitize_page_only' ) )
		);
		add_settings_section( 'main', '', '__return_null', self::GROUP );
		$titles = array(
			'storefront'         => __( 'Storefront mode', 'webmcp-lab' ),
			'tools'              => __( 'Tools', 'webmcp-lab' ),
			'page_only'          => __( 'Left to their pages', 'webmcp-lab' ),
			'shop_notes'         => __( 'Notes for agents', 'webmcp-lab' ),
			'activity'           => __( 'Activity', 'webmcp-lab' ),
			'destinations'       => __( 'Destinations', 'webmcp-lab' ),
			'contact_page'       => __( 'Contact form', 'webmcp-lab' ),
			'synonyms'           => __( 'Synonyms', 'webmcp-lab' ),
			'abilities'          => __( 'Abilities', 'webmcp-lab' ),
			'lab_open'           => __( 'Lab access', 'webmcp-lab' ),
			'origin_trial_token' => __( 'Origin-trial token', 'webmcp-lab' ),
			'edge_token'         => __( 'Token for Edge', 'webmcp-lab' ),
		);
		if ( ! Access::has_woocommerce() ) {
			unset( $titles['page_only'] );
		}
		foreach ( $titles as $id => $title ) {
			$is_rule = 'page_only' === $id || 'shop_notes' === $id;
			$render  = $is_rule ? array( RulesFields::class, $id ) : array( SettingsFields::class, $id );
			$label   = in_array(
				$id,
				self::WITH_ONE_CONTROL,
				true
			) ? array( 'label_for' => "webmcp-lab-$id" ) : array();
			add_settings_field( $id, esc_html( $title ), $render, self::GROUP, 'main', $label );
		}
	}

	public static function warn_of_tokens(): void {
		$is_due = current_user_can( 'manage_options' )
			&& in_array( get_current_screen()->id ?? '', array( 'dashboard', 'plugins', Screen::ID ), true );
		foreach ( $is_due ? Token::saved() : array() as $token ) {
			if ( '' !== $token->warning() ) {
				wp_admin_notice(
					esc_html( 'WebMCP Lab: ' . $token->warning() . ' ' . Token::advice() ),
					array( 'type' => 'warning' )
				);
			}
		}
	}

	public static function render(): void {
		echo '<div class="webmcp-lab-settings">';
		settings_errors();
		echo '<form method="post" action="options.php">';
		settings_fields( self::GROUP );
		SettingsFields::hidden( '[drawn]', (string) wp_json_encode( SettingsForm::shown(), JSON_HEX_AMP ) );
		do_settings_sections( self::GROUP );
		submit_button();
		printf( '</form><h2 id="check">%s</h2>', esc_html__( 'Can agents see my tools?', 'webmcp-lab' ) );
		Screen::print_panel( 'visibility' );
		SearchIndex::print_section();
		echo '</div>';
		SettingsForm::forget_refused();
	}
}
