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

	/** Empty unless the demo would mix with a live site's own menus, addresses and policies. */
	public static function obstacle(): string {
		return in_array( wp_get_environment_type(), array( 'local', 'development' ), true ) || ! OwnContent::exists()
			? ''
			: __(
				'This site has content of its own, so the demo cannot be installed here. Use a local or development site.',
				'webmcp-lab'
			);
	}

	/** @throws \RuntimeException If there is an obstacle. */
	public static function install(): void {
		if ( '' !== self::obstacle() ) {
			throw new \RuntimeException( esc_html( self::obstacle() ) );
		}
		self::with_lock( static fn () => ( new Installation() )->carry_out() );
	}

	public static function remove( bool $restores_anyway = false ): void {
		self::with_lock( static fn () => ( new Removal( $restores_anyway ) )->carry_out() );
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
