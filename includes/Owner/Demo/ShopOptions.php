<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Demo;

use WC_Session_Handler;

/** The WooCommerce settings that the demo changes in a shop that has no goods of its own. */
final class ShopOptions {
	private const VALUES = array(
		'woocommerce_currency'                 => 'TWD',
		'woocommerce_price_num_decimals'       => '0',
		'woocommerce_default_country'          => 'TW',
		'woocommerce_default_customer_address' => 'base',
		'woocommerce_weight_unit'              => 'kg',
		'woocommerce_dimension_unit'           => 'cm',
		'woocommerce_coming_soon'              => 'no',
		'woocommerce_cod_settings'             => array( 'enabled' => 'yes' ),
	);

	/** @return string[] The names of the options that installing would change. */
	public static function to_change(): array {
		$names = array_keys( array_diff_key( self::VALUES, Inventory::get()['options'] ) );
		return array_filter(
			$names,
			static fn ( string $name ): bool => ! self::is_demos( $name, get_option( $name ) )
		);
	}

	/** @return array<string, mixed> The earlier values, by name. One that the owner has changed since is theirs. */
	public static function to_restore(): array {
		return array_filter(
			Inventory::get()['options'],
			static fn ( $earlier, string $name ): bool => ! self::is_demos( $name, $earlier )
				&& get_option( $name ) === ( self::VALUES[ $name ] ?? null ),
			ARRAY_FILTER_USE_BOTH
		);
	}

	public static function install(): void {
		foreach ( self::to_change() as $name ) {
			Inventory::add( 'options', $name, get_option( $name, null ) );
			update_option( $name, self::VALUES[ $name ] );
		}
		// WooCommerce copies the shop's country into an admin's session, where the old one would get no shipping.
		$sessions = new WC_Session_Handler();
		foreach ( get_users( array( 'capability' => 'manage_options' ) ) as $admin ) {
			$sessions->delete_session( (string) $admin->ID );
		}
	}

	/** @param array<string, mixed> $earlier By name. Null for an option that did not exist. */
	public static function restore( array $earlier ): void {
		foreach ( $earlier as $name => $value ) {
			if ( null === $value ) {
				delete_option( $name );
			} else {
				update_option( $name, $value );
			}
		}
	}

	/** @param mixed $value */
	private static function is_demos( string $name, $value ): bool {
		$wanted = self::VALUES[ $name ] ?? null;
		return is_array( $wanted ) ? 'yes' === ( ( (array) $value )['enabled'] ?? '' ) : $wanted === $value;
	}
}
