<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Demo;

/** Words for what installing and removing the demo change. */
final class Sentence {
	/**
	 * @param string[] $titles
	 * @return string Empty if there are no titles.
	 */
	public static function listing( string $format, array $titles ): string {
		return $titles ? sprintf( $format, implode( wp_get_list_item_separator(), $titles ) ) : '';
	}

	public static function kept( string $title, string $reason ): string {
		/* translators: 1: a title, 2: a reason, such as "it has been edited". */
		return sprintf( __( '“%1$s” stays, because %2$s.', 'webmcp-lab' ), $title, $reason );
	}

	public static function option_changed( string $name ): string {
		return array(
			'woocommerce_currency'                 => __(
				'The currency becomes New Taiwan dollars (TWD).',
				'webmcp-lab'
			),
			'woocommerce_price_num_decimals'       => __( 'Prices are shown without decimals.', 'webmcp-lab' ),
			'woocommerce_default_country'          => __( 'The shop’s country becomes Taiwan.', 'webmcp-lab' ),
			'woocommerce_default_customer_address' => __(
				'Shoppers are taken to be in the shop’s country.',
				'webmcp-lab'
			),
			'woocommerce_weight_unit'              => __( 'Weights are in kilograms.', 'webmcp-lab' ),
			'woocommerce_dimension_unit'           => __( 'Lengths are in centimetres.', 'webmcp-lab' ),
			'woocommerce_coming_soon'              => __(
				'The shop leaves coming-soon mode, so everyone can see it.',
				'webmcp-lab'
			),
			'woocommerce_cod_settings'             => __( 'Cash on delivery is turned on.', 'webmcp-lab' ),
		)[ $name ];
	}

	/** @param mixed $earlier */
	public static function option_restored( string $name, $earlier ): string {
		$format = array(
			/* translators: %s: a currency's code. */
			'woocommerce_currency'                 => __(
				'The currency goes back to %s. The numbers in your prices stay as they are.',
				'webmcp-lab'
			),
			'woocommerce_price_num_decimals'       => __( 'Prices get their decimals back.', 'webmcp-lab' ),
			/* translators: %s: a country's code. */
			'woocommerce_default_country'          => __( 'The shop’s country goes back to %s.', 'webmcp-lab' ),
			'woocommerce_default_customer_address' => __(
				'Shoppers’ default location goes back to what it was.',
				'webmcp-lab'
			),
			/* translators: %s: a unit. */
			'woocommerce_weight_unit'              => __( 'The unit of weight goes back to %s.', 'webmcp-lab' ),
			/* translators: %s: a unit. */
			'woocommerce_dimension_unit'           => __( 'The unit of length goes back to %s.', 'webmcp-lab' ),
			'woocommerce_coming_soon'              => 'yes' === $earlier
				? __( 'The shop goes back into coming-soon mode.', 'webmcp-lab' )
				: '',
			'woocommerce_cod_settings'             => __( 'Cash on delivery is turned off again.', 'webmcp-lab' ),
		)[ $name ];
		return sprintf( $format, is_string( $earlier ) ? $earlier : '' );
	}
}
