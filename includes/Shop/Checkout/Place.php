<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Checkout;

use WC_Shipping_Zones;
use WC_Validation;
use WebMCPLab\Base\Failure;
use WebMCPLab\Base\Text\Fold;
use WebMCPLab\Base\Text\Plain;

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
			throw self::invalid( 'state', "takes the name or code of a state of $this->country, such as " . Plain::line( (string) reset( $states ) ) );
		}
		$this->state = $code;

		$this->postcode = '' === $postcode ? '' : wc_format_postcode( strtoupper( ltrim( Fold::typing( $postcode ), '〒 ' ) ), $this->country );
		if ( '' !== $postcode && ( '' === $this->postcode || ! WC_Validation::is_postcode( $this->postcode, $this->country ) ) ) {
			throw self::invalid( 'postcode', "is not a postcode of $this->country. Ask the user to check it" );
		}
	}

	/** @return string[] What was not given, though the shop's zones for this country depend on it. */
	public function missing(): array {
		$missing = array();
		foreach ( WC_Shipping_Zones::get_zones() as $zone ) {
			$codes = array();
			foreach ( $zone['zone_locations'] as $location ) {
				$codes[ $location->type ][] = $location->code;
			}
			$has_states = (bool) preg_grep( "/^$this->country:/", $codes['state'] ?? array() );
			$is_here    = $has_states
				|| array( 'postcode' ) === array_keys( $codes )
				|| in_array( $this->country, $codes['country'] ?? array(), true )
				|| in_array( WC()->countries->get_continent_code_for_country( $this->country ), $codes['continent'] ?? array(), true );

			$missing += array_filter(
				array(
					'state'    => $has_states && '' === $this->state,
					'postcode' => $is_here && isset( $codes['postcode'] ) && '' === $this->postcode,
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
