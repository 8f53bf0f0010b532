<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Cart;

use WC_Product;
use WebMCPLab\Base\Failure;
use WebMCPLab\Base\Settings;
use WebMCPLab\Shop\Fields\ProductForm;

// phpcs:disable WordPress.PHP.DiscouragedPHPFunctions.obfuscation_base64_encode -- A firewall may block a form's text.
// phpcs:disable WordPress.PHP.DiscouragedPHPFunctions.obfuscation_base64_decode

/** The signed word of a product's page that it offers the product to this visitor, with what its form asks for. */
final class Pass {
	private const LIFE_SECONDS = 300;

	public ProductForm $form;

	/** @var int[] Variations whose price the page hides. */
	public array $unpriced_ids;

	/** @param int[] $unpriced_ids */
	public static function issue( ProductForm $form, array $unpriced_ids ): string {
		$content = base64_encode( (string) wp_json_encode( array( time(), $form->to_array(), $unpriced_ids ) ) );
		return self::signature( $form->product, $content ) . ".$content";
	}

	/**
	 * @param mixed $given What the browser got from the product's page: a pass, or a refusal.
	 * @throws Failure Unless it is a pass that holds.
	 */
	public function __construct( WC_Product $product, $given ) {
		if ( is_array( $given ) ) {
			$text = static fn ( string $name ): string => Settings::text( $given[ $name ] ?? null );
			$rest = wp_array_slice_assoc( $given, array( 'url', 'productId', 'externalUrl', 'children' ) );
			throw new Failure( $text( 'status' ), $text( 'code' ), $text( 'error' ), $rest );
		}
		list( $signature, $content ) = explode( '.', Settings::text( $given ) . '.', 3 );

		$is_signed = hash_equals( self::signature( $product, $content ), $signature );
		$values    = $is_signed ? json_decode( base64_decode( $content ), true ) : array( 0 );
		if ( time() - $values[0] > self::LIFE_SECONDS ) {
			$message = "The product's page could not be read just before the add, so nothing was added. Try again.";
			throw new Failure( 'unavailable', 'page_unread', $message );
		}
		$this->form         = ProductForm::from_array( $product, $values[1] );
		$this->unpriced_ids = $values[2];
	}

	/** A pass ends early with a login or a logout, an edit of the product, or another set of plugins. */
	private static function signature( WC_Product $product, string $content ): string {
		$state = array(
			$product->get_id(),
			get_post_field( 'post_modified_gmt', $product->get_id(), 'raw' ),
			wp_get_session_token(),
			wp_load_alloptions()['active_plugins'] ?? '',
			array_map( 'basename', wp_get_mu_plugins() ),
		);
		return hash_hmac( 'sha256', wp_json_encode( $state ) . $content, wp_salt( 'nonce' ) );
	}
}
