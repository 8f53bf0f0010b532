<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Cart;

use WebMCPLab\Base\Failure;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- They are caught, and never printed as HTML.

/**
 * Checks what a cart request was sent. No refusal repeats a value.
 *
 * @phpstan-type Option array{name: string, value: string}
 * @phpstan-type Item array{productId: int, variationId: int, options: Option[], quantity: int|float}
 */
final class Arguments {
	private const LONGEST_TEXT = 500;
	private const LONGEST_LIST = 20;

	private const ITEMS = array(
		'type'     => 'array',
		'minItems' => 1,
		'maxItems' => 10,
		'items'    => array(
			'type'       => 'object',
			'required'   => array( 'productId' ),
			'properties' => array(
				'productId'   => array( 'type' => 'integer' ),
				'variationId' => array( 'type' => 'integer' ),
				'quantity'    => array( 'type' => 'number' ),
				'options'     => array(
					'type'  => 'array',
					'items' => array(
						'type'       => 'object',
						'required'   => array( 'name', 'value' ),
						'properties' => array(
							'name'  => array( 'type' => 'string' ),
							'value' => array( 'type' => 'string' ),
						),
					),
				),
			),
		),
	);

	/** @param mixed $value */
	public static function require_bounded( $value ): void {
		if ( is_string( $value ) && mb_strlen( $value ) > self::LONGEST_TEXT ) {
			throw self::invalid( 'A text may have at most ' . self::LONGEST_TEXT . ' characters.' );
		}
		if ( is_array( $value ) && count( $value ) > self::LONGEST_LIST ) {
			throw self::invalid( 'A list may have at most ' . self::LONGEST_LIST . ' entries.' );
		}
		foreach ( is_array( $value ) ? $value : array() as $name => $inner ) {
			// A pass is as long as its product's form, and a quote as its variations.
			$is_signed = in_array( $name, array( 'passes', 'quotes' ), true ) && is_array( $inner );
			self::require_bounded( $is_signed ? array_keys( $inner ) : $inner );
		}
	}

	/** @param mixed $id */
	public static function operation( $id ): string {
		if ( ! is_string( $id ) || ! preg_match( '/^[\w-]{8,64}$/', $id ) ) {
			throw self::invalid( 'operation takes 8 to 64 letters and digits.' );
		}
		// PHP would renumber an array key that is all digits.
		return "o$id";
	}

	/**
	 * @param mixed $items
	 * @return Item[]
	 */
	public static function items( $items ): array {
		if ( ! is_array( $items ) || true !== rest_validate_value_from_schema( $items, self::ITEMS ) ) {
			throw self::invalid(
				'An add takes 1 to 10 items, each with a productId. options takes a list of {name, value}.'
			);
		}
		return array_map(
			static fn ( array $item ): array => array(
				'productId'   => (int) $item['productId'],
				'variationId' => (int) ( $item['variationId'] ?? 0 ),
				'options'     => is_array( $item['options'] ?? null ) ? $item['options'] : array(),
				'quantity'    => Quantity::rounded( $item['quantity'] ?? 1 ),
			),
			array_values( $items )
		);
	}

	private static function invalid( string $message ): Failure {
		return new Failure( 'invalid_input', 'invalid_argument', $message );
	}
}
