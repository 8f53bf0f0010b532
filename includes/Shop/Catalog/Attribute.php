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
	/** @var string[] What a shopper may call it besides its label. */
	private array $other_names;
	/** @var array<int|string, string> The labels in the shop's own language, where the page translates them. */
	private array $untranslated = array();

	/** @param array<int|string, string> $values */
	public function __construct( string $name, string $label, bool $varies, array $values ) {
		$this->other_names = array( (string) preg_replace( '/^pa_/', '', $name ) );
		$this->label       = $label;
		$this->varies      = $varies;
		$this->values      = $values;
		$this->kind        = Vocabulary::kind_of( $label ) ?? Vocabulary::kind_of( $this->other_names[0] );
	}

	/** @param array<int|string, string> $values */
	public function translate( string $label, array $values ): void {
		$this->other_names[] = $this->label;
		$this->untranslated  = $this->values;
		$this->label         = $label;
		$this->values        = $values;
		$this->kind        ??= Vocabulary::kind_of( $label );
	}

	/** A copy for the second or later attribute of a product with the same label, such as "Size (2)". */
	public function numbered( int $number ): self {
		$copy              = clone $this;
		$copy->label       = "$this->label ($number)";
		$copy->other_names = array();
		return $copy;
	}

	public function is_called( string $name ): bool {
		$names = array_map( array( Fold::class, 'name' ), array( $this->label, ...$this->other_names ) );
		return in_array( Fold::name( (string) preg_replace( '/^(attribute_)?pa_/', '', $name ) ), $names, true );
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
			array( Fold::class, 'name' ),
		);
		if ( $kind ) {
			$readings[] = static fn ( string $label ): string => Vocabulary::meaning( $kind, $label );
		}
		foreach ( $readings as $read ) {
			foreach ( array( $this->values, $this->untranslated ) as $labels ) {
				$found = array_keys( array_map( $read, $labels ), $read( $said ), true );
				if ( $found ) {
					return array_map( 'strval', $found );
				}
			}
		}
		return array();
	}

	/** @return string[] The stored values that a search for this colour or size accepts. */
	public function values_matching( string $said, string $kind ): array {
		$meaning  = Vocabulary::meaning( $kind, $said );
		$shades   = Vocabulary::COLOR === $kind && $kind === $this->kind;
		$any_part = static fn ( callable $test ): callable => static fn ( string $label ): bool => (bool) array_filter(
			self::parts_of( $label ),
			$test
		);
		$means    = $any_part( static fn ( string $part ): bool => Vocabulary::meaning( $kind, $part ) === $meaning );
		$found    = array_filter( $this->values, $means ) + array_filter( $this->untranslated, $means );
		if ( ! $found && $shades ) {
			$found = array_filter(
				$this->values,
				$any_part( static fn ( string $part ): bool => Vocabulary::is_shade_of( $part, $said ) )
			);
		}
		return array_map( 'strval', array_keys( $found ) );
	}

	/** @return string[] A value's label, and each item if it is a list. */
	public static function parts_of( string $label ): array {
		$items = explode( "\n", (string) preg_replace( '/\s*(?:,(?!\d)|[;、，；])\s*/u', "\n", $label ) );
		return array_unique( array( $label, ...array_diff( $items, array( '' ) ) ) );
	}

	/** What a keyword is compared with: a value's label, or all labels for "any". */
	public function search_text( string $value ): string {
		$labels = '' === $value ? $this->values : array( $this->values[ $value ] );
		if ( Vocabulary::COLOR === $this->kind ) {
			foreach ( array_merge(
				array(),
				...array_map( array( Vocabulary::class, 'color_words' ), array_values( $labels ) )
			) as $word ) {
				$labels[] = "{$word}色";
			}
		}
		return implode( ', ', $labels );
	}
}
