<?php
declare( strict_types=1 );

namespace WebMCPLab\Visitor;

/**
 * WooCommerce ties a guest's nonces to their session. A person's first add leaves the page, but a tool's begins the
 * session under a login form that is already open. Such a form still works.
 */
final class OpenForms {
	/** Set in a session that a tool began. */
	public const SESSION_KEY = 'webmcp_lab_began';

	/** Their forms are never shown without a session, so they keep its protection. */
	private const NEED_SESSION = '/^woocommerce-(cart|process_checkout|pay|cancel_order)$/';

	private bool $is_checking = false;

	/**
	 * @param mixed $owner  Whom a guest's nonce is made for.
	 * @param mixed $action
	 * @return mixed Nobody, if the posted form has a nonce that was made for nobody.
	 */
	public function nonce_owner( $owner, $action ) {
		if ( $this->is_checking ) {
			return 0;
		}
		// phpcs:ignore WordPress.Security.NonceVerification -- They are verified below.
		$posted = array_filter( $_POST, 'is_string' );
		if ( ! $posted || ! is_string( $action ) || ! Access::has_woocommerce() || Session::id() !== $owner ) {
			return $owner;
		}
		if ( ! Session::get( self::SESSION_KEY ) || preg_match( self::NEED_SESSION, $action ) ) {
			return $owner;
		}
		$this->is_checking = true;
		$is_valid          = static fn ( string $text ): bool
			=> preg_match( '/^[\da-f]{10}$/', $text ) && wp_verify_nonce( $text, $action );
		$is_older          = array_filter( $posted, $is_valid );
		$this->is_checking = false;
		return $is_older ? 0 : $owner;
	}
}
