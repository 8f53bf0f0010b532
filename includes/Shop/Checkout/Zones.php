<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Checkout;

use WC_Shipping_Zone;
use WC_Shipping_Zones;
use WebMCPLab\Base\Database;

/**
 * Where the shop delivers. Pickup does not count. It is read from the tables, as WooCommerce's own list of zones
 * builds every method of every zone.
 */
final class Zones {
	private const LONGEST_LIST = 60;

	/** @var array<int, array<string, string[]>> Each zone's codes by their type, in WooCommerce's order. */
	public array $locations = array();
	/** @var array<int, string[]> The kinds of enabled method, for each zone that delivers. */
	private array $methods = array();

	public function __construct() {
		$table = Database::wpdb()->prefix . 'woocommerce_shipping_zone';
		$rows  = Database::rows(
			"SELECT zone_id, location_type, location_code FROM {$table}s LEFT JOIN {$table}_locations USING (zone_id)
			ORDER BY zone_order, zone_id, location_id"
		);
		$none  = array_fill_keys( array( 'country', 'continent', 'state', 'postcode' ), array() );
		foreach ( $rows as list( $id, $type, $code ) ) {
			$this->locations[ (int) $id ]                   ??= $none;
			$this->locations[ (int) $id ][ (string) $type ][] = (string) $code;
		}
		$this->locations[0] = $none;

		$kinds = wc_shipping_enabled() ? array_keys( WC()->shipping()->get_shipping_method_class_names() ) : array();
		$kinds = array_diff( $kinds, Shipping::pickup_methods() );
		$rows  = Database::rows( "SELECT zone_id, method_id FROM {$table}_methods WHERE is_enabled = 1" );
		foreach ( $rows as list( $id, $kind ) ) {
			if ( in_array( $kind, $kinds, true ) ) {
				$this->methods[ (int) $id ][] = (string) $kind;
			}
		}
	}

	/** @return string[] The countries of which any part is served. */
	public function served(): array {
		$open   = WC()->countries->get_shipping_countries();
		$served = array();
		foreach ( $this->locations as $id => $codes ) {
			$covered = array_flip( self::countries_of( $codes ) );
			$partly  = array_flip( (array) preg_replace( '/:.*/', '', $codes['state'] ) );
			$served += isset( $this->methods[ $id ] ) ? array_intersect_key( $covered + $partly, $open ) : array();
			// The first zone that covers a country whole hides those after it.
			$open = $codes['postcode'] ? $open : array_diff_key( $open, $covered );
		}
		return array_keys( array_intersect_key( WC()->countries->get_shipping_countries(), $served ) );
	}

	/**
	 * @param string[] $served
	 * @return array{shipsTo?: string[], notTo?: string[]} Country codes, or "everywhere" and its exceptions.
	 */
	public static function describe_countries( array $served ): array {
		$others = array_diff( array_keys( WC()->countries->get_countries() ), $served );
		if ( count( $served ) > self::LONGEST_LIST && count( $others ) < count( $served ) ) {
			return array( 'shipsTo' => array( 'everywhere' ) )
				+ array_filter( array( 'notTo' => array_values( $others ) ) );
		}
		return array_filter( array( 'shipsTo' => $served ) );
	}

	/** @return int[] The zones that deliver. Those with flat rates alone seldom do so free, and come last. */
	public function delivering(): array {
		$ids     = array_keys( array_intersect_key( $this->locations, $this->methods ) );
		$is_rich = fn ( int $id ): bool => (bool) array_diff( $this->methods[ $id ], array( 'flat_rate' ) );
		return array_values( array_unique( array_merge( array_filter( $ids, $is_rich ), $ids ) ) );
	}

	/** @return array{country: string, state: string, postcode: string} Some place in the zone. */
	public function place_in( int $id ): array {
		$codes = $this->locations[ $id ];
		$named = array_merge( ...array_column( $this->locations, 'country' ) );
		$rest  = $id ? self::countries_of( $codes ) : array_diff( self::countries_of( $codes ), $named );
		$parts = explode( ':', $codes['state'][0] ?? (string) current( $rest ) );
		return array(
			'country'  => $parts[0],
			'state'    => $parts[1] ?? '',
			'postcode' => (string) preg_replace( '/\.\.\..*|\*/', '', $codes['postcode'][0] ?? '' ),
		);
	}

	/** The zone for the shopper's address, or for the shop's own if there is none yet. */
	public static function of_shopper(): WC_Shipping_Zone {
		return WC_Shipping_Zones::get_zone_matching_package( array( 'destination' => self::shoppers_place() ) );
	}

	/** @return array{country: string, state: string, postcode: string} */
	public static function shoppers_place(): array {
		$customer = WC()->customer;
		$is_known = '' !== $customer->get_shipping_country();
		return array(
			'country'  => $is_known ? $customer->get_shipping_country() : WC()->countries->get_base_country(),
			'state'    => $is_known ? $customer->get_shipping_state() : WC()->countries->get_base_state(),
			'postcode' => $customer->get_shipping_postcode(),
		);
	}

	/**
	 * @param array<string, string[]> $codes
	 * @return string[] Without those of which only some states are named.
	 */
	private static function countries_of( array $codes ): array {
		if ( ! $codes['country'] && ! $codes['continent'] && ! $codes['state'] ) {
			// Postcodes with no country are the shop's own country's.
			return $codes['postcode']
				? array( WC()->countries->get_base_country() )
				: array_keys( WC()->countries->get_countries() );
		}
		$continents = $codes['continent']
			? wp_array_slice_assoc( WC()->countries->get_continents(), $codes['continent'] )
			: array();
		return array_merge( $codes['country'], ...array_column( $continents, 'countries' ) );
	}
}
