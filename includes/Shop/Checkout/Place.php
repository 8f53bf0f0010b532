<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Checkout;

use WC_Customer;
use WC_Validation;
use WebMCPLab\Base\Database;
use WebMCPLab\Base\Failure;
use WebMCPLab\Base\PluginHooks;
use WebMCPLab\Base\Text\Fold;
use WebMCPLab\Base\Text\Plain;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- They are caught, and never printed as HTML.

/** Where a shopper asks to ship to, in the codes that WooCommerce's zones use. */
final class Place {
	public string $country;
	public string $state;
	public string $postcode;

	public function __construct( string $country, string $state, string $postcode ) {
		$code = self::code_among( WC()->countries->get_countries(), $country );
		if ( null === $code ) {
			throw self::invalid( 'country', 'takes a two-letter ISO code, such as TW' );
		}
		$this->country = $code;

		$states = array_filter( (array) WC()->countries->get_states( $code ) );
		$code   = $states && '' !== $state ? self::code_among( $states, $state ) : $state;
		if ( null === $code ) {
			$example = Plain::line( (string) reset( $states ) );
			throw self::invalid( 'state', "takes the name or code of a state of $this->country, such as $example" );
		}
		$this->state = $code;

		$typed          = strtoupper( trim( str_replace( '〒', '', Fold::typing( $postcode ) ) ) );
		$this->postcode = '' === $typed ? '' : wc_format_postcode( $typed, $this->country );
		$is_valid       = '' !== $this->postcode && WC_Validation::is_postcode( $this->postcode, $this->country );
		if ( '' !== $typed && ! $is_valid ) {
			throw self::invalid( 'postcode', "is not a postcode of $this->country. Ask the user to check it" );
		}
	}

	/** Without one, a shopper is billed, and so perhaps taxed, where the goods go. */
	public static function has_billing_address( WC_Customer $customer ): bool {
		return '' !== $customer->get_billing_address_1( 'edit' );
	}

	/** @return string[] What was not given, though the tax in this country depends on it. */
	public function missing_for_tax(): array {
		$based_on = get_option( 'woocommerce_tax_based_on' );
		$is_here  = 'shipping' === $based_on
			|| ( 'billing' === $based_on && ! self::has_billing_address( WC()->customer ) );
		if ( ! wc_tax_enabled() || ! $is_here ) {
			return array();
		}
		$wpdb  = Database::wpdb();
		$rates = Database::rows(
			"SELECT DISTINCT tax_rate_state, location_type FROM {$wpdb->prefix}woocommerce_tax_rates
			LEFT JOIN {$wpdb->prefix}woocommerce_tax_rate_locations USING (tax_rate_id)
			WHERE tax_rate_country IN ('', '" . sanitize_text_field( $this->country ) . "')"
		);
		$here  = array_filter(
			$rates,
			fn ( array $rate ): bool => in_array( $this->state, array( '', $rate[0] ), true ) || ! $rate[0]
		);
		// A tax service has no rows in the table until it is given an address.
		$by_service = in_array( $this->country, array( 'US', 'CA' ), true )
			&& PluginHooks::exist(
				'woocommerce_matched_tax_rates',
				'woocommerce_find_rates',
				'woocommerce_matched_rates'
			);
		$types      = array_column( $here, 1 );
		return array_keys(
			array_filter(
				array(
					'state'    => '' === $this->state && ( $by_service || array_filter( array_column( $rates, 0 ) ) ),
					'postcode' => '' === $this->postcode && ( $by_service || in_array( 'postcode', $types, true ) ),
					'city'     => in_array( 'city', $types, true ),
				)
			)
		);
	}

	/** @return string[] What was not given, though the shop's zones for this country depend on it. */
	public function missing_for_rates(): array {
		$missing   = array();
		$continent = WC()->countries->get_continent_code_for_country( $this->country );
		foreach ( ( new Zones() )->locations as $codes ) {
			$has_states = (bool) preg_grep( "/^$this->country:/", $codes['state'] );
			$is_here    = $has_states
				|| array( 'postcode' ) === array_keys( array_filter( $codes ) )
				|| in_array( $this->country, $codes['country'], true )
				|| in_array( $continent, $codes['continent'], true );

			$missing += array_filter(
				array(
					'state'    => $has_states && '' === $this->state,
					'postcode' => $is_here && $codes['postcode'] && '' === $this->postcode,
				)
			);
		}
		return array_keys( $missing );
	}

	/** @param array<int|string, mixed> $names By code. */
	private static function code_among( array $names, string $said ): ?string {
		$wanted = Fold::label( $said );
		foreach ( $names as $code => $name ) {
			// Some names carry a short form, as in "United States (US)".
			$forms = array( (string) $code, ...explode( '(', rtrim( Plain::line( (string) $name ), ')' ) ) );
			if ( in_array( $wanted, array_map( array( Fold::class, 'label' ), $forms ), true ) ) {
				return (string) $code;
			}
		}
		return null;
	}

	private static function invalid( string $field, string $problem ): Failure {
		return new Failure( 'invalid_input', 'invalid_argument', "$field $problem.", array( 'field' => $field ) );
	}
}
