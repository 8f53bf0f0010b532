<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Search;

use WebMCPLab\Base\Text\Fold;
use WebMCPLab\Base\Text\Keyword;
use WebMCPLab\Base\Text\Term;
use WebMCPLab\Shop\Catalog\Attribute;
use WebMCPLab\Shop\Catalog\Categories;
use WebMCPLab\Shop\Catalog\Hit;
use WebMCPLab\Shop\Catalog\Listing;
use WebMCPLab\Shop\Catalog\Offer;
use WebMCPLab\Visitor\Access;
use WebMCPLab\Visitor\PageText;
use WebMCPLab\Visitor\ShownWords;

/** Decides whether a product meets a search. One and the same offer must meet every condition. */
final class Matcher {
	public ShownWords $shown;

	private Criteria $criteria;
	private Categories $categories;

	private bool $hides_sold_out;

	public function __construct( Criteria $criteria, Categories $categories, ShownWords $shown ) {
		$this->shown          = $shown;
		$this->criteria       = $criteria;
		$this->categories     = $categories;
		$this->hides_sold_out = Access::hides_sold_out();
	}

	public function is_listed( Listing $listing ): bool {
		return ! isset( $listing->terms['product_visibility'][ $this->criteria->excluding_term() ] )
			&& apply_filters( 'woocommerce_product_is_visible', true, $listing->id );
	}

	/** Whether the title leaves a word of the keyword to be looked for elsewhere. */
	public function needs_more_text( Listing $listing ): bool {
		$keyword = $this->criteria->keyword;
		$title   = $keyword ? Fold::words( $listing->name ) : '';
		return $keyword && ( $keyword->terms_missing_from( $title ) || $keyword->is_loose_in( $title ) );
	}

	/** For one whose title has every word. Another plugin's type may cost less than the lookup table says. */
	public function needs_no_offers( Listing $listing ): bool {
		$keyword = $this->criteria->keyword;
		return $keyword && ! $keyword->rules_out( $listing->name ) && ! $this->asks_for_options()
			&& in_array( $listing->type, array( 'simple', 'variable' ), true );
	}

	public function asks_for_options(): bool {
		return (bool) $this->criteria->options();
	}

	/** Whether the product has the colour and the size at all. Needs no offers. */
	public function has_options( Listing $listing ): bool {
		foreach ( $this->criteria->options() as $kind => $said ) {
			if ( ! self::accepted_values( $listing, $kind, $said ) ) {
				return false;
			}
		}
		return true;
	}

	/** Applies the keyword, the colour and the size. */
	public function match_words( Listing $listing ): ?Hit {
		$hit = new Hit( $listing );
		if ( $this->criteria->keyword && ! $this->match_keyword( $hit, $this->criteria->keyword ) ) {
			return null;
		}
		foreach ( $this->criteria->options() as $kind => $said ) {
			$accepted = self::accepted_values( $listing, $kind, $said );
			$allows   = static fn ( Offer $offer ): bool => (bool) array_filter(
				$accepted,
				static fn ( array $values, $key ): bool => $offer->allows( (string) $key, $values ),
				ARRAY_FILTER_USE_BOTH
			);
			if ( ! $hit->keep( $allows ) ) {
				return null;
			}
			$hit->asked_options += array_map(
				'implode',
				array_filter( $accepted, static fn ( array $values ): bool => 1 === count( $values ) )
			);
		}
		return $hit;
	}

	/** Applies the bounds and the stock conditions, once the offers are priced. */
	public function match_prices( Hit $hit ): bool {
		$criteria = $this->criteria;
		$narrowed = $criteria->asks_for_price() || $criteria->options();
		if ( ! $hit->keep(
			fn ( Offer $offer ): bool => $criteria->allows_price( $offer->price )
				&& ( $offer->on_sale || ! $criteria->on_sale ) && ( $offer->in_stock || ! $this->hides_sold_out )
		) ) {
			return ! $narrowed && ! $criteria->in_stock && ! $this->hides_sold_out;
		}
		return $hit->prefer_buyable() || ! ( $criteria->in_stock || ( $narrowed && $hit->listing->variable ) );
	}

	/** @return array<string, string[]> Stored values by attribute key. */
	private static function accepted_values( Listing $listing, string $kind, string $said ): array {
		return array_filter(
			array_map(
				static fn ( Attribute $attribute ): array => $attribute->values_matching( $said, $kind ),
				$listing->attributes_for( $kind )
			)
		);
	}

	private function match_keyword( Hit $hit, Keyword $keyword ): bool {
		$listing = $hit->listing;
		if ( $keyword->rules_out( $listing->name ) ) {
			return false;
		}
		$title = Fold::words( $listing->name );

		$hit->words_not_in_title = count( $keyword->terms_missing_from( $title ) );
		if ( ! $hit->words_not_in_title && ! $keyword->is_loose_in( $title ) ) {
			return true;
		}
		$labels  = Fold::words( self::shared_text( $listing, $this->categories ) );
		$in_text = array();
		foreach ( $keyword->terms_missing_from( $labels ) as $term ) {
			if ( $term->is_in_code( ...$listing->codes ) ) {
				continue;
			}
			// A word that names some variations rules out the others, whatever the description says.
			$named = array_filter(
				$listing->offers,
				static fn ( Offer $offer ): bool => self::names_offer( $term, $listing, $offer, $labels )
			);
			if ( $named ) {
				if ( ! $hit->keep( static fn ( Offer $offer ): bool => in_array( $offer, $named, true ) ) ) {
					return false;
				}
				continue;
			}
			$in_text[] = $term;
		}
		$hit->mention_only = (bool) $in_text;
		$choices           = array_map(
			static fn ( Attribute $attribute ): string => $attribute->search_text( '' ),
			$listing->choices()
		);
		$hit->is_loose     = ! $in_text && $keyword->is_loose_in( $labels . Fold::words( implode( ', ', $choices ) ) );
		return ! $in_text || $this->shown->are_on_page( $listing->id, true, $in_text );
	}

	/** The words that hold for every offer of a product. */
	public static function shared_text( Listing $listing, Categories $categories ): string {
		$names = array_merge(
			array_values( $listing->terms['product_tag'] ?? array() ),
			array_values( $listing->terms['product_brand'] ?? array() )
		);
		$texts = array( $listing->name, ...( $names ? PageText::names( $names ) : array() ) );
		foreach ( array_keys( $listing->terms['product_cat'] ?? array() ) as $slug ) {
			$texts[] = $categories->path( (string) $slug );
		}
		foreach ( array_diff_key( $listing->attributes, $listing->choices() ) as $attribute ) {
			$texts[] = $attribute->search_text( '' );
		}
		return implode( ', ', $texts );
	}

	private static function names_offer( Term $term, Listing $listing, Offer $offer, string $shared_words ): bool {
		$text = '';
		foreach ( $listing->choices() as $key => $attribute ) {
			$text .= ', ' . $attribute->search_text( $offer->options[ $key ] ?? '' );
		}
		return $listing->variable
			&& ( $term->is_in_label( $shared_words . Fold::words( $text ) ) || $term->is_in_code( ...$offer->codes ) );
	}
}
