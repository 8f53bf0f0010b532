<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Fields;

use WebMCPLab\Base\Failure;
use WebMCPLab\Base\Text\Fold;
use WebMCPLab\Base\Text\Plain;

defined( 'ABSPATH' ) || exit;

/** Runs one add with a form's values where plugins look for them, and explains a refusal that is about a field. */
final class Submission {
	private ProductForm $form;
	/** @var Field[] */
	private array $empty_fields;
	private ?Failure $refusal = null;

	/** @param Field[] $empty_fields */
	public function __construct( ProductForm $form, array $empty_fields ) {
		$this->form         = $form;
		$this->empty_fields = $empty_fields;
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
		add_filter( 'woocommerce_add_to_cart_validation', array( $this, 'judge_validation' ), PHP_INT_MAX, 2 );
		try {
			// The form's handler asks this first, and some plugins hook their fields in only then.
			// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- It is WooCommerce's.
			apply_filters( 'woocommerce_add_to_cart_handler', $this->form->product->get_type(), $this->form->product );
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
	 * @return mixed The verdict, unchanged.
	 */
	public function judge_validation( $passed, $product_id = 0 ) {
		if ( ! $passed && (int) $product_id === $this->form->product->get_id() ) {
			$notices       = array_column( wc_get_notices( 'error' ), 'notice' );
			$this->refusal = $this->explain( Plain::message( implode( ' ', $notices ) ) );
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
