<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Admin;

use WebMCPLab\Base\Settings;
use WebMCPLab\Base\Text\SynonymList;
use WebMCPLab\Base\Tools;
use WebMCPLab\Content\Contact\Finder;
use WebMCPLab\Storefront\Abilities\Offered;
use WebMCPLab\Storefront\Token;

/** The controls of the settings page. */
final class SettingsFields {
	public static function storefront(): void {
		self::checkbox(
			'[storefront]',
			'1',
			Settings::get()['storefront'],
			__( 'Offer the tools on every public page', 'webmcp-lab' )
		);
		self::describe( __( 'No tool sends a message, places an order or pays.', 'webmcp-lab' ) );
	}

	public static function lab_open(): void {
		self::checkbox( '[lab_open]', '1', Settings::get()['lab_open'], __( 'Let guests open the lab', 'webmcp-lab' ) );
		self::describe(
			__( 'Administrators always can, and so can anyone on a local or development site.', 'webmcp-lab' )
		);
	}

	public static function activity(): void {
		$labels = array(
			'activity'    => __( 'Count agents’ calls, their orders and the searches that find nothing', 'webmcp-lab' ),
			'timelines'   => __(
				'Keep recent visits call by call, with shoppers’ search words, for 14 days',
				'webmcp-lab'
			),
			'weekly_mail' => __( 'E-mail me the week’s figures', 'webmcp-lab' ),
			'alert_mail'  => __(
				'E-mail me when a shopper is charged more than was quoted, or calls begin to fail',
				'webmcp-lab'
			),
		);
		self::open_fieldset( __( 'Activity', 'webmcp-lab' ), '' );
		// A box that is not ticked sends nothing, and counting is on by default.
		self::hidden( '[activity]', '0' );
		foreach ( $labels as $name => $label ) {
			self::checkbox( "[$name]", '1', Settings::get()[ $name ], $label );
			echo '<br>';
		}
		echo '</fieldset>';
		self::describe(
			sprintf(
				/* translators: %s: an e-mail address. */
				__( 'No IP address or account is kept. E-mails go to %s.', 'webmcp-lab' ),
				get_option( 'admin_email' )
			)
		);
	}

	public static function tools(): void {
		self::open_fieldset( __( 'Tools', 'webmcp-lab' ) );
		$off = Settings::get()['disabled_tools'];
		foreach ( Tools::titles() as $name => $label ) {
			if ( 'get_orders' === $name ) {
				// It reads personal data, so it alone is off until the owner ticks it.
				self::checkbox( '[share_orders]', '1', Settings::get()['share_orders'], $label, $name );
				continue;
			}
			// A ticked box overwrites this with nothing, so only the unticked are stored, and a new tool starts on.
			self::hidden( "[disabled_tools][$name]", $name );
			self::checkbox( "[disabled_tools][$name]", '', ! in_array( $name, $off, true ), $label, $name );
		}
		echo '</fieldset>';
		self::describe(
			__(
				'These switches apply to public pages. Without “Add to cart”, no tool adds anything. The lab always has its own tools.',
				'webmcp-lab'
			)
		);
	}

	public static function abilities(): void {
		$allowed = Settings::get()['abilities'];
		// One whose plugin is off for now keeps its place on the list.
		$labels = array_fill_keys( $allowed, __( 'Not registered now', 'webmcp-lab' ) );
		foreach ( wp_get_abilities() as $name => $ability ) {
			$labels[ $name ] = Offered::is_read_only( $ability )
				? $ability->get_label()
				/* translators: %s: the name of an ability. */
				: sprintf( __( '%s (asks the visitor first)', 'webmcp-lab' ), $ability->get_label() );
		}
		/* translators: 1: how many are ticked, 2: how many there are. */
		$summary = sprintf( __( '%1$d of %2$d offered as tools', 'webmcp-lab' ), count( $allowed ), count( $labels ) );
		printf( '<details><summary>%s</summary>', esc_html( $summary ) );
		self::open_fieldset( __( 'Abilities', 'webmcp-lab' ) );
		$tools = Offered::tool_names();
		foreach ( $labels as $name => $label ) {
			$code = isset( $tools[ $name ] ) ? "$name → $tools[$name]" : $name;
			self::checkbox( '[abilities][]', $name, in_array( $name, $allowed, true ), $label, $code );
		}
		echo '</fieldset></details>';
		self::describe(
			__(
				'An ability runs with the rights of whoever is visiting, administrators included. Tick only what a visitor’s agent should be able to do.',
				'webmcp-lab'
			)
		);
	}

	public static function destinations(): void {
		DestinationsField::render();
	}

	public static function contact_page(): void {
		wp_dropdown_pages(
			array(
				'name'              => esc_attr( Settings::OPTION . '[contact_page]' ),
				'id'                => 'webmcp-lab-contact_page',
				'selected'          => absint( Settings::get()['contact_page'] ),
				'show_option_none'  => esc_html__( 'Find it automatically', 'webmcp-lab' ),
				'option_none_value' => '0',
			)
		);
		$url = Finder::form_url();
		self::describe(
			'' === $url
				? __( 'No contact form was found here. If a page has one, choose it.', 'webmcp-lab' )
				/* translators: %s: an address. */
				: sprintf( __( 'Drafts go to the form at %s', 'webmcp-lab' ), $url )
		);
	}

	public static function origin_trial_token(): void {
		self::token(
			'origin_trial_token',
			__(
				'Without a token from developer.chrome.com/origintrials, only browsers with the WebMCP flag see the tools.',
				'webmcp-lab'
			)
		);
	}

	public static function edge_token(): void {
		self::token( 'edge_token', __( 'Edge takes only a token from Microsoft’s own origin trials.', 'webmcp-lab' ) );
	}

	public static function synonyms(): void {
		self::textarea( 'synonyms', SynonymList::typed() );
		self::describe(
			__( 'Words that mean the same, one group a line, with commas between them: oolong, 烏龍', 'webmcp-lab' )
		);
	}

	/** @param value-of<Token::SETTINGS> $name */
	private static function token( string $name, string $help ): void {
		$token = Token::saved()[ $name ] ?? null;
		self::textarea( $name, SettingsForm::refused()[ $name ] ?? Settings::get()[ $name ] );
		self::describe(
			$token
				/* translators: 1: an origin, 2: a date. */
				? sprintf( __( 'Origin: %1$s. Expiry: %2$s.', 'webmcp-lab' ), $token->origin, $token->expiry_date() )
				: $help
		);
	}

	private static function textarea( string $name, string $text ): void {
		printf(
			'<textarea class="large-text code" rows="3" id="%s" name="%s" spellcheck="false">%s</textarea>',
			esc_attr( "webmcp-lab-$name" ),
			esc_attr( Settings::OPTION . "[$name]" ),
			esc_textarea( $text )
		);
	}

	public static function describe( string $text ): void {
		printf( '<p class="description">%s</p>', esc_html( $text ) );
	}

	public static function hidden( string $path, string $value ): void {
		printf(
			'<input type="hidden" name="%s" value="%s">',
			esc_attr( Settings::OPTION . $path ),
			esc_attr( $value )
		);
	}

	private static function open_fieldset( string $legend, string $look = 'webmcp-lab-columns' ): void {
		$html = '<fieldset class="%s"><legend class="screen-reader-text">%s</legend>';
		echo wp_kses_post( sprintf( $html, esc_attr( $look ), esc_html( $legend ) ) );
	}

	private static function checkbox(
		string $path,
		string $value,
		bool $checked,
		string $label,
		string $code = ''
	): void {
		printf(
			'<label><input type="checkbox" name="%s" value="%s" %s> %s %s</label>',
			esc_attr( Settings::OPTION . $path ),
			esc_attr( $value ),
			checked( $checked, true, false ),
			esc_html( $label ),
			'' === $code ? '' : '<code>' . esc_html( $code ) . '</code>'
		);
	}
}
