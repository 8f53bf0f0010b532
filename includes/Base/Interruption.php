<?php
declare( strict_types=1 );

namespace WebMCPLab\Base;

/** Stops another plugin's code where it redirects or calls wp_die(), as it would end the request next. */
final class Interruption extends \Exception {
	private const HOOKS = array( 'wp_redirect', 'wp_die_handler', 'wp_die_json_handler' );

	/**
	 * @template T
	 * @param callable(): T $code What it prints is dropped.
	 * @return ?T Null if it was stopped, or failed.
	 */
	public static function survive( callable $code ) {
		$stop  = static function (): void {
			throw new self();
		};
		$level = ob_get_level();
		$hooks = $GLOBALS['wp_current_filter'];
		array_map( static fn ( string $hook ) => add_filter( $hook, $stop, PHP_INT_MIN ), self::HOOKS );
		ob_start();
		try {
			return $code();
		} catch ( \Throwable $stopped ) {
			// phpcs:ignore WordPress.WP.GlobalVariablesOverride.Prohibited -- An exception leaves its hooks listed.
			$GLOBALS['wp_current_filter'] = $hooks;
			return null;
		} finally {
			for ( $open = ob_get_level(); $open > $level; $open-- ) {
				ob_end_clean();
			}
			array_map( static fn ( string $hook ) => remove_filter( $hook, $stop, PHP_INT_MIN ), self::HOOKS );
		}
	}
}
