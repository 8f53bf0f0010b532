<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Fields;

/** Checks a typed value as the browser would before it sent the form. Many plugins rely on that alone. */
final class TypedValue {
	/** By input type: the form that the agent is told, and its pattern. */
	public const FORMATS = array(
		'date'           => array( 'YYYY-MM-DD', '/^\d{4}-\d\d-\d\d$/' ),
		'datetime-local' => array( 'YYYY-MM-DDThh:mm', '/^\d{4}-\d\d-\d\dT([01]\d|2[0-3]):[0-5]\d$/' ),
		'month'          => array( 'YYYY-MM', '/^\d{4}-(0[1-9]|1[0-2])$/' ),
		'time'           => array( 'hh:mm', '/^([01]\d|2[0-3]):[0-5]\d$/' ),
		'color'          => array( '#rrggbb', '/^#[\da-f]{6}$/i' ),
		'email'          => array( 'name@example.com', '/^[^\s@]+@[^\s@]+$/' ),
		'url'            => array( 'https://example.com', '/^[a-z][a-z\d+.-]*:\S+$/i' ),
	);

	/** Free text stays exactly as it was typed, as it may be engraved. */
	public static function clean( Field $field, string $said ): string {
		if ( 'number' === $field->type || isset( self::FORMATS[ $field->control ] ) ) {
			$narrow = mb_convert_kana( $said, 'as', 'UTF-8' );
			return preg_match( '/^\d{1,3}(,\d{3})+(\.\d+)?$/', $narrow ) ? str_replace( ',', '', $narrow ) : $narrow;
		}
		return 'textarea' === $field->control ? $said : (string) preg_replace( '/[\r\n]+/', ' ', $said );
	}

	/** @return ?string What the field takes, if this value is not that. */
	public static function problem( Field $field, string $value ): ?string {
		$limits = $field->limits;
		$format = self::FORMATS[ $field->control ] ?? null;
		$length = mb_strlen( $value );
		if ( 'number' === $field->type && ! is_numeric( $value ) ) {
			return 'a number';
		}
		if ( $format && ( ! preg_match( $format[1], $value ) || self::is_impossible_date( $value ) ) ) {
			return "a value in the form $format[0]";
		}
		if ( (int) ( $limits['maxlength'] ?? 0 ) > 0 && $length > (int) $limits['maxlength'] ) {
			return "at most {$limits['maxlength']} characters, and this has $length";
		}
		if ( $length < (int) ( $limits['minlength'] ?? 0 ) ) {
			return "at least {$limits['minlength']} characters";
		}
		// phpcs:ignore WordPress.PHP.NoSilencedErrors -- A browser ignores a pattern that it cannot read, too.
		if ( isset( $limits['pattern'] ) && 0 === @preg_match( "\x01^(?:{$limits['pattern']})$\x01uD", $value ) ) {
			return "text that matches the pattern {$limits['pattern']}";
		}
		return 'number' === $field->type || $format ? self::range_problem( $field, $value ) : null;
	}

	/** PHP compares numeric strings as numbers, and these dates and times in their order. */
	private static function range_problem( Field $field, string $value ): ?string {
		$limits = $field->limits;
		if ( $value < ( $limits['min'] ?? $value ) ) {
			return "{$limits['min']} or more";
		}
		if ( $value > ( $limits['max'] ?? $value ) ) {
			return "{$limits['max']} or less";
		}
		$step = 'number' === $field->type ? (float) ( $limits['step'] ?? 1 ) : 0;
		if ( $step <= 0 ) {
			return null;
		}
		$steps = ( (float) $value - (float) ( $limits['min'] ?? $field->defaults[0] ?? 0 ) ) / $step;
		return abs( $steps - round( $steps ) ) > 0.0001 ? "a number in steps of $step" : null;
	}

	private static function is_impossible_date( string $value ): bool {
		return preg_match( '/^(\d{4})-(\d\d)-(\d\d)(T|$)/', $value, $date )
			&& ! checkdate( (int) $date[2], (int) $date[3], (int) $date[1] );
	}
}
