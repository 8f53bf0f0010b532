<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Health;

use WebMCPLab\Base\Assets;
use WebMCPLab\Visitor\WooInternals;

/** What the plugin needs of PHP and of WooCommerce, and how the owner hears that it is missing. */
final class Requirements {
	public static function extensions(): ?Finding {
		// WordPress stands in for two of mbstring's functions only.
		$missing = function_exists( 'mb_convert_kana' ) ? 'dom' : 'mbstring';
		return 'dom' === $missing && extension_loaded( 'dom' ) ? null : new Finding(
			$missing,
			Finding::CRITICAL,
			/* translators: %s: the name of a PHP extension. */
			sprintf( __( 'PHP lacks its %s extension, so the plugin offers no tools.', 'webmcp-lab' ), $missing ),
			/* translators: %s: the name of a PHP extension. */
			sprintf( __( 'Ask your host to turn %s on.', 'webmcp-lab' ), $missing )
		);
	}

	public static function woocommerce(): ?Finding {
		$missing = WooInternals::missing();
		return ! $missing ? null : new Finding(
			'woocommerce',
			Finding::CRITICAL,
			sprintf(
				/* translators: %s: the name of a PHP method. */
				__(
					'This version of WooCommerce lacks %s, so the cart tools are withdrawn. The shop itself is not affected.',
					'webmcp-lab'
				),
				$missing[0]
			),
			__( 'Look for an update of WebMCP Lab.', 'webmcp-lab' )
		);
	}

	public static function show_notice(): void {
		if ( current_user_can( 'activate_plugins' ) && ! Assets::is_built() ) {
			wp_admin_notice( esc_html( Assets::not_built_message() ), array( 'type' => 'error' ) );
		}
		$is_due  = current_user_can( 'manage_options' )
			&& preg_match( '/^(dashboard|plugins|tools_page_webmcp-lab)$/', get_current_screen()->id ?? '' );
		$finding = $is_due ? self::extensions() ?? self::woocommerce() : null;
		if ( $finding ) {
			wp_admin_notice( esc_html( "WebMCP Lab: $finding->message $finding->advice" ), array( 'type' => 'error' ) );
		}
	}
}
