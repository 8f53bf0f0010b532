<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Guest;

/**
 * A signed, expiring proof that a request comes from a trial guest of an administrator's screen.
 * It has a secret of its own, as it is checked before WordPress has loaded wp_salt().
 */
final class Ticket {
	public const HEADER = 'HTTP_X_WEBMCP_GUEST';

	private const SECRET_OPTION = 'webmcp_lab_guest_secret';

	/**
	 * @param array<string, mixed> $config
	 * @return array<string, mixed>
	 */
	public static function add_to_config( array $config ): array {
		$config['guest'] = array(
			'ticket'         => self::issue( time() + DAY_IN_SECONDS ),
			'behindPassword' => wp_is_site_protected_by_basic_auth( 'front' ),
		);
		return $config;
	}

	public static function issue( int $expiry, string $purpose = '' ): string {
		add_option( self::SECRET_OPTION, wp_generate_password( 64, false ), '', false );
		return self::sign( $expiry, $purpose );
	}

	/** The command's guests have cookies of their own, and need only the lab's tools. */
	public static function issue_for_check(): string {
		return self::issue( time() + DAY_IN_SECONDS, 'check' );
	}

	/** Whether this request carries a valid ticket. */
	public static function is_presented(): bool {
		return self::is_valid( sanitize_text_field( wp_unslash( $_SERVER[ self::HEADER ] ?? '' ) ) );
	}

	public static function is_valid( string $ticket, string $purpose = '' ): bool {
		$expiry = (int) explode( '.', $ticket )[0];
		return $expiry > time() && get_option( self::SECRET_OPTION )
			&& hash_equals( self::sign( $expiry, $purpose ), $ticket );
	}

	private static function sign( int $expiry, string $purpose ): string {
		return "$expiry." . hash_hmac( 'sha256', $expiry . $purpose, (string) get_option( self::SECRET_OPTION ) );
	}
}
