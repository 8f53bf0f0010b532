<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Cart;

use WebMCPLab\Base\Failure;
use WebMCPLab\Base\Text\Plain;
use WP_REST_Response;

defined( 'ABSPATH' ) || exit;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- They are caught, and never printed as HTML.

/**
 * Runs one step of WooCommerce's, and keeps the words in which it or a plugin refused. Plugins refuse with
 * notices, exceptions, wp_die() or a redirect.
 */
final class Attempt {
	public bool $accepted = false;
	/** The Store API's cart, if the step was a route that accepted. */
	public ?WP_REST_Response $cart = null;
	private string $code           = '';
	private string $message        = '';
	/** @var array<string, string[]> By type. */
	private array $notices = array();

	public function __construct( callable $step ) {
		$hooks = array_fill_keys( array( 'woocommerce_add_error', 'woocommerce_add_notice' ), 'keep_notice' )
			+ array_fill_keys( array( 'wp_die_handler', 'wp_die_json_handler' ), 'throw_on_die' )
			+ array( 'wp_redirect' => 'throw_on_redirect' );
		foreach ( $hooks as $hook => $method ) {
			add_filter( $hook, array( $this, $method ), PHP_INT_MAX );
		}
		try {
			$this->keep_result( $step() );
		} catch ( Failure $own ) {
			throw $own;
		} catch ( \Exception $refusal ) {
			$this->code    = method_exists( $refusal, 'getErrorCode' ) ? (string) $refusal->getErrorCode() : '';
			$this->message = $refusal->getMessage();
		} finally {
			foreach ( $hooks as $hook => $method ) {
				remove_filter( $hook, array( $this, $method ), PHP_INT_MAX );
			}
		}
	}

	/** The shop's message, without the e-mail address that a coupon may be tied to. */
	public static function plain_message( string $html ): string {
		return (string) preg_replace( '/[\w.+*-]+@[\w*-]+(\.[\w*-]+)+/', '…', Plain::message( $html ) );
	}

	public static function short_code( string $store_api_code ): string {
		return (string) preg_replace( '/^woocommerce_rest_(product_|cart_)?/', '', $store_api_code );
	}

	public function code( string $fallback ): string {
		return in_array( $this->code, array( '', 'woocommerce_rest_unknown_server_error' ), true )
			? $fallback
			: self::short_code( $this->code );
	}

	public function reason(): string {
		$words = $this->notices['woocommerce_add_error'] ?? $this->notices['woocommerce_add_notice'] ?? array();
		// WooCommerce says "not available for purchase" for any validation that fails without an error notice.
		if ( ! $words || 'woocommerce_rest_product_not_purchasable' !== $this->code ) {
			$words[] = $this->message;
		}
		$words = array_filter( array_unique( array_map( array( self::class, 'plain_message' ), $words ) ) );
		return $words ? mb_strimwidth( implode( ' ', $words ), 0, 800, '…' ) : 'The shop did not make this change.';
	}

	public function refusal(): Failure {
		$message = "{$this->reason()} The cart is unchanged; tell the shopper why.";
		return new Failure( 'refused', $this->code( 'not_changed' ), $message );
	}

	/**
	 * @param mixed $notice
	 * @return mixed The notice, unchanged.
	 */
	public function keep_notice( $notice ) {
		// Those are about the whole cart, whatever the step.
		if ( is_string( $notice ) && ! doing_action( 'woocommerce_check_cart_items' ) ) {
			$this->notices[ (string) current_filter() ][] = $notice;
		}
		return $notice;
	}

	public function throw_on_die( callable $handler ): callable {
		return static function ( $message, ...$rest ) use ( $handler ): void {
			// WordPress reports a fatal error this way, after which there is nothing to return to.
			if ( ! is_wp_error( $message ) || 'internal_server_error' !== $message->get_error_code() ) {
				throw new \Exception( is_wp_error( $message ) ? $message->get_error_message() : (string) $message );
			}
			$handler( $message, ...$rest );
		};
	}

	/** A plugin exits right after its redirect. */
	public function throw_on_redirect(): void {
		throw new \Exception( '' );
	}

	/** @param mixed $result A route's response, or false from a validation that failed. */
	private function keep_result( $result ): void {
		$error = $result instanceof WP_REST_Response ? $result->as_error() : null;
		if ( $error ) {
			$this->code    = (string) $error->get_error_code();
			$this->message = $error->get_error_message();
			return;
		}
		$this->accepted = false !== $result;
		$this->cart     = $result instanceof WP_REST_Response ? $result : null;
	}
}
