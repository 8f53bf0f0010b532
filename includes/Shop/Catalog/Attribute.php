<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Catalog;

use WebMCPLab\Base\Text\Fold;

/** One attribute of a product, global or its own, with readable labels. */
final class Attribute {
	public string $label;
	/** Whether the shopper chooses among its values. */
	public bool $varies;
	/** @var array<int|string, string> Labels by stored value. PHP turns a key such as "42" into an int. */
	public array $values;
	public ?string $kind;
	private string $name;

	/** @param array<int|string, string> $values */
	public function __construct( string $name, string $label, bool $varies, array $values ) {
		$this->name   = (string) preg_replace( '/^pa_/', '', $name );
		$this->label  = $label;
		$this->varies = $varies;
		$this->values = $values;
		$this->kind   = Vocabulary::kind_of( $label ) ?? Vocabulary::kind_of( $this->name );
	}

	public function is_called( string $name ): bool {
		return in_array( Fold::label( (string) preg_replace( '/^(attribute_)?pa_/', '', $name ) ), array( Fold::label( $this->label ), Fold::label( $this->name ) ), true );
	}

	/**
	 * The stored values that a shopper means. The closest reading wins, so "M" is not taken
	 * for "Medium" in a shop that has both.
	 *
	 * @return string[]
	 */
	public function values_meaning( string $said, ?string $kind ): array {
		$readings = array(
			static fn ( string $label ): string => $label,
			array( Fold::class, 'label' ),
		);
		if ( $kind ) {
			$readings[] = static fn ( string $label ): string => Vocabulary::meaning( $kind, $label );
		}
		foreach ( $readings as $read ) {
			$found = array_keys( array_map( $read, $this->values ), $read( $said ), true );
			if ( $found ) {
				return array_map( 'strval', $found );
			}
		}
		return array();
	}

	/** @return string[] The stored values that a search for this colour or size accepts. */
	public function values_matching( string $said, string $kind ): array {
		$meaning = Vocabulary::meaning( $kind, $said );
		$shades  = Vocabulary::COLOR === $kind && $kind === $this->kind;
		$found   = array_filter( $this->values, static fn ( string $label ): bool => Vocabulary::meaning( $kind, $label ) === $meaning );
		if ( ! $found && $shades ) {
			$found = array_filter( $this->values, static fn ( string $label ): bool => Vocabulary::is_shade_of( $label, $said ) );
		}
		return array_map( 'strval', array_keys( $found ) );
	}

	/** What a keyword is compared with: a value's label, or all labels for "any". */
	public function search_text( string $value ): string {
		$labels = '' === $value ? $this->values : array( $this->values[ $value ] );
		if ( Vocabulary::COLOR === $this->kind ) {
			foreach ( array_merge( array(), ...array_map( array( Vocabulary::class, 'color_words' ), array_values( $labels ) ) ) as $word ) {
				$labels[] = "{$word}色";
			}
		}
		return implode( ', ', $labels );
	}
}
