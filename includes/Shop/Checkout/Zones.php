<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Checkout;

use WC_Shipping_Method;
use WC_Shipping_Zone;
use WC_Shipping_Zones;

/** Where the shop delivers, read from its shipping zones. Pickup does not count. */
final class Zones {
	private const LONGEST_LIST = 60;

	/** @var list<WC_Shipping_Zone> In the order in which WooCommerce tries them. */
	public array $all;
	/** @var array<int, WC_Shipping_Method[]> The enabled methods that deliver, by zone id. */
	public array $methods = array();

	public function __construct() {
		$ids       = array( ...array_keys( WC_Shipping_Zones::get_zones() ), 0 );
		$this->all = array_map( static fn ( $id ): WC_Shipping_Zone => new WC_Shipping_Zone( (int) $id ), $ids );
		$pickup    = Shipping::pickup_methods();
		foreach ( $this->all as $zone ) {
			$this->methods[ $zone->get_id() ] = array_filter(
				wc_shipping_enabled() ? $zone->get_shipping_methods( true ) : array(),
				static fn ( WC_Shipping_Method $method ): bool => ! in_array( $method->id, $pickup, true )
			);
		}
	}

	/** @return array{shipsTo?: string[], notTo?: string[]} Country codes, or "everywhere" and its exceptions. */
	public function describe_countries(): array {
		$served = array_filter( array_keys( WC()->countries->get_shipping_countries() ), array( $this, 'serves' ) );
		$others = array_diff( array_keys( WC()->countries->get_countries() ), $served );
		if ( count( $served ) > self::LONGEST_LIST && count( $others ) < count( $served ) ) {
			return array( 'shipsTo' => array( 'everywhere' ) )
				+ array_filter( array( 'notTo' => array_values( $others ) ) );
		}
		return array_filter( array( 'shipsTo' => array_values( $served ) ) );
	}

	/** The zone for the shopper's address, or for the shop's own if there is none yet. */
	public static function of_shopper(): WC_Shipping_Zone {
		$customer = WC()->customer;
		$is_known = '' !== $customer->get_shipping_country();
		$place    = array(
			'country'  => $is_known ? $customer->get_shipping_country() : WC()->countries->get_base_country(),
			'state'    => $is_known ? $customer->get_shipping_state() : WC()->countries->get_base_state(),
			'postcode' => $customer->get_shipping_postcode(),
		);
		return WC_Shipping_Zones::get_zone_matching_package( array( 'destination' => $place ) );
	}

	/** Whether any part of the country is served. The first zone that covers it whole hides those after it. */
	private function serves( string $country ): bool {
		$continent = WC()->countries->get_continent_code_for_country( $country );
		foreach ( $this->all as $zone ) {
			$codes = array_fill_keys( array( 'country', 'continent', 'state', 'postcode' ), array() );
			foreach ( $zone->get_zone_locations() as $location ) {
				$codes[ $location->type ][] = $location->code;
			}
			$has_regions = $codes['country'] || $codes['continent'] || $codes['state'];
			// Postcodes with no country are the shop's own country's.
			$covers = $has_regions
				? in_array( $country, $codes['country'], true ) || in_array( $continent, $codes['continent'], true )
				: ! $codes['postcode'] || WC()->countries->get_base_country() === $country;
			if ( $this->methods[ $zone->get_id() ] && ( $covers || preg_grep( "/^$country:/", $codes['state'] ) ) ) {
				return true;
			}
			if ( $covers && ! $codes['postcode'] ) {
				return false;
			}
		}
		return false;
	}
}
