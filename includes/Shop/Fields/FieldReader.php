<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Fields;

// phpcs:disable WordPress.NamingConventions.ValidVariableName.UsedPropertyNotSnakeCase -- The DOM's own names.

use DOMElement;

/** Reads the fields of a parsed form from what its markup says, with no knowledge of any one plugin. */
final class FieldReader {
	private const LIMITS = array( 'maxlength', 'minlength', 'pattern', 'min', 'max', 'step' );

	/** A list's first entry that only asks for a choice, though it has a value. */
	private const PROMPT = '/^\W*((please )?(select|choose|pick)( (an?|one|your)\b.*)?|請選擇.*|请选择.*|選擇|选择)\W*$/iu';

	/** The mark of a required field, where it stands beside the label and not in it. */
	private const STAR = './/label/following-sibling::*[1][normalize-space() = "*"]';

	private FormDocument $document;
	private LabelFinder $labels;

	public function __construct( FormDocument $document ) {
		$this->document = $document;
		$this->labels   = new LabelFinder( $document );
	}

	/** @return list<array{string, string}> The names and values that the form sends and a person cannot change. */
	public function fixed_values(): array {
		$values = array();
		foreach ( $this->document->added_controls() as $control ) {
			if ( Markup::is_fixed( $control ) && ! $control->hasAttribute( 'disabled' ) ) {
				$values[] = array( $control->getAttribute( 'name' ), $control->getAttribute( 'value' ) );
			}
		}
		return $values;
	}

	/** @return list<Field> */
	public function fields(): array {
		$groups = array();
		foreach ( $this->document->added_controls() as $place => $control ) {
			if ( ! Markup::is_fixed( $control ) ) {
				$is_grouped = in_array( FormDocument::kind( $control ), array( 'radio', 'checkbox' ), true );

				$groups[ $is_grouped ? 'name ' . $control->getAttribute( 'name' ) : $place ][] = $control;
			}
		}
		return array_map( fn ( array $controls ): Field => $this->field( $controls ), array_values( $groups ) );
	}

	/** @param non-empty-list<DOMElement> $controls */
	private function field( array $controls ): Field {
		$first          = $controls[0];
		$field          = new Field();
		$field->key     = $first->getAttribute( 'name' );
		$field->control = FormDocument::kind( $first );
		$field->type    = self::type( $controls );
		foreach ( self::LIMITS as $limit ) {
			if ( '' !== $first->getAttribute( $limit ) ) {
				$field->limits[ $limit ] = $first->getAttribute( $limit );
			}
		}
		$this->read_labels( $field, $controls );

		$around             = $this->elements_around( $controls );
		$marked             = array_filter( array( ...$controls, ...$around ), array( Markup::class, 'is_required' ) );
		$starred            = $this->document->find( self::STAR, $this->labels->container( $controls ) );
		$field->conditional = Markup::is_conditional( $first, $around );
		$field->required    = ! $field->conditional && ( $field->required || $marked || $starred );
		if ( in_array( $field->type, array( 'choice', 'checkbox' ), true ) ) {
			$this->read_choices( $field, $controls );
		} else {
			$typed           = trim( $first->textContent . $first->getAttribute( 'value' ) );
			$field->defaults = '' === $typed ? array() : array( $typed );
		}
		return $field;
	}

	/** @param non-empty-list<DOMElement> $controls */
	private function read_labels( Field $field, array $controls ): void {
		$first    = $controls[0];
		$is_group = 'choice' === $field->type && 'select' !== $field->control;
		$own      = $is_group ? '' : $this->labels->own( $first );
		$heading  = $this->labels->heading( $controls );
		$labels   = array_map(
			static fn ( string $text ): Label => new Label( $text ),
			'checkbox' === $field->type ? array( $heading, $own ) : array( $own, '' === $own ? $heading : '' )
		);
		if ( '' === $labels[0]->name . $labels[1]->name ) {
			$labels[] = new Label( $this->labels->words_before( $first ) );
		}
		$hints = array( $first->getAttribute( 'placeholder' ), $first->getAttribute( 'title' ), $field->key );

		$field->aliases   = array_values( array_filter( array( ...array_column( $labels, 'name' ), ...$hints ) ) );
		$field->name      = mb_substr( $field->aliases[0] ?? $field->key, 0, 120 );
		$field->required  = in_array( true, array_column( $labels, 'required' ), true );
		$field->surcharge = array_values( array_filter( array_column( $labels, 'surcharge' ) ) )[0] ?? null;
	}

	/** @param non-empty-list<DOMElement> $controls */
	private function read_choices( Field $field, array $controls ): void {
		$is_list         = 'select' === $field->control;
		$field->multiple = $controls[0]->hasAttribute( 'multiple' )
			|| ( 'checkbox' === $field->control && count( $controls ) > 1 );
		$options         = $is_list ? $this->document->find( './/option', $controls[0] ) : $controls;
		foreach ( $options as $option ) {
			$shown  = trim( $is_list ? FormDocument::text( $option ) : $this->labels->own( $option ) );
			$usual  = $is_list ? $shown : 'on';
			$value  = $option->hasAttribute( 'value' ) ? $option->getAttribute( 'value' ) : $usual;
			$asks   = $field->required && $option === $options[0] && preg_match( self::PROMPT, $shown );
			$is_off = $option->hasAttribute( 'disabled' ) && ! $field->conditional;
			if ( $is_off || ( $is_list && ( '' === $value || $asks ) ) ) {
				continue;
			}
			$label            = new Label( $shown );
			$field->choices[] = array(
				'label'     => '' === $label->name ? $value : $label->name,
				'shown'     => $shown,
				'value'     => $value,
				'surcharge' => $label->surcharge,
			);
			// A list sends its first entry unless another is selected. Of a required one, that is no choice yet.
			$is_implied = $is_list && $option === $options[0] && ! $field->multiple && ! $field->required;
			if ( $is_implied || $option->hasAttribute( $is_list ? 'selected' : 'checked' ) ) {
				$field->defaults = $field->multiple ? array( ...$field->defaults, $value ) : array( $value );
			}
		}
		// Choices that differ only in their price keep it in their label.
		$counts = array_count_values( array_column( $field->choices, 'label' ) );
		foreach ( $field->choices as $place => $choice ) {
			$field->choices[ $place ]['label'] = $counts[ $choice['label'] ] > 1 ? $choice['shown'] : $choice['label'];
		}
		if ( ! $field->choices ) {
			// A script fills this list.
			$field->type = 'unsupported';
		}
	}

	/**
	 * @param non-empty-list<DOMElement> $controls
	 * @return 'text'|'number'|'choice'|'checkbox'|'unsupported'
	 */
	private static function type( array $controls ): string {
		$kind = FormDocument::kind( $controls[0] );
		if ( preg_match( '/^(file|password|hidden)$/', $kind ) || $controls[0]->hasAttribute( 'readonly' ) ) {
			return 'unsupported';
		}
		if ( 'checkbox' === $kind && 1 === count( $controls ) ) {
			return 'checkbox';
		}
		if ( in_array( $kind, array( 'select', 'radio', 'checkbox' ), true ) ) {
			return 'choice';
		}
		return in_array( $kind, array( 'number', 'range' ), true ) ? 'number' : 'text';
	}

	/**
	 * @param non-empty-list<DOMElement> $controls
	 * @return DOMElement[] The elements that hold the whole field and no other.
	 */
	private function elements_around( array $controls ): array {
		$container = $this->labels->container( $controls );
		$within    = array( $container, ...$this->document->find( './/*', $container ) );
		return array_filter(
			$this->document->find( 'ancestor::*', $controls[0] ),
			fn ( DOMElement $element ): bool => in_array( $element, $within, true )
				&& count( $this->document->controls_in( $element ) ) >= count( $controls )
		);
	}
}
