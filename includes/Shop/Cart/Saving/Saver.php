<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Cart\Saving;

use WebMCPLab\Base\Database;
use WebMCPLab\Shop\Cart\Ledger;
use WebMCPLab\Visitor\Session;
use WebMCPLab\Visitor\Surface;
use WebMCPLab\Visitor\WooInternals;

/**
 * Saves the session in WooCommerce's place. WooCommerce loads it whole and saves it whole, so of two requests that
 * overlap, the later would undo the earlier. Here a request saves only what it has changed.
 *
 * @phpstan-import-type Data from Merge
 */
final class Saver {
	private const SAVE = '/^\s*INSERT INTO \S*woocommerce_sessions\b/';

	private Surface $surface;

	/** @var array<string, Data> What this request last loaded or saved, by session. A login begins another. */
	private array $bases = array();

	/** @var Data */
	private array $loaded = array();

	/** @var string[] */
	private array $asked_lines = array();

	private bool $is_postponed = false;

	private bool $is_committing = false;

	/** @var bool|null|'untried' What became of the last save. */
	private $stored = 'untried';

	public function __construct( Surface $surface ) {
		$this->surface = $surface;
	}

	public function listen(): void {
		// Any plugin may save the session at any time, and WooCommerce has no hook before it does.
		add_filter( 'query', array( $this, 'save_in_place_of' ), PHP_INT_MAX );
		add_filter( 'query', array( $this, 'cut_if_long' ), PHP_INT_MIN );
		add_action( 'woocommerce_load_cart_from_session', array( $this, 'note_loaded' ) );
		add_action( 'woocommerce_add_to_cart', array( $this, 'note_asked_line' ) );
		add_action( 'woocommerce_after_cart_item_quantity_update', array( $this, 'note_asked_line' ) );
	}

	/** Remembers the session as it was saved, before WooCommerce drops or trims any line. */
	public function note_loaded(): void {
		$this->loaded = $this->bases[ Session::id() ] ??= Session::stored() ?? array();
		if ( empty( $this->loaded['cart'] ) && isset( $this->loaded[ Ledger::SESSION_KEY ] ) ) {
			// A member's saved cart is loaded next, and a tool may have emptied it since this request began.
			wp_cache_delete( get_current_user_id(), 'user_meta' );
		}
	}

	/** @param mixed $key */
	public function note_asked_line( $key ): void {
		$this->asked_lines[] = (string) $key;
	}

	/** @return array<string, array<string, mixed>> */
	public function loaded_lines(): array {
		return (array) maybe_unserialize( $this->loaded['cart'] ?? array() );
	}

	/** Until commit(), nothing of the session is saved, whichever plugin asks. */
	public function postpone(): void {
		$this->is_postponed = true;
		Session::discard_changes();
	}

	/** Leaves the stored session as it is, for the rest of this request. */
	public function abandon(): void {
		$this->postpone();
		Session::forget_cached_copy( Session::id() );
	}

	/**
	 * Saves a tool's change, unless another request has changed the cart or the ledger meanwhile.
	 *
	 * @throws \RuntimeException If the database does not say what it holds.
	 */
	public function commit(): bool {
		$this->is_postponed  = false;
		$this->is_committing = true;
		$this->stored        = 'untried';
		Session::save();
		$this->is_committing = false;
		Session::forget_cached_copy( Session::id() );

		if ( null === $this->stored ) {
			throw new \RuntimeException( 'The session could not be read back.' );
		}
		if ( is_bool( $this->stored ) ) {
			return $this->stored;
		}
		// A plugin keeps sessions elsewhere, or has dropped the query.
		$stored = Session::stored();
		return null === $stored
			|| maybe_unserialize( $stored[ Ledger::SESSION_KEY ] ?? null ) === Session::get( Ledger::SESSION_KEY );
	}

	/**
	 * @param mixed $query
	 * @return mixed The query, or nothing in place of WooCommerce's save.
	 */
	public function save_in_place_of( $query ) {
		$held = $this->saved_by( $query );
		if ( ! $held ) {
			return $query;
		}
		if ( ! $this->is_postponed ) {
			$this->save( ...$held );
		}
		return '';
	}

	/**
	 * @param mixed $query
	 * @return mixed It will not be run, and a host that drops long statements must not drop it first.
	 */
	public function cut_if_long( $query ) {
		$is_long = is_string( $query ) && strlen( $query ) > Database::LONGEST;
		return $is_long && $this->saved_by( $query ) ? strtok( $query, '(' ) : $query;
	}

	/**
	 * @param mixed $query
	 * @return ?array{Data, int} The session and its expiry, if this is WooCommerce's save and tools may share the cart.
	 */
	private function saved_by( $query ): ?array {
		$held = is_string( $query ) && preg_match( self::SAVE, $query ) ? WooInternals::session_to_save() : null;
		return $held && ( isset( $held[0][ Ledger::SESSION_KEY ] ) || $this->surface->offers() ) ? $held : null;
	}

	/** @param Data $mine */
	private function save( array $mine, int $expiry ): void {
		$id     = Session::id();
		$base   = $this->bases[ $id ] ?? Session::stored() ?? array();
		$merged = $mine;
		$revise = function ( array $theirs ) use ( $base, $mine, &$merged ): ?array {
			if ( $theirs === $base ) {
				return $mine;
			}
			$merged = Merge::sessions( $base, $mine, $theirs, $this->asked_lines );
			return $this->is_committing && Merge::contents( $theirs ) !== Merge::contents( $base ) ? null : $merged;
		};

		$this->stored = ( new Row( $id ) )->change( $base, $revise, $expiry );
		if ( $this->stored ) {
			$this->bases[ $id ] = $mine;
			$this->asked_lines  = array();
		}
		if ( $this->stored && ( $merged['cart'] ?? '' ) !== ( $mine['cart'] ?? '' ) ) {
			Session::replace_saved_cart( (array) maybe_unserialize( $merged['cart'] ?? array() ) );
		}
		if ( $merged !== $mine && ! Turn::is_tool_request() ) {
			// WooCommerce is about to cache this request's own copy.
			Session::forget_cached_copy( $id );
			wp_cache_add_non_persistent_groups( WC_SESSION_CACHE_GROUP );
		}
	}
}
