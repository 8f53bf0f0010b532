<?php
/**
 * The stack's shipping: the demo's zone, with the plugins' rates in place of its own.
 */

declare( strict_types=1 );

$free_from = static fn ( string $cost, string $amount ): array => array(
	'cost'          => $cost,
	'cost_requires' => 'min_amount',
	'min_amount'    => $amount,
);
$rates     = array(
	'flexible_shipping_single'    => array(
		'method_title'                     => '郵局包裹',
		'method_description'               => '三到五個工作天送達',
		'method_calculation_method'        => 'sum',
		'method_free_shipping'             => '1500',
		'method_free_shipping_cart_notice' => 'yes',
		'method_rules'                     => wp_json_encode(
			array(
				array(
					'conditions'     => array( array( 'condition_id' => 'none' ) ),
					'cost_per_order' => '80',
				),
			)
		),
	),
	'Wooecpay_Logistic_CVS_711'   => $free_from( '60', '1000' ),
	'Wooecpay_Logistic_Home_Tcat' => $free_from( '130', '2000' ),
);

$zone = new WC_Shipping_Zone( (int) array_key_first( WC_Shipping_Zones::get_zones() ) );
foreach ( array_keys( $zone->get_shipping_methods() ) as $instance ) {
	$zone->delete_shipping_method( $instance );
}
foreach ( $rates as $method => $settings ) {
	$instance = $zone->add_shipping_method( $method );
	update_option( "woocommerce_{$method}_{$instance}_settings", $settings + array( 'tax_status' => 'none' ) );
}
