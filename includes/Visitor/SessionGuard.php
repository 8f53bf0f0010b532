<?php
declare( strict_types=1 );

namespace WebMCPLab\Visitor;

use WebMCPLab\Base\Database;
use WebMCPLab\Base\Lock;

defined( 'ABSPATH' ) || exit;

/**
 * Lets one request at a time change a shopper's session. WooCommerce loads a session whole and saves it
 * whole, so of two requests that overlap, the later one would undo the earlier.
 */
final class SessionGuard {
	/** The query argument by which a tool's cart request is told from the page's own. */
	public const OPT_IN = 'webmcp';

	/** Set once a tool has changed the cart. From then on the page's own requests take the lock too. */
	private const COOKIE = 'webmcp_lab_cart';

	/** A tool gives up after ten seconds. A shopper's own change is worth a longer wait. */
	private const WAIT_SECONDS             = 8;
	private const OWN_CHANGE_WAIT_SECONDS  = 25;
	private const CART_CHANGING_PARAMETERS = array( 'add-to-cart', 'remove_item', 'undo_item', 'order_again' );

	private bool $started   = false;
	private ?Lock $lock     = null;
	private bool $timed_out = false;
	/** Once another request may have changed the session, this one never saves it. */
	private bool $outdated = false;
	/** @var 'checked'|'postponed'|'allowed' What becomes of a save. */
	private string $saves = 'checked';
	/** @var ?array<string, mixed> */
	private ?array $loaded = null;

	public static function is_tool_request(): bool {
		// phpcs:ignore WordPress.Security.NonceVerification.Recommended -- It only decides whether to wait.
		return isset( $_GET[ self::OPT_IN ] );
	}

	public static function extend_to_pages(): void {
		if ( ! isset( $_COOKIE[ self::COOKIE ] ) ) {
			wc_setcookie( self::COOKIE, '1', 0, is_ssl(), true );
		}
	}

	/**
	 * This filter is the last hook before the session is read, with either kind of permalink.
	 *
	 * @param mixed $handler
	 * @return mixed The handler, unchanged.
	 */
	public function lock_before_loading( $handler ) {
		if ( $this->started || ! ( self::is_tool_request() || isset( $_COOKIE[ self::COOKIE ] ) ) ) {
			return $handler;
		}
		$this->started = true;
		$user          = get_current_user_id();
		/**
		 * Filters whether this request waits for the lock on the shopper's session.
		 *
		 * @param bool $locks Return false only for a request that never saves the session.
		 */
		if ( ( $user || Session::guest_id() ) && apply_filters( 'webmcp_lab_lock_session', true ) ) {
			$this->wait_for( new Lock( $user ? "member $user" : 'guest ' . Session::guest_id() ) );
			// A member's saved cart is user meta, which was read before the wait.
			wp_cache_delete( $user, 'user_meta' );
		}
		return $handler;
	}

	public function timed_out(): bool {
		return $this->timed_out;
	}

	/** Remembers the session as it was saved, before WooCommerce drops or trims any line. */
	public function note_loaded_session(): void {
		if ( $this->started ) {
			$this->loaded = Session::stored();
		}
	}

	/** @return array<string, array<string, mixed>> */
	public function loaded_lines(): array {
		return (array) maybe_unserialize( $this->loaded['cart'] ?? array() );
	}

	/** Until commit(), nothing of the session is saved, whichever plugin asks. */
	public function postpone_saves(): void {
		$this->saves = 'postponed';
		Session::discard_changes();
	}

	/**
	 * Saves the session if that is safe, and reads one value back from the database.
	 *
	 * @return mixed
	 * @throws \RuntimeException If the database does not say what it holds.
	 */
	public function commit( string $key ) {
		if ( $this->may_save() ) {
			$this->saves = 'allowed';
			Session::save();
		}
		$this->saves = 'checked';
		Session::forget_cached_copy();
		$stored = Session::stored();
		if ( null !== $stored && Database::wpdb()->last_error ) {
			throw new \RuntimeException( 'The session could not be read back.' );
		}
		return null === $stored ? Session::get( $key ) : maybe_unserialize( $stored[ $key ] ?? null );
	}

	/** Leaves the stored session as it is, for the rest of this request. */
	public function abandon(): void {
		$this->postpone_saves();
		Session::forget_cached_copy();
	}

	/**
	 * Any plugin may save the session at any time, and WooCommerce has no hook before it does.
	 *
	 * @param mixed $query
	 * @return mixed The query, or nothing in place of a save that must not happen.
	 */
	public function filter_query( $query ) {
		if ( 'allowed' === $this->saves || ! preg_match( '/^\s*INSERT INTO \S*woocommerce_sessions\b/', $query ) ) {
			return $query;
		}
		return 'checked' === $this->saves && $this->may_save() ? $query : '';
	}

	/** A request that lost the lock, or never had it, may save only if it gets it now and nothing has changed. */
	private function may_save(): bool {
		if ( ! $this->lock || $this->outdated || $this->lock->is_held() ) {
			return ! $this->outdated;
		}
		Session::forget_cached_copy();
		$this->outdated = ! $this->lock->acquire( 0 ) || null === $this->loaded || Session::stored() !== $this->loaded;
		if ( $this->outdated ) {
			wp_cache_add_non_persistent_groups( WC_SESSION_CACHE_GROUP );
		}
		return ! $this->outdated;
	}

	private function wait_for( Lock $lock ): void {
		$is_own_change   = ! self::is_tool_request() && self::may_change_cart();
		$this->lock      = $lock;
		$this->timed_out = ! $lock->acquire( $is_own_change ? self::OWN_CHANGE_WAIT_SECONDS : self::WAIT_SECONDS );
		if ( $this->timed_out && $is_own_change ) {
			wp_die(
				esc_html__( 'Your cart is still being updated. Please try again in a moment.', 'webmcp-lab' ),
				503
			);
		}
		add_filter( 'query', array( $this, 'filter_query' ) );
		// A shopper who leaves mid-request must not stop PHP between a change and its saving.
		ignore_user_abort( true );
		// WordPress's own shutdown function, which saves the session, was registered before this one.
		register_shutdown_function( array( $lock, 'release' ) );
	}

	private static function may_change_cart(): bool {
		// phpcs:disable WordPress.Security -- They only decide how long to wait.
		return ! in_array( $_SERVER['REQUEST_METHOD'] ?? 'GET', array( 'GET', 'HEAD' ), true )
			|| array_intersect( array_keys( $_GET ), self::CART_CHANGING_PARAMETERS );
		// phpcs:enable
	}
}
