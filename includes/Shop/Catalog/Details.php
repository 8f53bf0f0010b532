<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Catalog;

use WC_Product;
use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Base\Url;
use WebMCPLab\Visitor\Access;

/** One product with a page of its variations, or of its members if it is a group. */
final class Details {
	private const PER_PAGE = 10;

	/** @return array<string, mixed> */
	public static function page( int $id, int $page ): array {
		$product = Access::product( $id );
		if ( Access::hides_sold_out() && ! $product->is_in_stock() ) {
			throw Access::product_not_found( $id );
		}
		$listing                        = ListingReader::whole( $product->get_id() );
		list( $offers, $shown, $quote ) = self::priced( $listing, $page, new Pricer() );
		if ( ! Pricer::confirm( $shown ) ) {
			list( $offers, $shown, $quote ) = self::priced( $listing, $page, new Pricer( true ) );
		}

		$has_parts = $listing->variable || 'grouped' === $listing->type;
		$parts     = $has_parts ? array_map( static fn ( Offer $offer ): array => self::part( $listing, $offer ), $shown ) : array();
		$choices   = array_values( $listing->choices_among( $offers ) );
		$extras    = array(
			'regularPrice'                                 => $has_parts ? null : self::price_before_sale( $product ),
			'availability'                                 => self::availability( $product ),
			'externalUrl'                                  => $product instanceof \WC_Product_External ? html_entity_decode( $product->get_product_url(), ENT_QUOTES, 'UTF-8' ) : null,
			'attributes'                                   => array_map( static fn ( array $values ): string => implode( ', ', $values ), array_column( array_diff_key( $listing->attributes, $listing->choices() ), 'values', 'label' ) ),
			// Where one page shows it all, the list of choices would only repeat the variations.
			'choices'                                      => count( $offers ) > self::PER_PAGE || in_array( 'any', array_merge( array(), ...array_map( 'array_values', array_map( array( $listing, 'labels_of' ), $offers ) ) ), true ) ? $choices : null,
			$listing->variable ? 'variations' : 'children' => $parts,
		);
		return array(
			'product'   => array(
				'id'   => $listing->id,
				'name' => $listing->name,
			) + $quote + array(
				'url'         => Url::readable( $product->get_permalink() ),
				'description' => Plain::text( strip_shortcodes( $product->get_short_description() . "\n" . $product->get_description() ) ),
			) + array_filter( $extras ),
			'partCount' => $has_parts ? count( $offers ) : 0,
			'partPages' => $has_parts ? (int) ceil( count( $offers ) / self::PER_PAGE ) : 0,
		);
	}

	/** @return array{Offer[], Offer[], array<string, mixed>} What the shop offers, this page of it, and the quote. */
	private static function priced( Listing $listing, int $page, Pricer $pricer ): array {
		$hit = new Hit( $listing );
		$pricer->price( array( $hit ) );
		if ( $listing->variable ) {
			$hides = Access::hides_sold_out();
			$hit->keep( static fn ( Offer $offer ): bool => $offer->is_priced() && ( $offer->in_stock || ! $hides ) );
		}
		$offers = $hit->offers;
		$hit->prefer_buyable();
		return array( $offers, array_slice( $offers, ( $page - 1 ) * self::PER_PAGE, self::PER_PAGE ), $hit->quote() );
	}

	/** @return array<string, mixed> */
	private static function part( Listing $listing, Offer $offer ): array {
		$product  = wc_get_product( $offer->id );
		$identity = $listing->variable
			? array(
				'variationId' => $offer->id,
				'options'     => (object) $listing->labels_of( $offer ),
			)
			: array(
				'id'   => $offer->id,
				'name' => Plain::line( $product ? $product->get_name() : '' ),
			);
		return $identity + array(
			'price'   => $offer->price,
			'inStock' => $offer->in_stock,
		) + array_filter( array( 'availability' => $product && $offer->in_stock ? self::availability( $product ) : '' ) );
	}

	/** The shop's own words, such as "Available on backorder". */
	private static function availability( WC_Product $product ): string {
		return Plain::line( (string) $product->get_availability()['availability'] );
	}

	private static function price_before_sale( WC_Product $product ): ?float {
		$reduced = (float) $product->get_regular_price() > (float) $product->get_price() && $product->is_on_sale();
		return $reduced ? round( (float) wc_get_price_to_display( $product, array( 'price' => $product->get_regular_price() ) ), wc_get_price_decimals() ) : null;
	}
}
