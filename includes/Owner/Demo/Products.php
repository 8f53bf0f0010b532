<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Demo;

use WC_Product;
use WC_Product_Attribute;
use WC_Product_Simple;
use WC_Product_Variable;
use WC_Product_Variation;
use WebMCPLab\Base\Database;

/** The demo's products. */
final class Products {
	/** By slug: the name, the price, the kind, the description, and a colour if it comes in sizes. */
	private const PRODUCTS = array(
		'entry-keyboard'       => array( '入門機械鍵盤', 1290, 'keyboard', '87 鍵有線款，適合第一次使用機械軸的人。A wired, entry-level mechanical keyboard.' ),
		'wireless-keyboard'    => array( '無線機械鍵盤', 2490, 'keyboard', '可連接三台裝置，充一次電用一個月。A wireless mechanical keyboard for three devices.' ),
		'bluetooth-headphones' => array( '藍牙耳機', 1680, 'headphones', '主動降噪，續航 30 小時。Bluetooth headphones with noise cancelling.' ),
		'flagship-keyboard'    => array( '旗艦機械鍵盤', 3990, 'keyboard', '鋁合金外殼，軸體可熱插拔。The flagship mechanical keyboard, in aluminium.' ),
		'light-black-jacket'   => array( '輕量黑色外套', 1490, 'jacket', '可收進口袋，適合春秋。A light black jacket that packs into its pocket.', '黑色' ),
		'wind-black-jacket'    => array( '防風黑色外套', 1890, 'jacket', '防風防潑水，騎車也適合。A windproof black jacket.', '黑色' ),
		'white-jacket'         => array( '休閒白色外套', 1590, 'jacket', '純棉，寬鬆版型。A casual white jacket in cotton.', '白色' ),
		'down-black-jacket'    => array( '羽絨黑色外套', 2690, 'jacket', '寒流來也保暖。A black down jacket.', '黑色' ),
		'limited-mouse'        => array( '限量電競滑鼠', 990, 'mouse', '限量配色，已經售完。A limited-edition gaming mouse, now sold out.' ),
	);

	private const CATEGORIES = array(
		'keyboard'   => '鍵盤',
		'headphones' => '耳機',
		'jacket'     => '外套',
		'mouse'      => '滑鼠',
	);

	public static function shop_has_its_own(): bool {
		$wpdb = Database::wpdb();
		return (bool) Database::rows( "SELECT ID FROM $wpdb->posts WHERE post_type = 'product' AND post_status <> 'auto-draft' AND ID NOT IN " . Database::ids( array( 0, ...array_values( Inventory::of( 'posts' ) ) ) ) . ' LIMIT 1' );
	}

	public static function install(): void {
		// The first product is offered the id 101, so that no id looks like a position in a list.
		$suggest_id = static fn ( array $post ): array => $post + array( 'import_id' => Inventory::of( 'posts' )['entry-keyboard'] ?? 101 );
		add_filter( 'woocommerce_new_product_data', $suggest_id );
		foreach ( self::PRODUCTS as $slug => $row ) {
			if ( ! Inventory::has_post( $slug ) ) {
				self::create( $slug, ...$row );
			}
		}
		remove_filter( 'woocommerce_new_product_data', $suggest_id );
	}

	/** A term that the owner has since put to use stays. */
	public static function remove_unused_terms(): void {
		foreach ( Inventory::of( 'terms' ) as list( $id, $taxonomy ) ) {
			if ( array() === get_objects_in_term( $id, $taxonomy ) ) {
				wp_delete_term( $id, $taxonomy );
			}
		}
	}

	private static function create( string $slug, string $name, int $price, string $kind, string $description, string $color = '' ): void {
		$product = $color ? new WC_Product_Variable() : new WC_Product_Simple();
		$product->set_props(
			array(
				'name'         => $name,
				'slug'         => $slug,
				'description'  => $description,
				'category_ids' => array( Inventory::term( 'product_cat', self::CATEGORIES[ $kind ], $kind ) ),
				'tag_ids'      => array( Inventory::term( 'product_tag', $kind ) ),
			)
		);
		if ( $color ) {
			$product->set_shipping_class_id( ShopSetup::jacket_shipping_class() );
			$product->set_attributes( array( self::attribute( '顏色', array( $color ) ), self::attribute( '尺寸', array( 'M', 'L' ) ) ) );
		} else {
			$product->set_regular_price( (string) $price );
			$product->set_stock_status( 'mouse' === $kind ? 'outofstock' : 'instock' );
		}
		Inventory::add_post( $slug, $product->save() );
		if ( $color ) {
			self::add_sizes( $product, $price, $color );
		}
	}

	private static function add_sizes( WC_Product $product, int $price, string $color ): void {
		foreach ( array( 'M', 'L' ) as $size ) {
			$variation = new WC_Product_Variation();
			$variation->set_parent_id( $product->get_id() );
			$variation->set_regular_price( (string) $price );
			$variation->set_attributes(
				array(
					sanitize_title( '顏色' ) => $color,
					sanitize_title( '尺寸' ) => $size,
				)
			);
			Inventory::add_post( $product->get_slug() . " $size", $variation->save() );
		}
		WC_Product_Variable::sync( $product->get_id() );
	}

	/**
	 * The product's own attributes leave the shop's global ones untouched.
	 *
	 * @param string[] $values
	 */
	private static function attribute( string $name, array $values ): WC_Product_Attribute {
		$attribute = new WC_Product_Attribute();
		$attribute->set_name( $name );
		$attribute->set_options( $values );
		$attribute->set_visible( true );
		$attribute->set_variation( true );
		return $attribute;
	}
}
