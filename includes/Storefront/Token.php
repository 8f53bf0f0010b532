<?php
declare( strict_types=1 );

namespace WebMCPLab\Storefront;

use WebMCPLab\Base\Settings;

/**
 * An origin-trial token, which turns WebMCP on for visitors who have set no flag. Only the browser can check its
 * signature.
 */
final class Token {
	public const WARNING_DAYS = 30;

	/** A version byte, a signature of 64 bytes and a length of 4 come before the JSON. */
	private const HEADER_BYTES = 69;

	/** Each browser takes only tokens that its own maker has signed. */
	public const SETTINGS = array( 'origin_trial_token', 'edge_token' );

	public string $text = '';
	public string $origin;
	public string $feature;
	public int $expiry;
	private bool $covers_subdomains;
	private bool $is_third_party;

	/** @param array<mixed> $payload */
	private function __construct( string $text, array $payload ) {
		$this->text              = trim( $text );
		$this->is_third_party    = ! empty( $payload['isThirdParty'] );
		$this->origin            = Settings::text( $payload['origin'] );
		$this->feature           = Settings::text( $payload['feature'] );
		$this->expiry            = (int) Settings::text( $payload['expiry'] );
		$this->covers_subdomains = ! empty( $payload['isSubdomain'] );
	}

	/** The token in whatever was pasted: a meta tag, a header line, or text that an editor wrapped. */
	public static function extract( string $pasted ): string {
		$text = (string) preg_replace(
			'/^.*(content\s*=|origin-trial\s*:)|[\s\x{FEFF}\x{200B}]+/isu',
			'',
			mb_convert_kana( $pasted, 'as', 'UTF-8' )
		);
		return preg_match( '#[A-Za-z0-9+/]{100,}=*#', $text, $found ) ? $found[0] : '';
	}

	public static function parse( string $token ): ?self {
		// phpcs:ignore WordPress.PHP.DiscouragedPHPFunctions -- The token's own encoding.
		$payload = json_decode( (string) substr( base64_decode( $token ), self::HEADER_BYTES ), true );
		return is_array( $payload ) && isset( $payload['origin'], $payload['feature'], $payload['expiry'] )
			? new self( $token, $payload )
			: null;
	}

	/** @return array<string, self> By setting. */
	public static function saved(): array {
		$texts = wp_array_slice_assoc( Settings::get(), self::SETTINGS );
		return array_filter( array_map( array( self::class, 'parse' ), $texts ) );
	}

	public static function print_tags(): void {
		foreach ( array_filter( wp_array_slice_assoc( Settings::get(), self::SETTINGS ) ) as $token ) {
			printf( '<meta http-equiv="origin-trial" content="%s">' . "\n", esc_attr( $token ) );
		}
	}

	public function expiry_date(): string {
		return (string) wp_date( 'Y-m-d', $this->expiry );
	}

	/** Why the token does not turn WebMCP on here, or an empty string. */
	public function fault(): string {
		if ( 'WebMCP' !== $this->feature ) {
			/* translators: %s: the name of a browser feature. */
			return sprintf( __( 'The origin-trial token is for %s, not WebMCP.', 'webmcp-lab' ), $this->feature );
		}
		if ( $this->is_third_party ) {
			return __(
				'The origin-trial token is a third-party one, which does nothing in a site’s own pages. Register again without “Third-party matching”.',
				'webmcp-lab'
			);
		}
		if ( ! $this->covers( home_url() ) ) {
			return sprintf(
				/* translators: 1: the token's origin, 2: this site's address. */
				__( 'The origin-trial token is for %1$s, not %2$s.', 'webmcp-lab' ),
				$this->origin,
				home_url()
			);
		}
		return $this->expiry < time()
			/* translators: %s: a date. */
			? sprintf( __( 'The origin-trial token expired on %s.', 'webmcp-lab' ), $this->expiry_date() )
			: '';
	}

	/** A fault, or the notice that the token will lapse, or an empty string. */
	public function warning(): string {
		if ( '' === $this->fault() && $this->expiry < time() + self::WARNING_DAYS * DAY_IN_SECONDS ) {
			/* translators: %s: a date. */
			return sprintf( __( 'The origin-trial token expires on %s.', 'webmcp-lab' ), $this->expiry_date() );
		}
		return $this->fault();
	}

	public static function advice(): string {
		return __(
			'Register this site for the WebMCP trial at developer.chrome.com/origintrials, and paste the new token into the WebMCP Lab settings.',
			'webmcp-lab'
		);
	}

	private function covers( string $url ): bool {
		list( $scheme, $place )           = self::split_origin( $this->origin );
		list( $site_scheme, $site_place ) = self::split_origin( $url );
		return $scheme === $site_scheme && (
			$place === $site_place
				|| ( $this->covers_subdomains && substr( $site_place, -strlen( ".$place" ) ) === ".$place" )
		);
	}

	/** @return array{string, string} The scheme, then the host with its port. */
	private static function split_origin( string $url ): array {
		$parts  = (array) wp_parse_url( strtolower( $url ) );
		$scheme = (string) ( $parts['scheme'] ?? '' );
		return array(
			$scheme,
			( $parts['host'] ?? '' ) . ':' . ( $parts['port'] ?? ( 'https' === $scheme ? 443 : 80 ) ),
		);
	}
}
