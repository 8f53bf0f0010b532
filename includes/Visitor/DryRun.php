<?php
declare( strict_types=1 );

namespace WebMCPLab\Visitor;

defined( 'ABSPATH' ) || exit;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- They are caught, and never printed as HTML.

/** Runs code that other plugins wrote for a page load, and keeps its output, headers and exits from the reply. */
final class DryRun {
	private const LOGIN_ARGUMENT = '/log-?in|sign-?in|password|protect|restrict|denied|redirect_to|return/i';

	private string $address;

	public function __construct( string $address ) {
		$this->address = $address;
	}

	/** Whether the code redirects elsewhere, sends an error, or starts a page of its own. */
	public function turns_away( string $hook, callable $code ): bool {
		/** @var \stdClass $shop WooCommerce's cart may be null, though its documentation does not say so. */
		$shop = Access::has_woocommerce() ? WC() : (object) array( 'cart' => null );
		$cart = $shop->cart;
		// Some plugins put a gift in the cart on any page load. A read must not.
		$shop->cart = null;
		add_filter( 'get_header', array( self::class, 'stop' ), PHP_INT_MIN );
		$result = $this->run(
			static function () use ( $hook, $code ): void {
				// phpcs:ignore WordPress.WP.GlobalVariablesOverride.Prohibited -- For current_filter().
				$GLOBALS['wp_current_filter'][] = $hook;
				ob_start( static fn ( string $output ) => '' === trim( $output ) ? '' : self::stop(), 1 );
				$code();
			}
		);
		remove_filter( 'get_header', array( self::class, 'stop' ), PHP_INT_MIN );
		$shop->cart = $cart;
		return $result instanceof RequestEnded && $result->turns_away;
	}

	/** @return ?string What the code prints, then any text that it returns. Null if it fails or ends the request. */
	public function output_of( callable $code ): ?string {
		$result = $this->run( $code );
		return is_string( $result ) ? $result : null;
	}

	/** @return never */
	public static function stop() {
		throw new RequestEnded( true );
	}

	/** Answers for a plugin that called exit by itself, which nothing can catch. */
	public static function refuse_at_exit(): void {
		self::close_buffers( 0 );
		header_remove( 'Location' );
		http_response_code( 200 );
		echo wp_json_encode( Access::page_withheld()->to_response()->get_data() );
	}

	/** @return string|\Throwable */
	private function run( callable $code ) {
		$server  = $_SERVER;
		$filters = $GLOBALS['wp_current_filter'];
		$headers = headers_list();
		$level   = ob_get_level();
		$traps   = $this->traps();

		$_SERVER['REQUEST_URI'] = wp_make_link_relative( $this->address );
		foreach ( $traps as $hook => $trap ) {
			add_filter( $hook, $trap, PHP_INT_MIN, 2 );
		}
		ob_start();
		try {
			$returned = $code();
			return ob_get_contents() . ( is_string( $returned ) ? $returned : '' );
		} catch ( \Throwable $stop ) {
			return $stop;
		} finally {
			self::close_buffers( $level );
			foreach ( $traps as $hook => $trap ) {
				remove_filter( $hook, $trap, PHP_INT_MIN );
			}
			$_SERVER = $server;
			// phpcs:ignore WordPress.WP.GlobalVariablesOverride.Prohibited -- An exception leaves its hooks listed.
			$GLOBALS['wp_current_filter'] = $filters;
			self::restore_headers( $headers );
		}
	}

	/** @return array<string, callable> By the hook that runs just before a request ends. */
	private function traps(): array {
		$stop = static fn () => self::stop();
		return array(
			'wp_redirect'         => function ( $location ): void {
				throw new RequestEnded( ! $this->is_same_page( (string) $location ) );
			},
			'status_header'       => static fn ( $header, $status ) => $status < 400 ? $header : $stop(),
			'wp_die_handler'      => $stop,
			'wp_die_json_handler' => $stop,
			'shutdown'            => array( self::class, 'refuse_at_exit' ),
		);
	}

	private static function close_buffers( int $level ): void {
		for ( $open = ob_get_level(); $open > $level; $open-- ) {
			ob_end_clean();
		}
	}

	/** @param string[] $headers */
	private static function restore_headers( array $headers ): void {
		if ( ! headers_sent() && headers_list() !== $headers ) {
			header_remove();
			array_map( static fn ( string $header ) => header( $header, false ), $headers );
		}
	}

	/**
	 * Plugins redirect to add a language or https, some from the address of the REST request.
	 * A login form may stand at the page's own address too, and is told by its arguments.
	 */
	private function is_same_page( string $location ): bool {
		$path     = (string) wp_parse_url( $location, PHP_URL_PATH );
		$query    = (string) wp_parse_url( $location, PHP_URL_QUERY );
		$own_path = (string) wp_parse_url( $this->address, PHP_URL_PATH );
		$has_slug = basename( rawurldecode( $path ) ) === basename( rawurldecode( $own_path ) );
		wp_parse_str( $query, $arguments );
		if ( preg_grep( self::LOGIN_ARGUMENT, array_keys( $arguments ) ) ) {
			return false;
		}
		return str_contains( $path, '/' . rest_get_url_prefix() . '/' )
			|| str_starts_with( $query, 'rest_route=' )
			|| ( $has_slug && str_starts_with( $query, (string) wp_parse_url( $this->address, PHP_URL_QUERY ) ) );
	}
}
