<?php
/**
 * The stack's settings: Astra, the classic cart and checkout, tax, and each plugin's own.
 */

declare( strict_types=1 );

$_SERVER['HTTP_HOST'] = 'localhost';
require getcwd() . '/wp-load.php';

switch_theme( 'astra' );
foreach ( array( 'cart', 'checkout' ) as $name ) {
	wp_update_post(
		array(
			'ID'           => wc_get_page_id( $name ),
			'post_content' => "[woocommerce_$name]",
		)
	);
}

WC_Tax::_insert_tax_rate(
	array(
		'tax_rate_country'  => 'TW',
		'tax_rate'          => '5',
		'tax_rate_name'     => '營業稅',
		'tax_rate_priority' => 1,
		'tax_rate_shipping' => 0,
	)
);

// The tracking ids are invented. An array is laid over what the plugin has stored.
$options = array(
	'woocommerce_calc_taxes'                  => 'yes',
	'woocommerce_prices_include_tax'          => 'yes',
	'woocommerce_tax_display_shop'            => 'incl',
	'woocommerce_tax_display_cart'            => 'incl',
	'age_gate_restrictions'                   => array(
		'type'       => 'selected',
		'input_type' => 'buttons',
	),
	'age_gate_advanced'                       => array( 'method' => 'standard' ),
	'elementor_cpt_support'                   => array( 'post', 'page', 'product' ),
	'elementor_maintenance_mode_exclude_mode' => 'logged_in',
	'post_views_counter_settings_general'     => array( 'post_types_count' => array( 'post', 'product' ) ),
	'wooecpay_enabled_payment'                => 'yes',
	'wooecpay_enabled_logistic'               => 'yes',
	'woocommerce_Wooecpay_Gateway_Credit_Installment_settings' => array(
		'enabled'           => 'yes',
		'title'             => '信用卡分期',
		'min_amount'        => '3000',
		'number_of_periods' => array( '3', '6' ),
	),
	'woocommerce_google_analytics_settings'   => array( 'ga_id' => 'G-0000000000' ),
	'pys_facebook'                            => array( 'pixel_id' => array( '000000000000001' ) ),
	'wps_wpr_settings_gallery'                => array( 'wps_wpr_general_setting_enable' => 1 ),
);
foreach ( $options as $name => $value ) {
	$stored = get_option( $name );
	update_option( $name, is_array( $value ) && is_array( $stored ) ? $value + $stored : $value );
}
