<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Demo;

use WC_Product;
use WC_Product_Attribute;
use WC_Product_Simple;
use WC_Product_Variable;
use WC_Product_Variation;

/** The demo's products. */
final class Products {
	public const SIZES = array( 'M', 'L' );

	/** So that no id looks like a position in a list. */
	private const FIRST_ID = 101;

	/** By slug: the name, the price, the kind, the description, and a colour if it comes in sizes. */
	private const PRODUCTS = array(
		'entry-keyboard'       => array(
			'入門機械鍵盤',
			1290,
			'keyboard',
			'87 鍵有線款，適合第一次使用機械軸的人。A wired, entry-level mechanical keyboard.',
		),
		'wireless-keyboard'    => array(
			'無線機械鍵盤',
			2490,
			'keyboard',
			'可連接三台裝置，充一次電用一個月。A wireless mechanical keyboard for three devices.',
		),
		'bluetooth-headphones' => array(
			'藍牙耳機',
			1680,
			'headphones',
			'主動降噪，續航 30 小時。Bluetooth headphones with noise cancelling.',
		),
		'flagship-keyboard'    => array(
			'旗艦機械鍵盤',
			3990,
			'keyboard',
			'鋁合金外殼，軸體可熱插拔。The flagship mechanical keyboard, in aluminium.',
		),
		'light-black-jacket'   => array(
			'輕量黑色外套',
			1490,
			'jacket',
			'可收進口袋，適合春秋。A light black jacket that packs into its pocket.',
			'黑色',
		),
		'wind-black-jacket'    => array(
			'防風黑色外套',
			1890,
			'jacket',
			'防風防潑水，騎車也適合。A windproof black jacket.',
			'黑色',
		),
		'white-jacket'         => array(
			'休閒白色外套',
			1590,
			'jacket',
			'純棉，寬鬆版型。A casual white jacket in cotton.',
			'白色',
		),
		'down-black-jacket'    => array(
			'羽絨黑色外套',
			2690,
			'jacket',
			'寒流來也保暖。A black down jacket.',
			'黑色',
		),
		'limited-mouse'        => array(
			'限量電競滑鼠',
			990,
			'mouse',
			'限量配色，已經售完。A limited-edition gaming mouse, now sold out.',
		),
	);

	/** By slug. */
	private const MORE_PROPS = array(
		'bluetooth-headphones' => array(
			'weight' => '0.25',
			'length' => '18',
			'width'  => '16',
			'height' => '8',
			'sku'    => 'BT-30',
		),
		'white-jacket'         => array(
			'regular_price' => '1990',
			'sale_price'    => '1590',
		),
		'limited-mouse'        => array( 'stock_status' => 'outofstock' ),
	);

	private const CATEGORIES = array(
		'keyboard'   => '鍵盤',
		'headphones' => '耳機',
		'jacket'     => '外套',
		'mouse'      => '滑鼠',
	);

	/** @return array<string, Original> By slug. */
	public static function originals(): array {
		$originals = array();
		foreach ( self::PRODUCTS as $slug => $row ) {
			list( $name, $price, $kind, $description ) = $row;

			$original        = new Original( 'product', $name, $description );
			$original->terms = array(
				'product_cat' => self::CATEGORIES[ $kind ],
				'product_tag' => $kind,
			);
			if ( isset( $row[4] ) ) {
				$original->attributes = array(
					'顏色' => $row[4],
					'尺寸' => implode( ' | ', self::SIZES ),
				);
				$original->variation  = new Original( 'product_variation' );
			}
			$priced        = $original->variation ?? $original;
			$priced->props = ( self::MORE_PROPS[ $slug ] ?? array() ) + array( 'regular_price' => (string) $price );

			$originals[ $slug ] = $original;
		}
		return $originals;
	}

	/** @return array<string, Original> By slug. One that an earlier removal left to the owner is not made again. */
	public static function missing(): array {
		$is_missing = static function ( Original $original, string $slug ): bool {
			$namesake = get_page_by_path( $slug, OBJECT, array( 'product' ) );
			return ! Inventory::has_post( $slug ) && ! ( $namesake && $original->has_text_of( $namesake ) );
		};
		return array_filter( self::originals(), $is_missing, ARRAY_FILTER_USE_BOTH );
	}

	/** @param array<string, Original> $products By slug. */
	public static function install( array $products ): void {
		self::skip_to_first_id();
		foreach ( $products as $slug => $original ) {
			self::create( $slug, $original );
		}
	}

	/** Moves the database's counter forward, never back: an old order may still hold a deleted product's id. */
	private static function skip_to_first_id(): void {
		$placeholder = array(
			'post_title'  => 'WebMCP Lab',
			'post_status' => 'auto-draft',
		);
		$next        = wp_insert_post( $placeholder );
		wp_delete_post( $next, true );
		if ( $next < self::FIRST_ID - 1 ) {
			wp_delete_post( wp_insert_post( $placeholder + array( 'import_id' => self::FIRST_ID - 1 ) ), true );
		}
	}

	private static function create( string $slug, Original $original ): void {
		list( 'product_cat' => $category, 'product_tag' => $kind ) = $original->terms;

		$product = $original->variation ? new WC_Product_Variable() : new WC_Product_Simple();
		$product->set_props(
			array(
				'name'         => $original->title,
				'slug'         => $slug,
				'description'  => $original->content,
				'category_ids' => array( Terms::find_or_create( 'product_cat', $category, $kind ) ),
				'tag_ids'      => array( Terms::find_or_create( 'product_tag', $kind ) ),
			)
		);
		if ( $original->variation ) {
			$product->set_shipping_class_id( Zone::jacket_class() );
			$attributes = $original->attributes;
			$product->set_attributes(
				array_map( array( self::class, 'attribute' ), array_keys( $attributes ), $attributes )
			);
		} else {
			$product->set_props( $original->props );
		}
		Inventory::add( 'posts', $slug, $product->save() );
		Reviews::install( $slug, $product->get_id() );
		if ( $original->variation ) {
			self::add_sizes( $product, $original->variation, $original->attributes['顏色'] );
		}
	}

	private static function add_sizes( WC_Product $product, Original $original, string $color ): void {
		foreach ( self::SIZES as $size ) {
			$variation = new WC_Product_Variation();
			$variation->set_parent_id( $product->get_id() );
			$variation->set_props( $original->props );
			$variation->set_attributes(
				array(
					sanitize_title( '顏色' ) => $color,
					sanitize_title( '尺寸' ) => $size,
				)
			);
			Inventory::add( 'posts', $product->get_slug() . " $size", $variation->save() );
		}
		WC_Product_Variable::sync( $product->get_id() );
	}

	/** The product's own attributes leave the shop's global ones untouched. */
	private static function attribute( string $name, string $values ): WC_Product_Attribute {
		$attribute = new WC_Product_Attribute();
		$attribute->set_name( $name );
		$attribute->set_options( wc_get_text_attributes( $values ) );
		$attribute->set_visible( true );
		$attribute->set_variation( true );
		return $attribute;
	}
}
