<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Fields;

use WebMCPLab\Base\Failure;
use WebMCPLab\Base\PluginHooks;
use WebMCPLab\Base\Text\Fold;
use WebMCPLab\Base\Text\Plain;

defined( 'ABSPATH' ) || exit;

/** Runs one add with a form's values where plugins look for them, and explains a refusal that is about a field. */
final class Submission {
	private ProductForm $form;
	/** @var Field[] */
	private array $empty_fields;
	private bool $has_text;
	private ?Failure $refusal = null;

	/**
	 * @param Field[] $empty_fields
	 * @param bool    $has_text     Whether the shopper gave words that the cart must keep.
	 */
	public function __construct( ProductForm $form, array $empty_fields, bool $has_text ) {
		$this->form         = $form;
		$this->empty_fields = $empty_fields;
		$this->has_text     = $has_text;
	}

	/**
	 * @template Result
	 * @param array<mixed>       $values
	 * @param callable(): Result $add
	 * @return Result
	 */
	public function send( array $values, callable $add ) {
		// phpcs:disable WordPress.Security.NonceVerification.Missing -- The cart's gateway has checked the nonce.
		// phpcs:disable WordPress.Security.NonceVerification.Recommended
		$before   = array( $_POST, $_REQUEST );
		$_POST    = (array) wp_slash( $values );
		$_REQUEST = $_POST + $_REQUEST;
		add_filter( 'woocommerce_add_to_cart_validation', array( $this, 'judge_validation' ), PHP_INT_MAX, 6 );
		try {
			$result = $add();
		} catch ( Failure $failure ) {
			throw $this->refusal ?? $failure;
		} finally {
			remove_filter( 'woocommerce_add_to_cart_validation', array( $this, 'judge_validation' ), PHP_INT_MAX );
			list( $_POST, $_REQUEST ) = $before;
		}
		// phpcs:enable
		if ( $this->refusal ) {
			throw $this->refusal;
		}
		return $result;
	}

	/**
	 * @param mixed $passed
	 * @param mixed $product_id
	 * @param mixed ...$details The quantity, the variation's id and values, and the data for the cart's line.
	 * @return mixed
	 */
	public function judge_validation( $passed, $product_id = 0, ...$details ) {
		if ( (int) $product_id !== $this->form->product->get_id() ) {
			return $passed;
		}
		if ( ! $passed ) {
			$notices       = array_column( wc_get_notices( 'error' ), 'notice' );
			$this->refusal = $this->explain( Plain::message( implode( ' ', $notices ) ) );
			return $passed;
		}
		// A plugin that reads the raw request, as filter_input() does, would add the item without the shopper's words.
		$is_dropped = $this->has_text && array() === ( $details[3] ?? null );
		if ( $is_dropped && PluginHooks::exist( 'woocommerce_add_cart_item_data' ) ) {
			$this->refusal = $this->form->hand_over( "The shop takes this product's fields only from its page." );
			return false;
		}
		return $passed;
	}

	/** @return ?Failure Null for a refusal that needs no more than the plugin's words. */
	private function explain( string $reason ): ?Failure {
		$named = array_filter(
			$this->empty_fields,
			static fn ( Field $field ): bool => self::mentions( $reason, Field::without_remarks( $field->name ) )
		);
		if ( $named && ! in_array( 'unsupported', array_column( $named, 'type' ), true ) ) {
			return Question::about( $named, array(), $reason );
		}
		$only_page_is_left = $this->empty_fields && count( $this->empty_fields ) === count( $this->form->fields )
			&& in_array( 'unsupported', array_column( $this->empty_fields, 'type' ), true );
		return $named || $only_page_is_left || $this->form->has_unseen_parts
			? $this->form->hand_over( '' === $reason ? 'The shop refused.' : $reason )
			: null;
	}

	private static function mentions( string $message, string $name ): bool {
		$words = Fold::words( $name );
		$words = preg_match( '/[' . Fold::UNSPACED . ']/u', $name ) ? trim( $words ) : $words;
		return '' !== trim( $words ) && str_contains( Fold::words( $message ), $words );
	}
}
