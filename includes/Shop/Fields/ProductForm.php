<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Fields;

use WC_Product;
use WebMCPLab\Base\Failure;
use WebMCPLab\Base\PluginHooks;
use WebMCPLab\Base\Text\Fold;
use WebMCPLab\Base\Url;

/**
 * The fields that plugins add to a product's add-to-cart form, such as an engraving or a gift box.
 *
 * @phpstan-import-type Described from Field
 */
final class ProductForm {
	/** A plugin with fields prints them on one of these, or reads them on one. */
	private const HOOKS = array(
		'woocommerce_before_add_to_cart_button',
		'woocommerce_after_add_to_cart_button',
		'woocommerce_before_add_to_cart_quantity',
		'woocommerce_after_add_to_cart_quantity',
		'woocommerce_add_to_cart_validation',
		'woocommerce_add_cart_item_data',
		'woocommerce_add_cart_item',
	);

	public WC_Product $product;
	/** @var list<Field> */
	public array $fields = array();
	/** @var list<array{string, string}> Names and values that the form always sends. */
	public array $fixed_values = array();
	/** Whether the page may hold more than could be read here. */
	public bool $has_unseen_parts = false;

	/**
	 * @param WC_Product $product Never a variation.
	 * @param string     $html    The form as the product's page drew it.
	 */
	public static function drawn( WC_Product $product, string $html ): self {
		$form          = new self();
		$form->product = $product;
		if ( ! $product->is_type( array( 'grouped', 'external' ) ) ) {
			$form->read( FormDocument::parse( $html ) );
		}

		/**
		 * Whether a product can be added only on its own page, as when a script there draws its fields.
		 *
		 * @param bool       $needs_page Default false.
		 * @param WC_Product $product
		 */
		if ( apply_filters( 'webmcp_lab_needs_product_page', false, $product ) ) {
			$form->add_page_only_field();
		}
		return $form;
	}

	/** @param array{fields: list<array<string, mixed>>, fixed: list<array{string, string}>, unseen: bool} $stored */
	public static function from_array( WC_Product $product, array $stored ): self {
		$form                   = new self();
		$form->product          = $product;
		$form->fixed_values     = $stored['fixed'];
		$form->has_unseen_parts = $stored['unseen'];
		foreach ( $stored['fields'] as $place => $properties ) {
			$form->fields[] = new Field();
			foreach ( $properties as $name => $value ) {
				$form->fields[ $place ]->$name = $value;
			}
		}
		return $form;
	}

	/** @return array{fields: list<array<string, mixed>>, fixed: list<array{string, string}>, unseen: bool} */
	public function to_array(): array {
		return array(
			'fields' => array_map( 'get_object_vars', $this->fields ),
			'fixed'  => $this->fixed_values,
			'unseen' => $this->has_unseen_parts,
		);
	}

	/** @return list<Described> */
	public function describe(): array {
		return array_map( static fn ( Field $field ): array => $field->describe(), $this->fields );
	}

	/** @param array<array{name: string, value: string}> $options */
	public function fill( array $options ): Entry {
		return new Entry( $this, $options );
	}

	public function field_called( string $name ): ?Field {
		$closeness = array_map( static fn ( Field $field ): int => $field->closeness( $name ), $this->fields );
		$best      = max( array( 0, ...$closeness ) );
		$found     = array_keys( $closeness, $best, true );
		// A loose reading must not take a name from the product's attributes.
		$is_sure = $best > 1 || ( 1 === $best && ! in_array( Fold::label( $name ), $this->attribute_names(), true ) );
		return $is_sure && 1 === count( $found ) ? $this->fields[ $found[0] ] : null;
	}

	public function url(): string {
		return Url::readable( $this->product->get_permalink() );
	}

	public function hand_over( string $reason ): Failure {
		return new Failure(
			'refused',
			'use_product_page',
			"$reason Nothing was added. The shopper can add it on the product's page, at url.",
			array( 'url' => $this->url() )
		);
	}

	private function read( ?FormDocument $document ): void {
		if ( $document ) {
			$reader             = new FieldReader( $document );
			$this->fields       = $reader->fields();
			$this->fixed_values = $reader->fixed_values();
		}
		$is_unread              = $document && $document->draws_controls;
		$this->has_unseen_parts = $is_unread
			|| ( $document && ! $this->fields && PluginHooks::exist( ...self::HOOKS ) && $document->awaits_script() );
		if ( $is_unread && ! $this->fields && PluginHooks::exist( 'woocommerce_add_cart_item_data' ) ) {
			$this->add_page_only_field();
		}
		$this->number_repeated_names();
	}

	private function add_page_only_field(): void {
		$field           = new Field();
		$field->name     = 'Options on the product page';
		$field->required = true;
		$this->fields[]  = $field;
	}

	/** A second "Name" becomes "Name 2", so that each can be given a value. */
	private function number_repeated_names(): void {
		$taken = $this->attribute_names();
		foreach ( $this->fields as $field ) {
			$label  = $field->name;
			$number = 1;
			while ( in_array( Fold::label( $field->name ), $taken, true ) ) {
				++$number;
				$field->name = "$label $number";
			}
			$taken[] = Fold::label( $field->name );
		}
	}

	/** @return string[] The folded labels of the attributes by which a variation is chosen. */
	private function attribute_names(): array {
		$names = array();
		foreach ( $this->product->is_type( 'variable' ) ? $this->product->get_attributes() : array() as $attribute ) {
			if ( $attribute->get_variation() ) {
				$names[] = Fold::label( wc_attribute_label( $attribute->get_name(), $this->product ) );
			}
		}
		return $names;
	}
}
