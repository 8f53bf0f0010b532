<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Catalog;

use WC_Product;
use WC_Product_External;
use WebMCPLab\Base\Url;
use WebMCPLab\Visitor\Access;
use WebMCPLab\Visitor\PageText;
use WebMCPLab\Visitor\PageView;
use WP_Post;

/**
 * One product as its page shows it, with a page of its variations, or of its members if it is a group.
 *
 * @phpstan-import-type Part from Parts
 * @phpstan-import-type Described from Facts
 * @phpstan-type Product array{id: int, name: string, price: ?float, priceMax?: float, priceIsFrom?: bool,
 *     priceHidden?: true, useProductPage?: true, inStock: bool, url: string, description: string,
 *     regularPrice?: float, availability?: string, externalUrl?: string, attributes?: array<string, string>,
 *     selectedVariationId?: int, selectedOptions?: array<string, string>, selectedPrice?: float,
 *     choices?: list<array{name: string, values: string[]}>, variations?: Part[], children?: Part[]}
 * @phpstan-type ProductPage array{product: Product, partCount: int, partPages: int, facts?: Described,
 *     selectedUrl?: string}
 */
final class Details {
	/** @return ProductPage */
	public static function page( int $id, int $page ): array {
		return self::of( Access::product( $id ), $page );
	}

	/**
	 * @param array<string, string> $form_fields What is chosen on the page; see PageChoice.
	 * @return ProductPage
	 */
	public static function of( WC_Product $product, int $page, array $form_fields = array() ): array {
		$read = static fn ( WP_Post $post ): array => self::read( $product, $post, $page, $form_fields );
		return PageView::visit_product( $product, $read );
	}

	/**
	 * @param array<string, string> $form_fields
	 * @return ProductPage
	 */
	private static function read( WC_Product $product, WP_Post $post, int $page, array $form_fields ): array {
		PageLayout::blank_undrawn_price();
		$listing  = ListingReader::whole( $product->get_id() );
		$parts    = new Parts( $listing, $page );
		$hit      = $parts->hit();
		$choice   = new PageChoice( $listing, $parts->offers, $form_fields );
		$selected = $choice->offer ? wc_get_product( $choice->offer->id ) : null;

		$fields = array(
			'id'   => $listing->id,
			'name' => $listing->name,
		) + $hit->quote() + array(
			'url'         => Url::readable( $product->get_permalink() ),
			'description' => (string) PageText::content( $post ),
		) + array_filter(
			array(
				'regularPrice' => $parts->count() ? null : $hit->cheapest()->regular_price ?? null,
				'availability' => Parts::availability( $product ),
				'externalUrl'  => self::external_url( $product ),
				'attributes'   => self::fixed_attributes( $listing ),
			)
		);
		return array(
			'product'   => $fields + $choice->describe() + $parts->describe(),
			'partCount' => $parts->count(),
			'partPages' => $parts->page_count(),
		) + array_filter(
			array(
				'facts'       => Facts::of( $product, $selected ? $selected : $product ),
				'selectedUrl' => $selected ? $selected->get_permalink() : '',
			)
		);
	}

	private static function external_url( WC_Product $product ): string {
		$url = $product instanceof WC_Product_External ? $product->get_product_url() : '';
		return html_entity_decode( $url, ENT_QUOTES, 'UTF-8' );
	}

	/** @return array<string, string> Values by label, for the attributes that are not chosen. */
	private static function fixed_attributes( Listing $listing ): array {
		$values = array_column( array_diff_key( $listing->attributes, $listing->choices() ), 'values', 'label' );
		return array_map( static fn ( array $labels ): string => implode( ', ', $labels ), array_filter( $values ) );
	}
}
