<?php
/**
 * Grows the benchmark's catalogue from one size to another, straight in MariaDB.
 * Every fifth product has four variations. One in 21 is a jacket (外套).
 */

declare( strict_types=1 );

use WebMCPLab\Base\Database;

$_SERVER['HTTP_HOST'] = 'localhost';
require getcwd() . '/wp-load.php';

$db      = Database::wpdb();
$numbers = sprintf( 'seq_%d_to_%d', (int) get_option( 'seeded_products' ) + 1, (int) ( $argv[1] ?? 0 ) );
update_option( 'seeded_products', $argv[1] ?? 0 );
$term_id = static function ( string $taxonomy, string $slug, string $name = '' ): int {
	register_taxonomy( $taxonomy, 'product' );
	$term = term_exists( $slug, $taxonomy )
		?? wp_insert_term( $name ? $name : $slug, $taxonomy, array( 'slug' => $slug ) );
	return is_array( $term ) ? (int) $term['term_taxonomy_id'] : 0;
};
// The SQL for one of these values, going round them.
$pick = static fn ( string $counter, array $values ): string => "ELT(1 + ($counter) MOD " . count( $values ) . ", '"
	. implode( "', '", $values ) . "')";

$kinds  = array(
	'外套',
	'襯衫',
	'長褲',
	'短褲',
	'背心',
	'洋裝',
	'毛衣',
	'圍巾',
	'手套',
	'襪子',
	'帽子',
	'背包',
	'皮帶',
	'球鞋',
	'涼鞋',
	'雨傘',
	'水壺',
	'毛巾',
	'枕頭',
	'地毯',
	'檯燈',
);
$colors = array(
	'black' => '黑色',
	'white' => '白色',
	'red'   => '紅色',
	'blue'  => '藍色',
	'green' => '綠色',
	'gray'  => '灰色',
);
foreach ( array(
	'color' => '顏色',
	'size'  => '尺寸',
) as $slug => $label ) {
	wc_create_attribute(
		array(
			'slug' => $slug,
			'name' => $label,
		)
	);
}
$category_ids = array_map(
	static fn ( string $name, int $place ): int => $term_id( 'product_cat', "kind-$place", $name ),
	$kinds,
	array_keys( $kinds )
);
$color_ids    = array_map(
	static fn ( string $name, string $slug ): int => $term_id( 'pa_color', $slug, $name ),
	$colors,
	array_keys( $colors )
);
$attribute    = static fn ( string $name ): array => array(
	'name'         => $name,
	'value'        => '',
	'position'     => 0,
	'is_visible'   => 1,
	'is_variation' => 1,
	'is_taxonomy'  => 1,
);
$attributes   = maybe_serialize(
	array(
		'pa_color' => $attribute( 'pa_color' ),
		'pa_size'  => $attribute( 'pa_size' ),
	)
);
$description  = str_repeat( '嚴選材質，台灣設計，適合日常使用。Made to last, and easy to care for. ', 5 );
// WooCommerce rewrites a variation whose title lacks these as it reads it, which would have it indexed again.
$options = "{$pick( 'n DIV 105 + part MOD 2', $colors )}, ', ', IF(part > 2, 'L', 'M')";

// A row for each product (part 0) and each variation (parts 1 to 4).
$statements = array(
	"CREATE TEMPORARY TABLE items AS SELECT n.seq AS n, part.seq AS part, 1000 + n.seq * 5 + part.seq AS id,
	n.seq MOD 5 = 0 AS varies,
		300 + n.seq * 37 MOD 3700 + part.seq * 50 AS price,
		CONCAT({$pick( 'n.seq', [ '經典', '輕量', '簡約', '舒適' ] )}, {$pick( 'n.seq', $kinds )},
	IF(n.seq = 42, ' Zeppelin ', ' '), n.seq) AS title
		FROM $numbers n JOIN seq_0_to_4 part ON part.seq = 0 OR n.seq MOD 5 = 0 ORDER BY id",
	"INSERT INTO $db->posts (ID, post_parent, post_type, post_title, post_name, post_content, post_excerpt, to_ping,
	pinged, post_content_filtered, post_date, post_date_gmt, post_modified, post_modified_gmt)
		SELECT id, IF(part, id - part, 0), IF(part, 'product_variation', 'product'),
		IF(part, CONCAT(title, ' - ', $options), title), CONCAT('item-', id),
		IF(part, '', '<p>$description</p>'), '', '', '', '', NOW(), NOW(), NOW(), NOW() FROM items",
	"INSERT INTO {$db->prefix}wc_product_meta_lookup (product_id, sku, min_price, max_price, tax_class)
		SELECT id, CONCAT('SKU-', id), price + IF(varies AND NOT part, 50, 0), price + IF(varies
		AND NOT part, 200, 0), IF(part, 'parent', '') FROM items",
);

$terms = array(
	'IF(varies, ' . $term_id( 'product_type', 'variable' ) . ', ' . $term_id( 'product_type', 'simple' )
		. ')'                                => 'TRUE',
	$pick( 'n', $category_ids )              => 'TRUE',
	$pick( 'n DIV 105', $color_ids )         => 'varies',
	$pick( 'n DIV 105 + 1', $color_ids )     => 'varies',
	$term_id( 'pa_size', 'm', 'M' ) . ' + 0' => 'varies',
	$term_id( 'pa_size', 'l', 'L' ) . ' + 0' => 'varies',
);
foreach ( $terms as $value => $condition ) {
	$statements[] = "INSERT INTO $db->term_relationships (object_id, term_taxonomy_id) SELECT id, $value FROM items
	WHERE NOT part AND $condition";
}

$meta = array(
	'_price'              => 'price + IF(varies AND NOT part, 50, 0)',
	'_regular_price'      => 'IF(varies AND NOT part, NULL, price)',
	'_sku'                => "CONCAT('SKU-', id)",
	'_product_attributes' => "IF(varies AND NOT part, '$attributes', NULL)",
	'attribute_pa_color'  => "IF(part, {$pick( 'n DIV 105 + part MOD 2', array_keys( $colors ) )}, NULL)",
	'attribute_pa_size'   => "IF(part, IF(part > 2, 'l', 'm'), NULL)",
	'_stock_status'       => "'instock'",
	'_tax_status'         => "'taxable'",
	'_product_version'    => "'10.0.0'",
) + array_fill_keys(
	array( '_manage_stock', '_backorders', '_sold_individually', '_virtual', '_downloadable' ),
	"'no'"
)
	+ array_fill_keys( array( 'total_sales', '_wc_average_rating', '_wc_review_count' ), "'0'" );

$statements[] = "INSERT INTO $db->postmeta (post_id, meta_key, meta_value) SELECT * FROM (
	SELECT id, {$pick( 'k.seq', array_keys( $meta ) )}, ELT(1 + k.seq, " . implode( ', ', $meta ) . ') AS content
	FROM items STRAIGHT_JOIN seq_0_to_' . ( count( $meta ) - 1 ) . ' k) wanted WHERE content IS NOT NULL ORDER BY id';
// What the site makes meanwhile must not take the id of a product that is seeded later.
$statements[] = "ALTER TABLE $db->posts AUTO_INCREMENT = 1000000";
$statements[] = "ANALYZE TABLE $db->posts, $db->postmeta, $db->term_relationships, {$db->prefix}wc_product_meta_lookup";

array_map( array( Database::class, 'rows' ), $statements );
