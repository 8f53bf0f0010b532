<?php
declare( strict_types=1 );

namespace WebMCPLab\Pages;

use WebMCPLab\Base\Failure;
use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Base\Url;
use WebMCPLab\Visitor\ProductAddress;

/** What a browser would have been sent. */
final class Outcome {
	private const LOGIN_ARGUMENT = '/log-?in|sign-?in|password|protect|restrict|denied|redirect_to|return/i';

	private const CHALLENGE = '/just a moment|checking your browser|(you are|you’re|you\'re|are you) (a )?human'
		. '|not a (ro)?bot|enable javascript and cookies|機器人|真人|人機驗證/iu';

	/** A challenge says little else. */
	private const LONGEST_CHALLENGE = 600;

	public int $status;
	public string $html;

	/** Empty unless the page redirects. */
	public string $location;

	public function __construct( string $html ) {
		$this->html     = $html;
		$this->status   = (int) http_response_code();
		$this->location = self::header( 'Location' );
	}

	public function is_ok(): bool {
		return $this->status < 300 && '' === $this->location;
	}

	/** The address that was asked for, from its path on. */
	public static function requested(): string {
		// phpcs:ignore WordPress.Security.ValidatedSanitizedInput -- It is compared, or given back as text.
		return (string) wp_unslash( $_SERVER['REQUEST_URI'] ?? '/' );
	}

	public static function requested_url(): string {
		return Url::readable( Url::origin() . self::requested() );
	}

	/** @return string[] */
	public static function segments( string $url ): array {
		$path = (string) wp_parse_url( $url, PHP_URL_PATH );
		return array_filter( explode( '/', strtolower( rawurldecode( $path ) ) ) );
	}

	/** Plugins redirect to add a language or an argument. */
	public function redirects_to_same_page(): bool {
		$host     = (string) wp_parse_url( $this->location, PHP_URL_HOST );
		$own      = array_filter( ProductAddress::query_of( self::requested() ) );
		$new      = ProductAddress::query_of( $this->location );
		$added    = array_diff( self::segments( $this->location ), self::segments( self::requested() ) );
		$lost     = array_diff( self::segments( self::requested() ), self::segments( $this->location ) );
		$identity = wp_array_slice_assoc( $own, array( 'p', 'page_id', 'product', 'post_type' ) );

		return '' !== $this->location
			&& in_array( $host, array( '', wp_parse_url( home_url(), PHP_URL_HOST ) ), true )
			&& ! preg_grep( '/^[a-z]{2,3}([-_][a-z]{2,4})?$/', array( ...$added, ...$lost ), PREG_GREP_INVERT )
			&& ! array_diff_assoc( $identity, $new )
			&& ! $this->redirects_to_login();
	}

	/** A login form may stand at the page's own path, and is told by its arguments. */
	public function redirects_to_login(): bool {
		$own = ProductAddress::query_of( self::requested() );
		$new = array_diff_key( ProductAddress::query_of( $this->location ), $own );
		return (bool) preg_grep( self::LOGIN_ARGUMENT, array_keys( $new ) );
	}

	/** @return ?Failure For a bot challenge, a rate limit or an error, none of which is about this visitor. */
	public function outage( string $url ): ?Failure {
		$text         = strlen( $this->html ) < 100000 ? Plain::line( $this->html ) : '';
		$is_challenge = '' !== self::header( 'cf-mitigated' )
			|| ( mb_strlen( $text ) < self::LONGEST_CHALLENGE && preg_match( self::CHALLENGE, $text ) );
		if ( ! $is_challenge && $this->status < 500 && 429 !== $this->status ) {
			return null;
		}
		$cause = $is_challenge ? 'a check for bots' : "HTTP $this->status";
		return new Failure(
			'unavailable',
			429 === $this->status ? 'rate_limited' : 'server_error',
			"The page answers with $cause. The shopper can open url; try again after that.",
			compact( 'url' ) + array_filter( array( 'retryAfter' => (int) self::header( 'Retry-After' ) ) )
		);
	}

	private static function header( string $name ): string {
		$found = (array) preg_grep( "/^$name:/i", headers_list() );
		return trim( explode( ':', end( $found ) . '', 2 )[1] ?? '' );
	}
}
