<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Fields;

use WebMCPLab\Base\Failure;

/** The failure that asks the shopper for a product's open fields. */
final class Question {
	/**
	 * @param Field[]                                      $fields
	 * @param array<array{name: string, values: string[]}> $choices The variation's open choices.
	 * @param string                                       $reason  The shop's own words, if it has refused.
	 */
	public static function about( array $fields, array $choices = array(), string $reason = '' ): Failure {
		$names     = implode( ' and ', array_column( array_merge( $choices, $fields ), 'name' ) );
		$missing   = array();
		$described = array();
		foreach ( $fields as $field ) {
			$described[] = $field->describe();
			if ( 'choice' === $field->type ) {
				$choices[] = array(
					'name'   => $field->name,
					'values' => array_column( $field->choices, 'label' ),
				);
			} else {
				$missing[] = $field->name;
			}
		}
		return new Failure(
			'needs_input',
			$choices ? 'choice_needed' : 'missing_fields',
			ltrim( "$reason Nothing was added. Ask the shopper for $names, then call again with options." ),
			array_filter(
				array(
					'choices' => $choices,
					'missing' => $missing,
					'fields'  => $described,
				)
			)
		);
	}
}
