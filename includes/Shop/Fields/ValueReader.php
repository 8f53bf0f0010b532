<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Fields;

use WebMCPLab\Base\Failure;
use WebMCPLab\Base\Text\Fold;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- They are caught, and never printed as HTML.

/** Turns what a shopper said for a field into the values that its control would send. */
final class ValueReader {
	private const YES = array( 'yes', 'y', 'true', '1', 'on', 'checked', '是', '要', '有', '好', '需要', '勾選', '同意' );
	private const NO  = array( 'no', 'n', 'false', '0', 'off', 'none', 'unchecked', '否', '不', '不要', '不用', '不需要', '無' );

	/** @return string[] None for a field that is to stay empty. */
	public static function read( Field $field, string $said ): array {
		$said = (string) preg_replace( '/^[\s\x{3000}\x{FEFF}]+|[\s\x{3000}]+$/u', '', $said );
		if ( '' === $said ) {
			return array();
		}
		if ( 'checkbox' === $field->type ) {
			return self::tick( $field, $said );
		}
		if ( 'choice' === $field->type ) {
			return self::choose( $field, $said );
		}
		$value   = TypedValue::clean( $field, $said );
		$problem = TypedValue::problem( $field, $value );
		if ( null !== $problem ) {
			throw self::invalid( $field, "takes $problem" );
		}
		return array( $value );
	}

	public static function invalid( Field $field, string $problem ): Failure {
		return new Failure(
			'invalid_input',
			'invalid_option',
			"options: $field->name $problem. Nothing was added.",
			array( 'fields' => array( $field->describe() ) )
		);
	}

	/** @return string[] */
	private static function tick( Field $field, string $said ): array {
		if ( in_array( Fold::label( $said ), self::NO, true ) ) {
			return array();
		}
		if ( in_array( Fold::label( $said ), self::YES, true ) || $field->closeness( $said ) ) {
			return array( $field->choices[0]['value'] );
		}
		throw self::invalid( $field, "takes yes or no, not \"$said\"" );
	}

	/** @return string[] */
	private static function choose( Field $field, string $said ): array {
		$whole = self::value_meant( $field, $said );
		if ( null !== $whole ) {
			return array( $whole );
		}
		if ( ! $field->required && in_array( Fold::label( $said ), self::NO, true ) ) {
			return array();
		}
		$parts  = $field->multiple ? array_filter( (array) preg_split( '/\s*[,，、;；]\s*/u', $said ) ) : array( $said );
		$values = array();
		foreach ( $parts as $part ) {
			$value = self::value_meant( $field, (string) $part );
			if ( null === $value ) {
				$labels = implode( ', ', array_slice( array_column( $field->choices, 'label' ), 0, 30 ) );
				throw self::invalid( $field, "takes one of $labels, not \"$part\"" );
			}
			$values[] = $value;
		}
		return $values;
	}

	/** The closest reading that leaves exactly one choice wins. */
	private static function value_meant( Field $field, string $said ): ?string {
		$labels   = array_column( $field->choices, 'label' );
		$folded   = array_map( array( Fold::class, 'label' ), $labels );
		$readings = array(
			array( $said, $labels ),
			array( Fold::label( $said ), $folded ),
			array( Fold::label( ( new Label( $said ) )->name ), $folded ),
			array( Fold::label( $said ), array_map( array( Field::class, 'without_remarks' ), $folded ) ),
			// The form's own codes, unless they could be taken for a number of something.
			array( is_numeric( $said ) ? null : $said, array_column( $field->choices, 'value' ) ),
		);
		foreach ( $readings as list( $wanted, $among ) ) {
			$found = array_keys( $among, $wanted, true );
			if ( 1 === count( $found ) ) {
				return $field->choices[ $found[0] ]['value'];
			}
		}
		return null;
	}
}
