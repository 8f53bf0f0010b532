<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Fields;

use DOMElement;
use DOMNode;
use WebMCPLab\Base\Html;

// phpcs:disable WordPress.NamingConventions.ValidVariableName.UsedPropertyNotSnakeCase -- The DOM's own names.


/** A rendered add-to-cart form, parsed. */
final class FormDocument extends Html {
	private const CONTROL = '*[self::input or self::select or self::textarea]';
	private const INERT   = '#<(script|style|template|noscript)\b([^>]*)>(.*?)</\1\s*>#is';
	private const DRAWING = '/<(input|select|textarea)\b|createElement\(\s*.(input|select|textarea)\b/i';
	private const UNASKED = '/type\W{1,5}(hidden|button|submit)/i';

	/** WooCommerce's own controls, and the copies of its attributes that swatch plugins draw. */
	private const WOO_NAMES = '/^(add-to-cart|product_id|variation_id|quantity(\[.*)?)$|(^|_)attribute_/';
	private const BUTTONS   = array( 'submit', 'button', 'image', 'reset' );

	/** Whether a script that is printed with the form makes controls. */
	public bool $draws_controls = false;
	public DOMElement $form;
	private bool $has_script = false;

	/** @return ?self Null if the HTML has no form, as where the shop hides its button. */
	public static function parse( string $html ): ?self {
		$parsed = new self( (string) preg_replace( self::INERT, '', $html ) );
		preg_match_all( self::INERT, $html, $inert, PREG_SET_ORDER );
		foreach ( $inert as list( , $tag, $attributes, $code ) ) {
			if ( 'script' === strtolower( $tag ) && ! preg_match( '/template|html|json/i', $attributes ) ) {
				$parsed->has_script     = true;
				$parsed->draws_controls = $parsed->draws_controls
					|| preg_match_all( self::DRAWING, $code ) > preg_match_all( self::UNASKED, $code );
			}
		}
		$form = $parsed->find( '//form[.//*[@name="add-to-cart"]]' )[0]
			?? $parsed->find( '//form[contains(@class, "cart")]' )[0]
			?? null;
		if ( ! $form ) {
			return null;
		}
		$parsed->form = $form;
		return $parsed;
	}

	/** @return DOMElement[] The named controls that plugins added, in the form's order. */
	public function added_controls(): array {
		return array_values(
			array_filter(
				$this->find( './/' . self::CONTROL . '[@name != ""]', $this->form ),
				static fn ( DOMElement $control ): bool => ! in_array( self::kind( $control ), self::BUTTONS, true )
					&& ! preg_match( self::WOO_NAMES, $control->getAttribute( 'name' ) )
			)
		);
	}

	/** @return DOMElement[] The controls that a person sees in this node, itself included. */
	public function controls_in( DOMNode $node ): array {
		return $this->find( 'descendant-or-self::' . self::CONTROL . '[not(@type = "hidden")]', $node );
	}

	/** Whether there is a script, or an empty place or value that only a script would fill. */
	public function awaits_script(): bool {
		$empty = '//*[self::div or self::canvas or self::iframe or contains(name(), "-")]'
			. '[not(*) and not(normalize-space()) and not(contains(@class, "variation") or contains(@class, "clear"))]';
		return $this->has_script || $this->find( "$empty | //input[@type = 'hidden' and not(@value != '')]" );
	}

	/** An input's type, or the tag's name. */
	public static function kind( DOMElement $control ): string {
		if ( 'input' !== $control->tagName ) {
			return $control->tagName;
		}
		return $control->hasAttribute( 'type' ) ? strtolower( $control->getAttribute( 'type' ) ) : 'text';
	}

	/** The words of a node, without those inside its controls. */
	public static function text( DOMNode $node ): string {
		if ( ! $node instanceof DOMElement ) {
			return XML_TEXT_NODE === $node->nodeType ? $node->textContent : '';
		}
		if ( in_array( $node->tagName, array( 'select', 'textarea', 'button', 'del' ), true ) ) {
			return '';
		}
		$text = implode( '', array_map( array( self::class, 'text' ), iterator_to_array( $node->childNodes ) ) );
		return in_array( $node->tagName, array( 'br', 'p', 'div' ), true ) ? " $text " : $text;
	}
}
