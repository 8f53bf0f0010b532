<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Fields;

use WebMCPLab\Base\Text\Fold;

/**
 * One thing that a product's form asks for.
 *
 * @phpstan-type Choice array{label: string, shown: string, value: string, surcharge: ?float}
 * @phpstan-type Described array{name: string, type: string, required: bool, surcharge?: float,
 *     choices?: list<array{value: string, surcharge?: float}>, multiple?: true, conditional?: true, default?: string,
 *     maxLength?: int, min?: string, max?: string, format?: string}
 */
final class Field {
	public string $name = '';
	/** @var 'text'|'number'|'choice'|'checkbox'|'unsupported' */
	public string $type = 'unsupported';
	/** The control's name in the form. */
	public string $key = '';
	/** The input's type, or the tag's name. */
	public string $control   = '';
	public bool $required    = false;
	public bool $multiple    = false;
	public ?float $surcharge = null;
	/** The page shows it only after some other choice, so the plugin's validation decides if it is required. */
	public bool $conditional = false;
	/** @var string[] Other words on the page by which a person might call it. */
	public array $aliases = array();
	/** @var list<Choice> For a checkbox, the one value that it sends. */
	public array $choices = array();
	/** @var string[] What the form sends if nobody touches the field. */
	public array $defaults = array();
	/** @var array<string, string> The attributes that a browser checks, such as maxlength. */
	public array $limits = array();

	/** @return Described */
	public function describe(): array {
		$is_choice = 'choice' === $this->type;
		$labels    = array_column( $this->choices, 'label', 'value' );
		$defaults  = array_map( static fn ( string $value ): string => $labels[ $value ] ?? $value, $this->defaults );
		$choices   = array_map(
			static fn ( array $choice ): array => array( 'value' => $choice['label'] )
				+ array_filter( array( 'surcharge' => $choice['surcharge'] ) ),
			$this->choices
		);
		return array(
			'name'     => $this->name,
			'type'     => $this->type,
			'required' => $this->required,
		) + array_filter(
			array(
				'surcharge'   => $this->surcharge,
				'choices'     => $is_choice ? $choices : null,
				'multiple'    => $this->multiple,
				'conditional' => $this->conditional,
				'default'     => 'checkbox' === $this->type && $defaults ? 'yes' : implode( ', ', $defaults ),
				'maxLength'   => (int) ( $this->limits['maxlength'] ?? 0 ),
				'format'      => TypedValue::FORMATS[ $this->control ][0] ?? null,
			)
		) + wp_array_slice_assoc( $this->limits, array( 'min', 'max' ) );
	}

	/**
	 * @param string[] $values What the form sends for it.
	 * @return string What must not be lost on the way to the cart: typed text, and choices that cost something.
	 */
	public function words_to_keep( array $values ): string {
		$words = 'text' === $this->type ? $values : array();
		foreach ( $this->choices as $choice ) {
			if ( ( $choice['surcharge'] ?? $this->surcharge ) && in_array( $choice['value'], $values, true ) ) {
				array_push( $words, $this->name, $choice['label'], $choice['value'] );
			}
		}
		return implode( ' ', $words );
	}

	/** How closely these words name the field: 0 for not at all, and more for a closer reading. */
	public function closeness( string $said ): int {
		$wanted = Fold::label( ( new Label( $said ) )->name );
		if ( Fold::label( $this->name ) === $wanted ) {
			return $said === $this->name ? 3 : 2;
		}
		$others = array( ...$this->aliases, self::without_remarks( $this->name ) );
		$others = array_map( array( Fold::class, 'label' ), $others );
		return (int) ( '' !== $wanted && in_array( $wanted, $others, true ) );
	}

	/** "Engraving (up to 20 letters)" is "Engraving". */
	public static function without_remarks( string $label ): string {
		return trim( (string) preg_replace( '/[(（][^)）]*[)）]/u', '', $label ) );
	}
}
