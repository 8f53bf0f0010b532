<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Fields;

use DOMElement;

/** The usual ways in which markup says that a control is required, fixed, or shown only after another choice. */
final class Markup {
	private const REQUIRED_CLASS = '/(?<![a-z]|not[-_]|non[-_])required(?![a-z]|[-_](no|false|0))/i';
	private const HIDING_CLASS   = '/(?<![a-z]|overflow-)(hide|hidden)(\s|$)/i';
	private const NOTHING        = array( '', '0', 'false', 'no', 'off', 'null', '[]', '{}', '""' );

	/** @param DOMElement[] $around */
	public static function is_conditional( DOMElement $control, array $around ): bool {
		// A control that is itself hidden has usually been replaced by a prettier one.
		foreach ( $around as $element ) {
			$is_hidden = $element->hasAttribute( 'hidden' )
				|| preg_match( '/display\s*:\s*none/i', $element->getAttribute( 'style' ) )
				|| preg_match( self::HIDING_CLASS, $element->getAttribute( 'class' ) );
			if ( $is_hidden || self::has_attribute_like( $element, '/^data-.*(depend|condition)/' ) ) {
				return true;
			}
		}
		return self::has_attribute_like( $control, '/^data-.*(depend|condition)/' )
			|| ( $control->hasAttribute( 'disabled' ) && 'radio' !== FormDocument::kind( $control ) );
	}

	public static function is_required( DOMElement $element ): bool {
		return $element->hasAttribute( 'required' )
			|| self::has_attribute_like( $element, '/^(aria|data)-(.+-)?required$/' )
			|| preg_match( self::REQUIRED_CLASS, $element->getAttribute( 'class' ) );
	}

	private static function has_attribute_like( DOMElement $element, string $pattern ): bool {
		foreach ( $element->attributes as $attribute ) {
			if (
				preg_match( $pattern, $attribute->name )
				&& ! in_array( strtolower( $attribute->value ), self::NOTHING, true )
			) {
				return true;
			}
		}
		return false;
	}

	/** Whether the form sends a value that a person cannot change. */
	public static function is_fixed( DOMElement $control ): bool {
		$has_value = '' !== $control->getAttribute( 'value' );
		return 'hidden' === FormDocument::kind( $control )
			? $has_value || ! self::is_required( $control )
			: $has_value && $control->hasAttribute( 'readonly' );
	}
}
