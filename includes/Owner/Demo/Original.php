<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Demo;

use WP_Post;

/** A post, page, product or variation as the demo makes it. It tells whether the owner has edited a copy. */
final class Original {
	/** WooCommerce saves a product again while the demo is being installed. */
	private const INSTALL_SECONDS = 600;

	/** What the editors store. Other keys are left out, since plugins add their own unasked. */
	private const EDITABLE_META = '/^_(edit_last|thumbnail_id|wp_page_template|(regular|sale)_price|sku'
		. '|global_unique_id'
		. '|product_image_gallery|manage_stock|stock_status|backorders|weight|length|width|height|virtual|downloadable'
		. '|sold_individually|(up|cross)sell_ids|purchase_note|variation_description|tax_status)$/';
	private const UNSET_VALUES  = array( '', '0', 'no', 'default', 'taxable', 'instock', 'a:0:{}' );

	public string $type;
	/** Empty for a variation, which WooCommerce names. */
	public string $title;
	public string $content;
	/** @var array<string, string> WooCommerce's properties. */
	public array $props = array();
	/** @var array<string, string> A product's values, by the attribute's name. */
	public array $attributes = array();
	/** @var array<string, string> The name of a product's one term, by taxonomy. */
	public array $terms = array();
	/** What each size of a variable product is. */
	public ?self $variation = null;

	public function __construct( string $type, string $title = '', string $content = '' ) {
		$this->type    = $type;
		$this->title   = $title;
		$this->content = $content;
	}

	public function has_text_of( WP_Post $post ): bool {
		return $this->type === $post->post_type
			&& $this->content === $post->post_content
			&& ( '' === $this->title || ( $this->title === $post->post_title && '' === $post->post_excerpt ) );
	}

	public function differs_from( WP_Post $post ): bool {
		$attributes = (array) get_post_meta( $post->ID, '_product_attributes', true );
		return ! $this->has_text_of( $post )
			|| self::was_saved_later( $post )
			|| ! $this->has_props_of( $post->ID )
			|| array_column( $attributes, 'value', 'name' ) !== $this->attributes
			|| ( 'product' === $this->type && ! Terms::are_only( $post->ID, $this->terms ) );
	}

	/** This also catches what a page builder or another plugin stores. Trashing is no edit. */
	private static function was_saved_later( WP_Post $post ): bool {
		$seconds = strtotime( $post->post_modified_gmt ) - strtotime( $post->post_date_gmt );
		return 'trash' !== $post->post_status && $seconds > self::INSTALL_SECONDS;
	}

	private function has_props_of( int $id ): bool {
		$stored = array();
		foreach ( (array) get_post_meta( $id ) as $key => $values ) {
			$value = (string) $values[0];
			if ( preg_match( self::EDITABLE_META, (string) $key ) && ! in_array( $value, self::UNSET_VALUES, true ) ) {
				$stored[ ltrim( $key, '_' ) ] = $value;
			}
		}
		// The demo goes without its SKU where the shop already uses it.
		$made = isset( $stored['sku'] ) ? $this->props : array_diff_key( $this->props, array( 'sku' => true ) );
		// phpcs:ignore WordPress.PHP.StrictComparisons, Universal.Operators.StrictComparisons -- In any order.
		return $stored == $made;
	}
}
