<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Demo;

use WC_Session_Handler;
use WC_Shipping_Zone;
use WC_Shipping_Zones;

/** The demo's currency and shipping, for a shop that has no products of its own. */
final class ShopSetup {
	private const OPTIONS = array(
		'woocommerce_currency'                 => 'TWD',
		'woocommerce_price_num_decimals'       => '0',
		'woocommerce_default_country'          => 'TW',
		'woocommerce_default_customer_address' => 'base',
		'woocommerce_coming_soon'              => 'no',
		'woocommerce_cod_settings'             => array( 'enabled' => 'yes' ),
	);

	public static function jacket_shipping_class(): int {
		return Inventory::term( 'product_shipping_class', 'WebMCP Lab 外套', 'webmcp-lab-jacket' );
	}

	public static function install(): void {
		if ( Inventory::of( 'zones' ) ) {
			return;
		}
		foreach ( self::OPTIONS as $name => $value ) {
			Inventory::add( 'options', $name, get_option( $name, null ) );
			update_option( $name, $value );
		}
		self::forget_admins_location();

		$zone = new WC_Shipping_Zone();
		$zone->set_zone_name( 'WebMCP Lab 台灣' );
		$zone->add_location( 'TW', 'country' );
		Inventory::add( 'zones', 'taiwan', $zone->save() );
		update_option(
			'woocommerce_flat_rate_' . $zone->add_shipping_method( 'flat_rate' ) . '_settings',
			array(
				'title'      => '宅配',
				'tax_status' => 'none',
				'cost'       => '0',
				'type'       => 'order',
				'class_cost_' . self::jacket_shipping_class() => '60',
			)
		);
	}

	public static function remove(): void {
		foreach ( Inventory::of( 'zones' ) as $id ) {
			WC_Shipping_Zones::delete_zone( $id );
		}
		foreach ( Inventory::of( 'options' ) as $name => $earlier ) {
			// A value that the owner has changed since is theirs.
			if ( get_option( $name ) !== ( self::OPTIONS[ $name ] ?? null ) ) {
				continue;
			}
			if ( null === $earlier ) {
				delete_option( $name );
			} else {
				update_option( $name, $earlier );
			}
		}
	}

	/**
	 * WooCommerce copies the shop's country into an admin's session, where the old one would get no shipping.
	 * A shop without products has no cart there to lose.
	 */
	private static function forget_admins_location(): void {
		$sessions = new WC_Session_Handler();
		foreach ( get_users( array( 'capability' => 'manage_options' ) ) as $admin ) {
			$sessions->delete_session( (string) $admin->ID );
		}
	}
}
