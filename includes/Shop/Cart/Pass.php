<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Cart;

use WC_Product;
use WebMCPLab\Base\Failure;
use WebMCPLab\Base\Settings;
use WebMCPLab\Base\Signed;
use WebMCPLab\Shop\Fields\ProductForm;

/** The signed word of a product's page that it offers the product to this visitor, with what its form asks for. */
final class Pass {
	private const LIFE_SECONDS = 300;

	public ProductForm $form;

	/** @var int[] Variations whose price the page hides. */
	public array $unpriced_ids;

	/** @param int[] $unpriced_ids */
	public static function issue( ProductForm $form, array $unpriced_ids ): string {
		return Signed::write( array( $form->to_array(), $unpriced_ids ), self::context( $form->product ) );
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
		$values = Signed::read( $given, self::context( $product ), self::LIFE_SECONDS );
		if ( ! $values ) {
			$message = "The product's page could not be read just before the add, so nothing was added. Try again.";
			throw new Failure( 'unavailable', 'page_unread', $message );
		}
		$this->form         = ProductForm::from_array( $product, $values[0] );
		$this->unpriced_ids = $values[1];
	}

	/**
	 * A pass ends early with a login or a logout, an edit of the product, or another set of plugins.
	 *
	 * @return array<mixed>
	 */
	private static function context( WC_Product $product ): array {
		return array(
			$product->get_id(),
			get_post_field( 'post_modified_gmt', $product->get_id(), 'raw' ),
			wp_get_session_token(),
			wp_load_alloptions()['active_plugins'] ?? '',
			array_map( 'basename', wp_get_mu_plugins() ),
		);
	}
}
