<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Cart;

use WebMCPLab\Base\Failure;
use WebMCPLab\Shop\Catalog\Attribute;
use WebMCPLab\Shop\Catalog\Hit;
use WebMCPLab\Shop\Catalog\Listing;
use WebMCPLab\Shop\Catalog\Offer;
use WebMCPLab\Shop\Catalog\Pricer;
use WebMCPLab\Shop\Catalog\Vocabulary;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- They are caught, and never printed as HTML.

/** Turns the options that a shopper named into one variation, and never guesses an open choice. */
final class Chooser {
	/** @var array<string, string> Stored values by attribute key. */
	public array $chosen = array();
	private Listing $listing;

	/** @param array<array{name: string, value: string}> $options */
	public function __construct( Listing $listing, array $options ) {
		$this->listing = $listing;
		foreach ( $options as $option ) {
			$this->choose( (string) $option['name'], (string) $option['value'] );
		}
	}

	/** @param int $variation_id 0 if the options alone are to decide. */
	public function choose_offer( int $variation_id ): Offer {
		$hit = new Hit( $this->listing );
		if (
			$variation_id
			&& (
				! $this->listing->variable
					|| ! $hit->keep( static fn ( Offer $offer ): bool => $offer->id === $variation_id )
			)
		) {
			throw $this->invalid(
				"variationId $variation_id is not a variation that this product offers. Use one from get_product."
			);
		}
		foreach ( $this->chosen as $key => $value ) {
			$hit->keep( static fn ( Offer $offer ): bool => $offer->allows( (string) $key, array( $value ) ) );
		}
		if ( $variation_id && ! $hit->offers ) {
			throw $this->invalid( "options do not agree with variationId $variation_id. Send only one of the two." );
		}
		if ( count( $hit->offers ) > 1 ) {
			Pricer::read_stock( $hit->offers );
			$hit->keep( static fn ( Offer $offer ): bool => null !== $offer->price );
		}
		$first = reset( $hit->offers );
		if ( ! $first ) {
			throw new Failure(
				'refused',
				'no_such_variation',
				'The shop does not offer this combination. Call get_product to see those that it does.'
			);
		}

		$open = array_filter(
			array_diff_key( $this->listing->choices_among( $hit->offers ), $this->chosen ),
			static fn ( array $choice ): bool => count( $choice['values'] ) > 1
		);
		if ( $open ) {
			// A sold-out value keeps the choice open, but is not offered.
			$hit->prefer_buyable();
			$choices = array_values( array_intersect_key( $this->listing->choices_among( $hit->offers ), $open ) );
			throw new Failure(
				'needs_input',
				'choice_needed',
				'Nothing was added. Ask the shopper to choose ' . implode( ' and ', array_column( $choices, 'name' ) )
					. ', then call again with options.',
				array( 'choices' => $choices )
			);
		}
		foreach ( $this->listing->choices() as $key => $attribute ) {
			$this->chosen[ $key ] ??= $first->options[ $key ] ?? (string) array_key_first( $attribute->values );
		}
		return $first;
	}

	private function choose( string $name, string $said ): void {
		$attributes = $this->listing->attributes;
		$kind       = Vocabulary::kind_of( $name );
		$named      = array_filter(
			$attributes,
			static fn ( Attribute $attribute ): bool => $attribute->is_called( $name )
		);
		if ( ! $named && $kind ) {
			$named = array_filter(
				$this->listing->attributes_for( $kind ),
				static fn ( Attribute $attribute ): bool => $attribute->kind === $kind
					|| $attribute->values_meaning( $said, $kind )
			);
		}
		if ( 1 !== count( $named ) ) {
			throw $this->invalid(
				"options: this product has no choice called \"$name\". "
					. ( $this->listing->choices() ? 'Use the names in choices.' : 'Leave options out.' )
			);
		}

		$key       = (string) array_key_first( $named );
		$attribute = $attributes[ $key ];
		$values    = $attribute->values_meaning( $said, $attribute->kind ?? $kind );
		$is_choice = isset( $this->listing->choices()[ $key ] );
		if ( ! $is_choice && count( $attribute->values ) > 1 ) {
			throw $this->invalid( "options: $attribute->label cannot be chosen for this product. Leave it out." );
		}
		if ( 1 !== count( $values ) ) {
			throw $this->invalid(
				"options: $attribute->label takes one of " . implode( ', ', array_slice( $attribute->values, 0, 30 ) )
					. ", not \"$said\"."
			);
		}
		if ( ( $this->chosen[ $key ] ?? $values[0] ) !== $values[0] ) {
			throw $this->invalid(
				"options: $attribute->label is given twice. Add each variation with a call of its own."
			);
		}
		if ( $is_choice ) {
			$this->chosen[ $key ] = $values[0];
		}
	}

	private function invalid( string $message ): Failure {
		return new Failure(
			'invalid_input',
			'invalid_option',
			$message,
			array_filter(
				array( 'choices' => array_values( $this->listing->choices_among( $this->listing->offers ) ) )
			)
		);
	}
}
