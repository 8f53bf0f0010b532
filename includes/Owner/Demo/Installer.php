<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Demo;

use WebMCPLab\Base\Lock;

/** Installs and removes the demo shop, one request at a time. */
final class Installer {
	private const WAIT_SECONDS = 50;

	public static function is_installed(): bool {
		return (bool) array_filter( Inventory::get() );
	}

	/** Installs whatever is missing. */
	public static function install(): void {
		self::with_lock( static fn () => ( new Installation() )->carry_out() );
	}

	/** @param bool $keeps_pricing Whether the demo's currency, country and zone stay. */
	public static function remove( bool $keeps_pricing = false ): void {
		self::with_lock( static fn () => ( new Removal( $keeps_pricing ) )->carry_out() );
	}

	/** @throws \RuntimeException If another request holds the lock for too long. */
	private static function with_lock( callable $change ): void {
		$lock = new Lock( Inventory::OPTION, 120 );
		if ( ! $lock->acquire( self::WAIT_SECONDS ) ) {
			throw new \RuntimeException(
				esc_html__( 'The demo shop is being changed already. Try again in a minute.', 'webmcp-lab' )
			);
		}
		// A second click makes the browser drop the first request.
		ignore_user_abort( true );
		try {
			Inventory::reload();
			$change();
		} finally {
			$lock->release();
		}
	}
}
