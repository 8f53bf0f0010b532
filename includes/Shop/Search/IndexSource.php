<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Search;

use WebMCPLab\Base\Text\Fold;
use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Index\Document;
use WebMCPLab\Index\Source;
use WebMCPLab\Shop\Catalog\Attribute;
use WebMCPLab\Shop\Catalog\Categories;
use WebMCPLab\Shop\Catalog\ListingReader;
use WebMCPLab\Shop\Catalog\Vocabulary;
use WebMCPLab\Visitor\Access;
use WebMCPLab\Visitor\StoredText;

/** The words, codes, colours and sizes by which a product is found. */
final class IndexSource implements Source {
	public function post_types(): array {
		return Access::has_woocommerce() ? array( 'product' ) : array();
	}

	public function read( array $ids, int $extent ): array {
		$reader     = new ListingReader();
		$categories = new Categories();
		$listings   = $reader->listings( $ids );
		$reader->add_attributes( $listings );
		$reader->add_offers( array_filter( $listings, static fn ( $listing ): bool => $listing->variable ) );

		$stored = new StoredText( $ids );
		$all    = array();
		foreach ( $listings as $id => $listing ) {
			$document         = new Document( $id, $stored, true, $extent );
			$document->titles = array( Plain::line( $listing->stored_name ), $listing->name );
			$document->labels = array( Matcher::shared_text( $listing, $categories ) );
			$document->sku    = $listing->sku;
			$document->codes  = array_merge( $listing->codes, ...array_column( $listing->offers, 'codes' ) );
			foreach ( $listing->attributes as $attribute ) {
				$document->labels[] = $attribute->search_text( '' );
				$document->options  = array_merge( $document->options, self::meanings( $attribute ) );
			}
			$all[ $id ] = $document;
		}
		return $all;
	}

	/** @return string[] Each colour or size for which Attribute::values_matching() may accept a value. */
	private static function meanings( Attribute $attribute ): array {
		$meanings = array();
		foreach ( array_merge(
			array(),
			...array_map( array( Attribute::class, 'parts_of' ), array_values( $attribute->values ) )
		) as $label ) {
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
