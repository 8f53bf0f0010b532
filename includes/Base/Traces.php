<?php
declare( strict_types=1 );

namespace WebMCPLab\Base;

/** Keeps other plugins from counting, storing or reporting what only happens in order to be looked at. */
final class Traces {
	private const WRITE = '/^\s*(INSERT|REPLACE|UPDATE|DELETE)\b/i';

	/**
	 * @param bool $allows_requests For code that may need a carrier's or a tax service's answer.
	 * @return callable(): void Ends it.
	 */
	public static function prevent( bool $allows_requests = false ): callable {
		$filters = array(
			'query'            => static fn ( $sql ) => preg_match( self::WRITE, (string) $sql ) ? '' : $sql,
			'pre_wp_mail'      => static fn (): bool => false,
			// Nobody waits for the answer to a report.
			'pre_http_request' => static fn ( $reply, array $request = array() )
				=> $allows_requests && ! empty( $request['blocking'] ) ? $reply : new \WP_Error( 'not_sent' ),
		);
		foreach ( $filters as $hook => $filter ) {
			add_filter( $hook, $filter, PHP_INT_MIN, 2 );
		}
		return static function () use ( $filters ): void {
			foreach ( $filters as $hook => $filter ) {
				remove_filter( $hook, $filter, PHP_INT_MIN );
			}
		};
	}
}
