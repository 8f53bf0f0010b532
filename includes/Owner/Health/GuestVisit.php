<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Health;

use WP_HTML_Tag_Processor;

/** One of the site's addresses as a visitor without cookies gets it, through any cache and firewall. */
final class GuestVisit {
	private const TIMEOUT_SECONDS = 5;

	/** Empty if a reply came. */
	public string $error;
	public int $status;
	public string $body;
	/** @var array<string, mixed>|\WP_Error */
	private $response;

	public function __construct( string $url ) {
		$this->response = wp_remote_get(
			$url,
			array(
				'timeout'   => self::TIMEOUT_SECONDS,
				/** This filter is documented in wp-includes/class-wp-http-streams.php */
				'sslverify' => apply_filters( 'https_local_ssl_verify', false ),
			)
		);
		$this->error    = is_wp_error( $this->response ) ? $this->response->get_error_message() : '';
		$this->status   = (int) wp_remote_retrieve_response_code( $this->response );
		$this->body     = wp_remote_retrieve_body( $this->response );
	}

	/** Every value of the header, with commas between. */
	public function header( string $name ): string {
		return implode( ', ', (array) wp_remote_retrieve_header( $this->response, $name ) );
	}

	/**
	 * @param string $tag A tag's name.
	 * @return string[] The `$wanted` attribute of each such tag whose `$attribute` has this value.
	 */
	public function attributes( string $tag, string $attribute, string $value, string $wanted ): array {
		$found = array();
		$tags  = new WP_HTML_Tag_Processor( $this->body );
		while ( $tags->next_tag( array( 'tag_name' => $tag ) ) ) {
			if ( 0 === strcasecmp( (string) $tags->get_attribute( $attribute ), $value ) ) {
				$found[] = (string) $tags->get_attribute( $wanted );
			}
		}
		return $found;
	}

	public function has_field( string $name ): bool {
		return isset( json_decode( $this->body, true )[ $name ] );
	}
}
