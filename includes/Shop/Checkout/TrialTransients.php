<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Checkout;

/** Lets changes to stored transients last for this request only. Some plugins keep a shopper's currency in one. */
final class TrialTransients {
	/** @var array<string, mixed> By name. */
	private static array $changed = array();

	public static function start(): void {
		// WordPress filters each transient's write under a name of its own.
		add_action( 'all', array( self::class, 'watch' ) );
	}

	/** @param mixed $hook */
	public static function watch( $hook ): void {
		if ( is_string( $hook ) && str_starts_with( $hook, 'pre_set_transient_' ) ) {
			add_filter( $hook, array( self::class, 'keep_stored' ), PHP_INT_MAX, 3 );
		}
	}

	/**
	 * @param mixed $value
	 * @return mixed What is written. A new transient is, as most are caches.
	 */
	public static function keep_stored( $value, int $expiration, string $name ) {
		unset( self::$changed[ $name ] );
		$stored = get_transient( $name );
		if ( false === $stored ) {
			return $value;
		}
		self::$changed[ $name ] = $value;
		add_filter( "pre_transient_$name", array( self::class, 'read_changed' ), PHP_INT_MAX, 2 );
		return $stored;
	}

	/**
	 * @param mixed $value
	 * @return mixed
	 */
	public static function read_changed( $value, string $name ) {
		return self::$changed[ $name ] ?? $value;
	}
}
