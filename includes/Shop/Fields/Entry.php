<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Fields;

use WC_Product;
use WebMCPLab\Base\Failure;
use WebMCPLab\Base\PluginHooks;
use WebMCPLab\Base\Text\Fold;

// phpcs:disable WordPress.Security.EscapeOutput.ExceptionNotEscaped -- They are caught, and never printed as HTML.

/** A product's form, filled in from the options that a shopper gave. */
final class Entry {
	/** A plugin that keeps a field's value uses one of these. Without them, a field can only be checked. */
	private const KEEPING_HOOKS = array(
		'woocommerce_add_cart_item_data',
		'woocommerce_add_cart_item',
		'woocommerce_get_item_data',
	);

	/** @var array<array{name: string, value: string}> The options that name no field. */
	public array $other_options = array();
	private ProductForm $form;
	/** @var array<int, string[]> The values that were given, by the field's place in the form. */
	private array $given = array();

	/** @param array<array{name: string, value: string}> $options */
	public function __construct( ProductForm $form, array $options ) {
		$this->form = $form;
		foreach ( $form->fields as $field ) {
			if ( 'unsupported' === $field->type && $field->required ) {
				throw $form->hand_over( "This product needs \"$field->name\", which only its page can take." );
			}
		}
		foreach ( $options as $option ) {
			$field = $form->fields ? $form->field_called( $option['name'] ) : null;
			if ( $field ) {
				$this->give( $field, $option['value'] );
			} else {
				$this->other_options[] = $option;
			}
		}
	}

	/** Whether the add carries values, and so may get a cart line of its own. */
	public function has_values(): bool {
		return $this->form->fields || $this->form->fixed_values;
	}

	public function require_complete(): void {
		$missing = $this->missing();
		if ( $missing ) {
			throw Question::about( $missing );
		}
	}

	/** Adds this form's open questions to a failure in choosing the variation, so that all are asked at once. */
	public function add_questions_to( Failure $failure ): Failure {
		$result = $failure->to_array();
		if ( 'choice_needed' === $result['code'] && $this->missing() ) {
			return Question::about( $this->missing(), $result['choices'] );
		}
		if ( 'invalid_option' !== $result['code'] ) {
			return $failure;
		}
		if ( ! $this->form->fields ) {
			return $this->form->has_unseen_parts && empty( $result['choices'] )
				? $this->form->hand_over( "Only this product's page can show what options it takes." )
				: $failure;
		}
		$names = implode( ', ', array_column( $this->form->fields, 'name' ) );
		return new Failure(
			'invalid_input',
			'invalid_option',
			str_replace( ' Leave options out.', '', $result['error'] ) . " The product's own fields are: $names.",
			wp_array_slice_assoc( $result, array( 'choices' ) ) + array( 'fields' => $this->form->describe() )
		);
	}

	/**
	 * Runs an add with the request looking as if the page's form had been sent.
	 *
	 * @template Result
	 * @param WC_Product            $item      The simple product or the variation.
	 * @param int|float             $quantity
	 * @param array<string, string> $variation Values by names such as attribute_pa_size.
	 * @param callable(): Result    $add
	 * @return Result
	 */
	public function submit( WC_Product $item, $quantity, array $variation, callable $add ) {
		if ( ! $this->has_values() && ! $this->form->has_unseen_parts ) {
			return $add();
		}
		$id     = $this->form->product->get_id();
		$values = array(
			'add-to-cart' => (string) $id,
			'quantity'    => (string) $quantity,
		);
		if ( $item->get_id() !== $id ) {
			$values += $variation + wc_get_product_variation_attributes( $item->get_id() ) + array(
				'product_id'   => (string) $id,
				'variation_id' => (string) $item->get_id(),
			);
		}
		return ( new Submission( $this->form, $this->empty_fields() ) )->send( $values + $this->form_values(), $add );
	}

	/**
	 * A plugin that reads the raw request, as filter_input() does, adds the item without what the shopper gave.
	 * Plugins also clean what they keep, so one word of it is enough.
	 *
	 * @param callable(): string $kept All that plugins have put on the item's lines in the cart, or show under them.
	 */
	public function require_kept( callable $kept ): void {
		$given = '';
		foreach ( $this->given as $place => $values ) {
			$given .= ' ' . $this->form->fields[ $place ]->words_to_keep( $values );
		}
		$words = array_diff( explode( ' ', Fold::words( $given ) ), array( '' ) );
		if ( ! $words || ! PluginHooks::exist( ...self::KEEPING_HOOKS ) ) {
			return;
		}
		$text = Fold::words( $kept() );
		if ( ! array_filter( $words, static fn ( string $word ): bool => str_contains( $text, $word ) ) ) {
			throw $this->form->hand_over( "The shop takes this product's fields only from its page." );
		}
	}

	private function give( Field $field, string $said ): void {
		if ( 'unsupported' === $field->type ) {
			throw $this->form->hand_over( "\"$field->name\" can be given only on the page." );
		}
		$place   = (int) array_search( $field, $this->form->fields, true );
		$values  = ValueReader::read( $field, $said );
		$earlier = $this->given[ $place ] ?? $values;
		if ( ! $field->multiple && $earlier !== $values ) {
			throw ValueReader::invalid( $field, 'is given twice. Add each item with a call of its own' );
		}
		$this->given[ $place ] = array_values( array_unique( array( ...$earlier, ...$values ) ) );
	}

	/** @return string[] */
	private function values( int $place ): array {
		$field = $this->form->fields[ $place ];
		return $this->given[ $place ] ?? ( $field->conditional ? array() : $field->defaults );
	}

	/** @return Field[] */
	private function missing(): array {
		return array_filter( $this->empty_fields(), static fn ( Field $field ): bool => $field->required );
	}

	/** @return Field[] */
	private function empty_fields(): array {
		$is_empty = fn ( int $place ): bool => ! $this->values( $place );
		return array_filter( $this->form->fields, $is_empty, ARRAY_FILTER_USE_KEY );
	}

	/** @return array<mixed> As PHP would read them from the browser's request. */
	private function form_values(): array {
		$pairs = $this->form->fixed_values;
		foreach ( $this->form->fields as $place => $field ) {
			$values = $this->values( $place );
			// An empty box or list is sent. An unticked button is not.
			$is_sent = ! $field->conditional && ! $field->multiple
				&& ! in_array( $field->control, array( 'radio', 'checkbox', 'file' ), true );
			foreach ( ! $values && $is_sent ? array( '' ) : $values as $value ) {
				$pairs[] = array( $field->key, $value );
			}
		}
		$encode = static fn ( array $pair ): string => rawurlencode( $pair[0] ) . '=' . rawurlencode( $pair[1] );
		parse_str( implode( '&', array_map( $encode, $pairs ) ), $values );
		return $values;
	}
}
