<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Guest;

/**
 * A signed, expiring proof that a request comes from a trial guest of an administrator's screen.
 * It has a secret of its own, as it is checked before WordPress has loaded wp_salt().
 */
final class Ticket {
	public const HEADER = 'HTTP_X_WEBMCP_GUEST';

	/** In the addresses of analytics and pixels, on this site or another. */
	public const ANALYTICS = 'analytics|matomo|piwik|plausible|pixel|statistic|tagmanager|googleads|doubleclick'
		. '|facebook|hotjar|clarity\.ms|tiktok|\bpys_|\b(stats|collect|track(ing)?|beacon|events?|hit)\b';

	private const SECRET_OPTION = 'webmcp_lab_guest_secret';

	/** @return array{ticket: string, behindPassword: bool, analytics: string} */
	public static function for_browser(): array {
		return array(
			// Anyone may check a local site, but only an administrator's guests see it before its launch.
			'ticket'         => self::issue(
				time() + DAY_IN_SECONDS,
				current_user_can( 'manage_options' ) ? '' : 'check'
			),
			'behindPassword' => wp_is_site_protected_by_basic_auth( 'front' ),
			'analytics'      => self::ANALYTICS,
		);
	}

	public static function issue( int $expiry, string $purpose = '' ): string {
		add_option( self::SECRET_OPTION, wp_generate_password( 64, false ), '', false );
		return self::sign( $expiry, $purpose );
	}

	/** Whether this request carries a valid ticket. */
	public static function is_presented(): bool {
		return self::is_for( '' ) || self::is_for( 'check' );
	}

	public static function is_for( string $purpose ): bool {
		$ticket = sanitize_text_field( wp_unslash( $_SERVER[ self::HEADER ] ?? '' ) );
		$expiry = (int) explode( '.', $ticket )[0];
		return $expiry > time() && get_option( self::SECRET_OPTION )
			&& hash_equals( self::sign( $expiry, $purpose ), $ticket );
	}

	private static function sign( int $expiry, string $purpose ): string {
		return "$expiry." . hash_hmac( 'sha256', $expiry . $purpose, (string) get_option( self::SECRET_OPTION ) );
	}
}
