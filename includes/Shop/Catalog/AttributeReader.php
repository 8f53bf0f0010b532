<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Catalog;

use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Visitor\PageText;

/** Makes a listing's attributes from a product's stored ones, keeping those that its page shows. */
final class AttributeReader {
	private const MOST_KEPT = 500;

	/** @var array<string, Attribute> Thousands of products share a few sets of values. */
	private array $known = array();
	/** @var array<string, string> By attribute name. */
	private array $keys = array();

	/**
	 * @param string $stored The meta value `_product_attributes`.
	 * @return array<string, Attribute> By the key that variations use.
	 */
	public function read( Listing $listing, string $stored ): array {
		$attributes = array();
		$uses       = array();
		$metas      = array_filter( (array) maybe_unserialize( $stored ), 'is_array' );
		foreach ( $metas as $meta ) {
			$name   = (string) ( $meta['name'] ?? '' );
			$varies = ! empty( $meta['is_variation'] );
			// An attribute that is neither shown nor chosen is the owner's private note.
			if ( empty( $meta['is_visible'] ) && ! ( $varies && $listing->variable ) ) {
				continue;
			}
			$values    = empty( $meta['is_taxonomy'] )
				? (string) ( $meta['value'] ?? '' )
				: $listing->terms[ $name ] ?? array();
			$attribute = $this->attribute( $name, $varies, $values );
			$label     = mb_strtolower( $attribute->label );

			$uses[ $label ]        = ( $uses[ $label ] ?? 0 ) + 1;
			$this->keys[ $name ] ??= sanitize_title( $name );

			$attributes[ $this->keys[ $name ] ] = $uses[ $label ] > 1
				? $attribute->numbered( $uses[ $label ] )
				: $attribute;
		}
		return $attributes;
	}

	/** @param string|array<int|string, string> $values Text with "|" between the values, or term names by slug. */
	private function attribute( string $name, bool $varies, $values ): Attribute {
		$signature = (string) wp_json_encode( array( $name, $varies, $values ) );
		if ( ! isset( $this->known[ $signature ] ) ) {
			if ( is_string( $values ) ) {
				$texts  = array_map( 'trim', explode( '|', html_entity_decode( $values, ENT_QUOTES, 'UTF-8' ) ) );
				$texts  = array_diff( $texts, array( '' ) );
				$values = (array) array_combine( $texts, $texts );
			}
			$label     = wc_attribute_label( $name );
			$attribute = new Attribute(
				$name,
				Plain::line( $label ),
				$varies,
				array_map(
					static fn ( string $value ): string => strtr( Plain::text( $value ), array( "\n" => ', ' ) ),
					$values
				)
			);
			if ( PageText::is_translated() ) {
				$attribute->translate( PageText::names( array( $label ) )[0], PageText::names( $values ) );
			}
			$this->known               = count( $this->known ) < self::MOST_KEPT ? $this->known : array();
			$this->known[ $signature ] = $attribute;
		}
		return $this->known[ $signature ];
	}
}
