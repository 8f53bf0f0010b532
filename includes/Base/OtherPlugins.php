<?php
declare( strict_types=1 );

namespace WebMCPLab\Base;

use Closure;
use ReflectionException;
use ReflectionFunction;
use ReflectionMethod;

use const WebMCPLab\PLUGIN_FILE;

/** Tells whether a plugin or theme uses a hook, so that a plain shop is spared the work that only they cause. */
final class OtherPlugins {
	/** WordPress, WooCommerce and this plugin do not count. */
	public static function use_any( string ...$hooks ): bool {
		global $wp_filter;
		foreach ( $hooks as $hook ) {
			foreach ( $wp_filter[ $hook ]->callbacks ?? array() as $of_one_priority ) {
				foreach ( $of_one_priority as $added ) {
					if ( ! self::is_known( $added['function'] ) ) {
						return true;
					}
				}
			}
		}
		return false;
	}

	/** @param mixed $callback */
	private static function is_known( $callback ): bool {
		if ( is_string( $callback ) && str_contains( $callback, '::' ) ) {
			$callback = explode( '::', $callback );
		}
		try {
			$code = $callback instanceof Closure || is_string( $callback )
				? new ReflectionFunction( $callback )
				: new ReflectionMethod( ...( is_array( $callback ) ? $callback : array( $callback, '__invoke' ) ) );
		} catch ( ReflectionException $not_loaded ) {
			return false;
		}
		$core = ( new ReflectionFunction( 'add_filter' ) )->getFileName();
		$file = wp_normalize_path( (string) $code->getFileName() );
		// WordPress's __return_false() and its like are on a shop's hook only if a plugin put them there.
		$is_stock = str_starts_with( $code->name, '__return_' );
		return ( ! $is_stock && str_starts_with( $file, wp_normalize_path( dirname( (string) $core ) ) ) )
			|| str_starts_with( $file, wp_normalize_path( WC()->plugin_path() . '/' ) )
			|| str_starts_with( $file, wp_normalize_path( dirname( PLUGIN_FILE ) . '/includes/' ) );
	}
}
