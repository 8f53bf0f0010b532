<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Upgrade;

use WebMCPLab\Base\Database;
use WebMCPLab\Owner\Demo\Item;
use WebMCPLab\Owner\Demo\Original;
use WebMCPLab\Owner\Demo\ShopTables;
use WebMCPLab\Owner\Demo\Zone;

/**
 * Opens the demo that release 0.1.0 installed. It had plainer products and one rate, and left what a second
 * installation made off its list.
 */
final class From010 {
	/** By slug: what it lacked, and all that it had. */
	private const PLAINER = array(
		'bluetooth-headphones' => array( '_weight', array( 'regular_price' => '1680' ) ),
		'white-jacket'         => array( '_sale_price', array( 'regular_price' => '1590' ) ),
	);

	/**
	 * @param array<int, Original> $listed What the inventory's posts were made as, by id.
	 * @return array<int, Original>
	 */
	public static function posts( array $listed ): array {
		$titles = implode( "','", array_column( Item::originals(), 'title' ) );
		$select = 'SELECT ID FROM ' . Database::wpdb()->posts . " WHERE post_title IN ('$titles')";
		foreach ( $listed ? array_filter( array_map( 'get_post', Database::numbers( $select ) ) ) : array() as $post ) {
			foreach ( Item::originals() as $slug => $original ) {
				if ( $original->has_text_of( $post ) ) {
					$listed[ $post->ID ] = self::as_made( $slug, $original, $post->ID );
				}
			}
		}
		return $listed;
	}

	/**
	 * @param array<int, int> $listed How many rates the inventory's zone was made with, by its id.
	 * @return array<int, int>
	 */
	public static function zones( array $listed ): array {
		$named = "zone_name = '" . Zone::NAME . "'";
		$rows  = $listed ? ShopTables::select( 'zone_id', 'woocommerce_shipping_zones', $named ) : array();
		foreach ( wp_parse_id_list( array_column( $rows, 0 ) ) as $id ) {
			$listed[ $id ] = 1 === count( Zone::options( $id ) ) ? 1 : max( array( 1, ...$listed ) );
		}
		return $listed;
	}

	private static function as_made( string $slug, Original $original, int $id ): Original {
		list( $lacked, $props ) = self::PLAINER[ $slug ] ?? array( '', array() );
		$priced                 = $original->variation ? (int) array_key_first( Item::variations_of( $id ) ) : $id;
		if ( $props && ! get_post_meta( $priced, $lacked, true ) ) {
			$made        = $original->variation ?? $original;
			$made->props = $props;
		}
		return $original;
	}
}
