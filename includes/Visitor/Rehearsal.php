<?php
declare( strict_types=1 );

namespace WebMCPLab\Visitor;

/** Runs code that other plugins wrote for a page load, and keeps its output, headers and exits from the reply. */
final class Rehearsal {
	private string $address;

	public function __construct( string $address ) {
		$this->address = $address;
	}

	/** Whether the code redirects elsewhere, sends an error, or starts a page of its own. */
	public function ends_request( string $hook, callable $code ): bool {
		$end   = static function (): void {
			throw new RequestEnded( true );
		};
		$traps = array(
			'wp_redirect'         => function ( $location ): void {
				throw new RequestEnded( ! $this->is_same_page( (string) $location ) );
			},
			'status_header'       => static fn ( $header, $status ) => $status < 400 ? $header : $end(),
			'wp_die_handler'      => $end,
			'wp_die_json_handler' => $end,
			'get_header'          => $end,
		);
		foreach ( $traps as $name => $trap ) {
			add_filter( $name, $trap, PHP_INT_MIN, 2 );
		}
		// phpcs:ignore WordPress.WP.GlobalVariablesOverride.Prohibited -- For current_filter().
		$GLOBALS['wp_current_filter'][] = $hook;
		$stop                           = $this->run(
			static function () use ( $code, $end ): void {
				ob_start( static fn ( string $output ) => '' === trim( $output ) ? '' : $end(), 1 );
				$code();
			}
		);
		array_pop( $GLOBALS['wp_current_filter'] );
		foreach ( $traps as $name => $trap ) {
			remove_filter( $name, $trap, PHP_INT_MIN );
		}
		return $stop instanceof RequestEnded && $stop->turns_away;
	}

	public function finishes( callable $code ): bool {
		return null === $this->run( $code );
	}

	private function run( callable $code ): ?\Throwable {
		$shop    = Access::has_woocommerce() ? WC() : (object) array( 'cart' => null );
		$cart    = $shop->cart;
		$server  = $_SERVER;
		$filters = $GLOBALS['wp_current_filter'];
		$headers = headers_list();
		$level   = ob_get_level();

		// Some plugins put a gift in the cart on any page load. A read must not.
		$shop->cart             = null;
		$_SERVER['REQUEST_URI'] = wp_make_link_relative( $this->address );
		ob_start();
		try {
			$code();
			return null;
		} catch ( \Throwable $stop ) {
			return $stop;
		} finally {
			for ( $open = ob_get_level(); $open > $level; $open-- ) {
				ob_end_clean();
			}
			$shop->cart = $cart;
			$_SERVER    = $server;
			// phpcs:ignore WordPress.WP.GlobalVariablesOverride.Prohibited -- An exception leaves its hooks listed.
			$GLOBALS['wp_current_filter'] = $filters;
			self::restore_headers( $headers );
		}
	}

	/** @param string[] $headers */
	private static function restore_headers( array $headers ): void {
		if ( ! headers_sent() && headers_list() !== $headers ) {
			header_remove();
			array_map( static fn ( string $header ) => header( $header, false ), $headers );
		}
	}

	/** Plugins redirect to add a language or https, some from the address of the REST request. */
	private function is_same_page( string $location ): bool {
		$end_of = static fn ( string $url ): string => basename( rawurldecode( (string) wp_parse_url( $url, PHP_URL_PATH ) ) );
		$query  = (string) wp_parse_url( $location, PHP_URL_QUERY );
		$own    = (string) wp_parse_url( $this->address, PHP_URL_QUERY );
		return str_contains( (string) wp_parse_url( $location, PHP_URL_PATH ), '/' . rest_get_url_prefix() . '/' )
			|| str_starts_with( $query, 'rest_route=' )
			|| ( $end_of( $location ) === $end_of( $this->address ) && str_starts_with( $query, $own ) );
	}
}
