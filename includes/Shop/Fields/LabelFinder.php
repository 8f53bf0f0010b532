<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Fields;

// phpcs:disable WordPress.NamingConventions.ValidVariableName.UsedPropertyNotSnakeCase -- The DOM's own names.

use DOMElement;
use DOMNode;

/** Finds the words that a person reads as a control's label. Many plugins do not tie the two together. */
final class LabelFinder {
	private const HEADING = './/*[self::legend or self::label and not(.//input)]';

	private FormDocument $document;

	public function __construct( FormDocument $document ) {
		$this->document = $document;
	}

	/**
	 * The largest element that holds this field and no other.
	 *
	 * @param non-empty-list<DOMElement> $controls
	 */
	public function container( array $controls ): DOMElement {
		$container = $controls[0];
		foreach ( $this->ancestors( $controls[0] ) as $parent ) {
			if ( $this->holds_others( $parent, $controls ) ) {
				break;
			}
			$container = $parent;
		}
		return $container;
	}

	/** The label of one control: for a radio button or a checkbox, the words beside it. */
	public function own( DOMElement $control ): string {
		$labels = array();
		foreach ( $this->document->find( './/label[@for] | .//*[@id]', $this->document->form ) as $element ) {
			if ( self::is_tied( $element, $control ) ) {
				$labels[] = $element;
			}
		}
		$labels = array_merge( $labels, $this->document->find( 'ancestor::label', $control ) );
		$texts  = array_map( array( FormDocument::class, 'text' ), $labels );
		if ( in_array( FormDocument::kind( $control ), array( 'radio', 'checkbox' ), true ) ) {
			$texts[] = $this->words_after( $control );
			foreach ( $labels as $label ) {
				foreach ( $this->document->find( './/img', $label ) as $image ) {
					$texts[] = $image->getAttribute( 'alt' );
				}
			}
		}
		return self::first_with_words( array( ...$texts, $control->getAttribute( 'aria-label' ) ) );
	}

	/**
	 * A label or legend for the whole field, in its container.
	 *
	 * @param non-empty-list<DOMElement> $controls
	 */
	public function heading( array $controls ): string {
		$own      = array_map( fn ( DOMElement $control ): string => $this->own( $control ), $controls );
		$headings = $this->document->find( self::HEADING, $this->container( $controls ) );
		$texts    = array_map( array( FormDocument::class, 'text' ), $headings );
		return self::first_with_words( array_diff( $texts, $own ) );
	}

	/** The nearest words before a control, back to the previous field. A label among them comes first. */
	public function words_before( DOMElement $control ): string {
		$labels = array();
		$others = array();
		foreach ( array( $control, ...$this->ancestors( $control ) ) as $level ) {
			for ( $node = $level->previousSibling; $node; $node = $node->previousSibling ) {
				if ( $this->document->controls_in( $node ) ) {
					break 2;
				}
				if ( preg_match( '/^(label|legend|th|dt|h\d|strong)$/', $node->nodeName ) ) {
					$labels[] = FormDocument::text( $node );
				} else {
					$others[] = FormDocument::text( $node );
				}
			}
			if ( '' !== self::first_with_words( array( ...$labels, ...$others ) ) ) {
				break;
			}
		}
		return self::first_with_words( array( ...$labels, ...$others ) );
	}

	/** @param string[] $texts */
	public static function first_with_words( array $texts ): string {
		return (string) current( (array) preg_grep( '/[\p{L}\p{N}]/u', $texts ) );
	}

	/** @return DOMElement[] Within the form, nearest first. */
	private function ancestors( DOMElement $control ): array {
		return array_reverse( $this->document->find( 'ancestor::*[ancestor::form]', $control ) );
	}

	private function words_after( DOMElement $control ): string {
		$text = '';
		for ( $node = $control->nextSibling; $node; $node = $node->nextSibling ) {
			if ( preg_match( '/^(br|p|div)$/', $node->nodeName ) || $this->document->controls_in( $node ) ) {
				break;
			}
			$text .= FormDocument::text( $node );
		}
		return $text;
	}

	private static function is_tied( DOMElement $label, DOMElement $control ): bool {
		$for = $label->getAttribute( 'for' );
		$id  = $label->getAttribute( 'id' );
		return ( '' !== $for && $control->getAttribute( 'id' ) === $for )
			|| ( '' !== $id && in_array( $id, explode( ' ', $control->getAttribute( 'aria-labelledby' ) ), true ) );
	}

	/** @param DOMElement[] $controls */
	private function holds_others( DOMNode $node, array $controls ): bool {
		foreach ( $this->document->controls_in( $node ) as $control ) {
			if ( ! in_array( $control, $controls, true ) ) {
				return true;
			}
		}
		return false;
	}
}
