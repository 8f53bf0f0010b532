<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Search;

use WebMCPLab\Base\Text\Fold;
use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Index\Keys;
use WebMCPLab\Index\Source;
use WebMCPLab\Shop\Catalog\Attribute;
use WebMCPLab\Shop\Catalog\Categories;
use WebMCPLab\Shop\Catalog\ListingReader;
use WebMCPLab\Shop\Catalog\Vocabulary;
use WebMCPLab\Visitor\Access;
use WebMCPLab\Visitor\ShownWords;

/** The words, codes, colours and sizes by which a product is found. */
final class IndexSource implements Source {
	public function post_types(): array {
		return Access::has_woocommerce() ? array( 'product' ) : array();
	}

	public function read_keys( array $ids ): array {
		$reader     = new ListingReader();
		$categories = new Categories();
		$listings   = $reader->listings( $ids );
		$reader->add_attributes( $listings );
		$reader->add_offers( array_filter( $listings, static fn ( $listing ): bool => $listing->variable ) );
		$reader->add_descriptions( $listings );

		$all = array();
		foreach ( $listings as $id => $listing ) {
			$keys = new Keys();
			array_map(
				array( $keys, 'add_title' ),
				array_unique( array( Plain::line( $listing->stored_name ), $listing->name ) )
			);
			$keys->add_text( Matcher::shared_text( $listing, $categories ), Keys::LABEL );
			$keys->add_text( ShownWords::stored_text( $listing->description ), Keys::PROSE );
			$keys->add_name( $listing->sku );
			array_map(
				array( $keys, 'add_code' ),
				array_merge( $listing->codes, ...array_column( $listing->offers, 'codes' ) )
			);
			foreach ( $listing->attributes as $attribute ) {
				$keys->add_text( $attribute->search_text( '' ), Keys::LABEL );
				array_map( array( $keys, 'add_option' ), self::meanings( $attribute ) );
			}
			$all[ $id ] = $keys;
		}
		return $all;
	}

	/** @return string[] Each colour or size for which Attribute::values_matching() may accept a value. */
	private static function meanings( Attribute $attribute ): array {
		$meanings = array();
		foreach ( $attribute->values as $label ) {
			array_push(
				$meanings,
				Vocabulary::meaning( Vocabulary::COLOR, $label ),
				Vocabulary::meaning( Vocabulary::SIZE, $label )
			);
			// A shade ends in its colour.
			$words = Vocabulary::COLOR === $attribute->kind ? Fold::words( $label ) : '';
			preg_match_all( '/(?<![a-z])(?=(\S.*))/u', $words, $endings );
			foreach ( $endings[1] as $ending ) {
				$meanings[] = Vocabulary::meaning( Vocabulary::COLOR, $ending );
			}
		}
		return $meanings;
	}
}
