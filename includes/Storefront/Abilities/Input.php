<?php
declare( strict_types=1 );

namespace WebMCPLab\Storefront\Abilities;

/**
 * Turns an ability's input schema into a tool's, which is always an object and keeps to the keywords
 * that all model providers take. The ability itself still validates by its full schema.
 */
final class Input {
	/** The argument that holds an input that is not an object with named properties. */
	private const WRAPPER = 'input';

	private const LONGEST_TEXT = 10000;
	private const LONGEST_LIST = 1000;

	/**
	 * @param array<string, mixed> $schema
	 * @return array<string, mixed>
	 */
	public static function schema( array $schema ): array {
		$wrapped = array(
			'properties' => array( self::WRAPPER => $schema ),
			'required'   => array_key_exists( 'default', $schema ) ? array() : array( self::WRAPPER ),
		);
		return self::record( self::is_wrapped( $schema ) ? $wrapped : $schema );
	}

	/**
	 * @param array<string, mixed> $schema
	 * @param array<mixed>         $arguments As the tool received them.
	 * @return mixed What the ability takes.
	 */
	public static function from_arguments( array $schema, array $arguments ) {
		if ( self::is_wrapped( $schema ) ) {
			return $arguments[ self::WRAPPER ] ?? null;
		}
		return $schema ? $arguments : null;
	}

	/** @param array<string, mixed> $schema */
	private static function is_wrapped( array $schema ): bool {
		return $schema && ( 'object' !== self::type_of( $schema ) || self::is_open( $schema ) );
	}

	/** @param array<string, mixed> $schema */
	private static function is_open( array $schema ): bool {
		return (bool) array_filter(
			wp_array_slice_assoc( $schema, array( 'additionalProperties', 'patternProperties', 'oneOf', 'anyOf' ) )
		);
	}

	/** @param array<string, mixed> $schema */
	private static function type_of( array $schema ): string {
		return implode( ' ', array_diff( (array) ( $schema['type'] ?? array() ), array( 'null' ) ) );
	}

	/**
	 * @param array<string, mixed> $schema
	 * @return array<string, mixed>
	 */
	private static function record( array $schema ): array {
		$properties = array_map(
			static fn ( $field ): array => (array) $field,
			(array) ( $schema['properties'] ?? array() )
		);
		// WordPress also accepts `required: true` on the property itself.
		$flagged = array_keys(
			array_filter( $properties, static fn ( array $field ): bool => true === ( $field['required'] ?? null ) )
		);
		$listed  = is_array( $schema['required'] ?? null ) ? $schema['required'] : array();
		return array(
			'type'       => 'object',
			'properties' => (object) array_map( array( self::class, 'field' ), $properties ),
			'required'   => array_values( array_unique( array_merge( $listed, $flagged ) ) ),
		);
	}

	/** @param array<string, mixed> $schema */
	private static function field( array $schema ): object {
		$type  = self::type_of( $schema );
		$field = wp_array_slice_assoc( $schema, array( 'description' ) );
		if ( 'object' === $type && ! empty( $schema['properties'] ) && ! self::is_open( $schema ) ) {
			$field += self::record( $schema );
		} elseif ( 'array' === $type ) {
			$field += array(
				'type'  => $type,
				'items' => self::field( (array) ( $schema['items'] ?? array() ) ),
			) + wp_array_slice_assoc( $schema, array( 'minItems', 'maxItems' ) )
				+ array( 'maxItems' => self::LONGEST_LIST );
		} elseif ( 'string' === $type ) {
			$choices = array_values( array_filter( (array) ( $schema['enum'] ?? array() ), 'is_string' ) );
			$field  += array(
				'type'      => $type,
				'maxLength' => $schema['maxLength'] ?? self::LONGEST_TEXT,
			) + ( $choices ? array( 'enum' => $choices ) : array() );
		} elseif ( in_array( $type, array( 'integer', 'number', 'boolean' ), true ) ) {
			$field += array( 'type' => $type ) + wp_array_slice_assoc( $schema, array( 'minimum', 'maximum' ) );
			$field += array_filter(
				array( 'enum' => array_values( array_filter( (array) ( $schema['enum'] ?? array() ), 'is_numeric' ) ) )
			);
		}
		return (object) $field;
	}
}
