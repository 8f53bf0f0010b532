<?php
declare( strict_types=1 );

namespace WebMCPLab\Base;

use Closure;
use ReflectionFunction;
use const WebMCPLab\PLUGIN_FILE;

/** Finds what themes and other plugins have put on a hook, leaving out WordPress, WooCommerce and this plugin. */
final class PluginHooks {
	public static function exist( string ...$hooks ): bool {
		foreach ( $hooks as $hook ) {
			if ( self::on( $hook ) ) {
				return true;
			}
		}
		return false;
	}

	/** @return list<array{function: callable, accepted_args: int}> In the order in which they run. */
	public static function on( string $hook ): array {
		$entries = array_merge(
			array(),
			...array_map( 'array_values', $GLOBALS['wp_filter'][ $hook ]->callbacks ?? array() )
		);
		return array_values(
			array_filter( $entries, static fn ( array $entry ): bool => self::is_foreign( $entry['function'] ) )
		);
	}

	/** Takes every other callback off these hooks. One that crashes for want of them does not stop the next. */
	public static function leave_alone_on( string ...$hooks ): void {
		foreach ( wp_array_slice_assoc( $GLOBALS['wp_filter'], $hooks ) as $name => $hook ) {
			foreach ( $hook->callbacks as $priority => $entries ) {
				foreach ( $entries as $key => list( 'function' => $callback ) ) {
					if ( self::is_foreign( $callback ) ) {
						// Under its own key, by which another plugin may still remove it.
						$hook->callbacks[ $priority ][ $key ]['function'] = self::unless_it_crashes( $callback );
					} else {
						remove_filter( $name, $callback, $priority );
					}
				}
			}
		}
	}

	private static function unless_it_crashes( callable $callback ): Closure {
		return static function ( ...$arguments ) use ( $callback ) {
			try {
				return $callback( ...$arguments );
			} catch ( \Error $crash ) {
				return null;
			}
		};
	}

	/**
	 * Like apply_filters(), with those callbacks only.
	 *
	 * @param mixed $value
	 * @param mixed ...$more
	 * @return mixed
	 */
	public static function apply( string $hook, $value, ...$more ) {
		foreach ( self::on( $hook ) as $entry ) {
			$value = $entry['function'](
				...array_slice( array( $value, ...$more ), 0, (int) $entry['accepted_args'] )
			);
		}
		return $value;
	}

	/** @return list<string> The files in which those callbacks are defined. */
	public static function files( string ...$hooks ): array {
		$entries = array_merge( ...array_map( array( self::class, 'on' ), $hooks ) );
		return array_values(
			array_unique( array_map( array( self::class, 'file_of' ), array_column( $entries, 'function' ) ) )
		);
	}

	/** @param mixed $callback */
	private static function is_foreign( $callback ): bool {
		if ( ! is_callable( $callback ) ) {
			return false;
		}
		// WordPress defines these for others to use.
		if ( is_string( $callback ) && str_starts_with( $callback, '__return_' ) ) {
			return true;
		}
		$file = self::file_of( $callback );
		$own  = array( dirname( self::file_of( 'add_filter' ) ), dirname( PLUGIN_FILE ) . '/includes' );
		foreach ( defined( 'WC_PLUGIN_FILE' ) ? array( ...$own, dirname( WC_PLUGIN_FILE ) ) : $own as $folder ) {
			if ( str_starts_with( $file, strtr( $folder, '\\', '/' ) . '/' ) ) {
				return false;
			}
		}
		// PHP's own functions, such as trim(), have no file.
		return '' !== $file;
	}

	private static function file_of( callable $callback ): string {
		$function = new ReflectionFunction( Closure::fromCallable( $callback ) );
		return strtr( (string) $function->getFileName(), '\\', '/' );
	}
}
