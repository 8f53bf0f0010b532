<?php
/**
 * What the stack adds to the demo shop: something for each plugin to act on.
 */

declare( strict_types=1 );

$_SERVER['HTTP_HOST'] = 'localhost';
require getcwd() . '/wp-load.php';
wp_set_current_user( 1 );

$gated     = array( '_age_gate-restrict' => '1' );
$by_sixes  = array(
	'min_quantity' => '6',
	'product_step' => '6',
);
$panel     = static fn ( string $id, string $title, string $content ): array => compact( 'id', 'title', 'content' );
$with_tabs = array(
	'yikes_woo_products_tabs' => array(
		$panel( 'allergens', '過敏原', '含有小麥、雞蛋與牛奶。' ),
		$panel( 'shelf-life', '保存期限', '常溫十四天。' ),
	),
);

// By slug: the name, the price, the description and the meta.
$products = array(
	'tea'       => array( '阿里山烏龍茶', 800, '海拔一千公尺手採。', array() ),
	'cup'       => array( '陶瓷杯', 600, '鶯歌燒製。', array() ),
	'teapot'    => array( '紫砂壺', 3600, '可泡四人份。', array() ),
	'cakes'     => array( '鳳梨酥', 450, '土鳳梨內餡。', $with_tabs ),
	'soda'      => array( '彈珠汽水', 35, '玻璃瓶裝。', $by_sixes ),
	'gift-box'  => array( '茶葉禮盒', 1200, '', array() ),
	'plum-wine' => array( '梅酒', 760, '青梅浸漬三年。', $gated ),
	'kaoliang'  => array( '高粱酒', 980, '坑道窖藏。', $gated ),
);
$ids      = array();
foreach ( $products as $slug => list( $name, $price, $description, $meta ) ) {
	$product = new WC_Product_Simple();
	$product->set_props( compact( 'slug', 'name', 'description' ) + array( 'regular_price' => $price ) );
	foreach ( $meta as $key => $value ) {
		$product->update_meta_data( $key, $value );
	}
	$ids[ $slug ] = $product->save();
}

wp_insert_post(
	array(
		'post_name'    => 'tasting-notes',
		'post_title'   => '品酒筆記',
		'post_content' => '<p>入口有熟梅與蜂蜜的香氣。</p>',
		'post_status'  => 'publish',
		'meta_input'   => $gated,
	)
);

// With the code "freecup", a tea earns a free cup.
$one    = static fn ( string $slug ): array => array(
	'product_id'    => $ids[ $slug ] ?? 0,
	'product_label' => $products[ $slug ][0],
	'quantity'      => 1,
);
$free   = array(
	'discount_type'  => 'override',
	'discount_value' => 0,
);
$coupon = new WC_Coupon();
$coupon->set_code( 'freecup' );
$coupon->set_discount_type( 'acfw_bogo' );
$coupon->update_meta_data(
	'_acfw_bogo_deals',
	array(
		'conditions_type' => 'specific-products',
		'conditions'      => array( $one( 'tea' ) ),
		'deals_type'      => 'specific-products',
		'deals'           => array( $one( 'cup' ) + $free ),
		'type'            => 'once',
	)
);
$coupon->save();

require __DIR__ . '/stack-elementor.php';
require __DIR__ . '/stack-shipping.php';
