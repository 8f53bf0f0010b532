<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Checkout;

use WebMCPLab\Base\PluginHooks;

/**
 * Some currency plugins keep the shopper's choice in a transient, and change it at the checkout. Such a change
 * lasts for this request only. Every other transient is written as usual.
 */
final class CurrencyHold {
	private const CURRENCY_HOOKS = array(
		'woocommerce_currency',
		'option_woocommerce_currency',
		'pre_option_woocommerce_currency',
	);

	/** @var array<string, mixed> What this request has set, by name. */
	private array $held = array();

	/** @var string[] The currency plugins' files, noted before a preview can unhook them. */
	private array $owners = array();

	public static function has_currency_plugin(): bool {
		return PluginHooks::exist( ...self::CURRENCY_HOOKS );
	}

	public function start(): void {
		// WordPress filters each transient's write under a name of its own.
		$watch = function ( $hook ): void {
			if ( is_string( $hook ) && str_starts_with( $hook, 'pre_set_transient_' ) ) {
				add_filter( $hook, array( $this, 'keep_stored' ), PHP_INT_MAX, 3 );
			}
		};
		add_action( 'all', $watch );
		add_action( 'wp_loaded', array( $this, 'note_owners' ) );
	}

	public function note_owners(): void {
		$this->owners = array_unique( array_merge( $this->owners, PluginHooks::files( ...self::CURRENCY_HOOKS ) ) );
	}

	/**
	 * @param mixed $value
	 * @return mixed What is written.
	 */
	public function keep_stored( $value, int $expiration, string $name ) {
		$was_held = array_key_exists( $name, $this->held );
		unset( $this->held[ $name ] );
		$stored    = get_transient( $name );
		$is_switch = self::codes_in( $value ) !== self::codes_in( $stored ) && $this->is_currency_plugin_calling();
		if ( ! $was_held && ! $is_switch ) {
			return $value;
		}

		$this->held[ $name ] = $value;
		$life                = (int) get_option( "_transient_timeout_$name" ) - time();
		add_filter( "pre_transient_$name", fn ( $none ) => $this->held[ $name ] ?? $none, PHP_INT_MAX );
		add_filter( "expiration_of_transient_$name", static fn () => $life > 0 ? $life : $expiration, PHP_INT_MAX );
		if ( false === $stored ) {
			add_action( "set_transient_$name", static fn () => delete_transient( $name ) );
		}
		return $stored;
	}

	/**
	 * @param mixed $value
	 * @return string[] The codes of currencies and countries in it.
	 */
	private static function codes_in( $value ): array {
		preg_match_all( '/"([A-Z]{2,3})"(?!:)/', (string) wp_json_encode( $value ), $found );
		return $found[1];
	}

	private function is_currency_plugin_calling(): bool {
		// A plugin is a folder, or a single file beside other plugins.
		$plugin = static fn ( string $file ): string
			=> (string) preg_replace( '#(/(?:mu-)?plugins/[^/]+|/themes/[^/]+).*#', '$1', wp_normalize_path( $file ) );
		// phpcs:ignore WordPress.PHP.DevelopmentFunctions -- Nothing else tells whose transient it is.
		$callers = array_column( debug_backtrace( DEBUG_BACKTRACE_IGNORE_ARGS ), 'file' );
		$this->note_owners();
		return (bool) array_intersect( array_map( $plugin, $callers ), array_map( $plugin, $this->owners ) );
	}
}
