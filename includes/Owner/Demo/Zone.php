<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Demo;

use WC_Shipping_Zone;
use WebMCPLab\Base\Database;
use WebMCPLab\Owner\Upgrade\From010;

/** The demo's shipping zone, for a shop that has no goods of its own. */
final class Zone {
	public const NAME = 'WebMCP Lab 台灣';

	public static function jacket_class(): int {
		return Terms::find_or_create( 'product_shipping_class', 'WebMCP Lab 外套', 'webmcp-lab-jacket' );
	}

	public static function install(): void {
		$zone = new WC_Shipping_Zone();
		$zone->set_zone_name( self::NAME );
		$zone->add_location( 'TW', 'country' );
		Inventory::add( 'zones', 'taiwan', $zone->save() );
		foreach ( self::rates( self::jacket_class() ) as list( $method, $settings ) ) {
			update_option( self::option_of( $method, $zone->add_shipping_method( $method ) ), $settings );
		}
	}

	/** @return array<int, bool> Whether each of the demo's zones has been edited, by id. */
	public static function all(): array {
		$made  = From010::zones( array_fill_keys( Inventory::get()['zones'], count( self::rates( 0 ) ) ) );
		$rows  = ShopTables::select(
			'zone_id, zone_name',
			'woocommerce_shipping_zones',
			'zone_id IN ' . Database::ids( array_keys( $made ) )
		);
		$zones = array();
		foreach ( $rows as list( $id, $name ) ) {
			$zones[ (int) $id ] = self::NAME !== $name || ! self::is_as_made( (int) $id, $made[ (int) $id ] );
		}
		return $zones;
	}

	public static function delete( int $id ): void {
		array_map( 'delete_option', self::options( $id ) );
		foreach ( array( 'zone_methods', 'zone_locations', 'zones' ) as $table ) {
			ShopTables::delete( "woocommerce_shipping_$table", 'zone_id', array( $id ) );
		}
		// WooCommerce's cached zones and rates hang on these two.
		wp_cache_delete( 'wc_shipping_zones_cache_prefix', 'shipping_zones' );
		delete_transient( 'shipping-transient-version' );
	}

	/** @return array<array{string, array<string, string>}> Each method with its settings. */
	private static function rates( int $jacket_class ): array {
		$flat_rate = static fn ( string $title, string $cost ): array => array(
			'title'      => $title,
			'tax_status' => 'none',
			'cost'       => $cost,
			'type'       => 'order',
		);
		$free      = array(
			'title'      => '滿額免運',
			'requires'   => 'min_amount',
			'min_amount' => '6000',
		);
		return array(
			array( 'flat_rate', $flat_rate( '宅配', '0' ) + array( "class_cost_$jacket_class" => '60' ) ),
			array( 'flat_rate', $flat_rate( '7-11 超商取貨', '65' ) ),
			array( 'free_shipping', $free ),
		);
	}

	private static function is_as_made( int $id, int $rates ): bool {
		$places = ShopTables::select( 'location_code', 'woocommerce_shipping_zone_locations', "zone_id = $id" );
		$stored = array_map(
			static fn ( string $name ): array => array_values( (array) get_option( $name ) ),
			self::options( $id )
		);
		$made   = array_map( 'array_values', array_column( self::rates( 0 ), 1 ) );
		return array( 'TW' ) === array_column( $places, 0 )
			&& array_slice( $made, 0, $rates ) === $stored;
	}

	/** @return string[] The names of the options that hold the settings of the zone's methods. */
	public static function options( int $id ): array {
		return array_map(
			static fn ( array $row ): string => self::option_of( (string) $row[0], (int) $row[1] ),
			ShopTables::select(
				'method_id, instance_id',
				'woocommerce_shipping_zone_methods',
				"zone_id = $id ORDER BY instance_id"
			)
		);
	}

	private static function option_of( string $method, int $instance ): string {
		return "woocommerce_{$method}_{$instance}_settings";
	}
}
