<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Catalog;

use WC_Product;
use WC_Product_External;
use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Base\Url;
use WebMCPLab\Pages\Drawing;
use WebMCPLab\Pages\ProductPage;
use WebMCPLab\Visitor\Access;
use WebMCPLab\Visitor\Listed;
use WebMCPLab\Visitor\PageText;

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
 * @phpstan-type Answer array{product: Product, partCount: int, partPages: int, facts?: array<string, mixed>,
 *     notes?: string, details?: list<array{title: string, text: string}>,
 *     related?: list<array{id: int, name: string}>, selectedUrl?: string}
 */
final class Details {
	private const MOST_RELATED = 10;

	public WC_Product $product;
	public SaleBox $sale;
	public Parts $parts;
	public Hit $hit;

	private Drawing $drawing;
	private bool $has_table;
	private Listing $listing;

	public function __construct( ProductPage $page, int $part_page ) {
		$this->product   = $page->product();
		$this->drawing   = $page->drawing;
		$this->has_table = $page->has_table;
		$this->sale      = new SaleBox( $this->product, $this->drawing );
		$this->sale->note_price();
		$this->listing = ListingReader::whole( $this->product->get_id() );
		$this->parts   = new Parts( $this->listing, $part_page );
		$this->hit     = $this->parts->hit();
	}

	/**
	 * @param array<string, string> $form_fields What is chosen on the page; see PageChoice.
	 * @param string[]              $field_names The labels of the form's own fields, which are no notes.
	 * @return Answer
	 */
	public function describe( array $form_fields, array $field_names ): array {
		$product      = $this->product;
		$quote        = $this->hit->quote();
		$choice       = new PageChoice( $this->listing, $this->parts->offers, $form_fields );
		$selected     = $choice->offer ? wc_get_product( $choice->offer->id ) : null;
		$symbol       = Plain::line( get_woocommerce_currency_symbol() );
		$availability = Parts::availability( $product );

		$fields = array(
			'id'   => $this->listing->id,
			'name' => $this->listing->name,
		) + $quote + array(
			'url'         => Url::readable( $product->get_permalink() ),
			'description' => PageText::drawn(
				$this->drawing->part( 'summary' ),
				$this->drawing->part( 'content' ) ?? $this->drawing->part( 'teaser' )
			),
		) + array_filter(
			array(
				'regularPrice' => $this->parts->count() ? null : $this->hit->cheapest()->regular_price ?? null,
				// A variation with a stock of its own is sold, whatever its parent counts.
				'availability' => $quote['inStock'] && ! $product->is_in_stock() ? '' : $availability,
				'externalUrl'  => $this->external_url(),
				'attributes'   => $this->has_table ? $this->fixed_attributes() : array(),
			)
		);
		return array(
			'product'   => $fields + $choice->describe() + $this->parts->describe(),
			'partCount' => $this->parts->count(),
			'partPages' => $this->parts->page_count(),
		) + array_filter(
			array(
				'facts'       => Facts::of( $product, $selected ? $selected : $product, $this->has_table )
					+ $this->sale->describe(),
				'notes'       => $this->sale->notes( $availability, $symbol, $this->listing->name, ...$field_names ),
				'details'     => $this->further_tabs(),
				'related'     => $this->upsells(),
				'selectedUrl' => $selected ? $selected->get_permalink() : '',
			)
		);
	}

	/** @return int[] The variations or members whose price the page hides. */
	public function unpriced_ids(): array {
		return array_column( wp_list_filter( $this->parts->offers, array( 'price_hidden' => true ) ), 'id' );
	}

	/** Empty unless the page has a button that leads there. */
	public function external_url(): string {
		$product = $this->product;
		$url     = $product instanceof WC_Product_External && $this->sale->button ? $product->get_product_url() : '';
		return html_entity_decode( $url, ENT_QUOTES, 'UTF-8' );
	}

	/** @return array<string, string> Values by label, for the attributes that are not chosen. */
	private function fixed_attributes(): array {
		$fixed  = array_diff_key( $this->listing->attributes, $this->listing->choices() );
		$values = array_column( $fixed, 'values', 'label' );
		return array_map( static fn ( array $labels ): string => implode( ', ', $labels ), array_filter( $values ) );
	}

	/** @return list<array{title: string, text: string}> */
	private function further_tabs(): array {
		$tabs  = array();
		$texts = array_map( array( PageText::class, 'drawn' ), $this->drawing->parts( 'tab' ) );
		foreach ( array_unique( $texts ) as $tab ) {
			$lines = explode( "\n", $tab );
			// Most tabs begin by saying their title again.
			$text = implode( "\n", array_slice( $lines, ( $lines[1] ?? '' ) === $lines[0] ? 2 : 1 ) );
			if ( '' !== $text ) {
				$tabs[] = array(
					'title' => mb_substr( $lines[0], 0, 80 ),
					'text'  => $text,
				);
			}
		}
		return $tabs;
	}

	/** @return list<array{id: int, name: string}> Those that the shop lists for this visitor. */
	private function upsells(): array {
		$ids   = array_slice( wp_parse_id_list( $this->product->get_upsell_ids() ), 0, self::MOST_RELATED );
		$names = array();
		foreach ( Listed::keep( $ids, array( 'product' ) ) as $id ) {
			$upsell = Access::published_product( $id );
			if ( $upsell && Access::is_open( $upsell ) && ! Access::is_hidden_as_sold_out( $upsell ) ) {
				$names[ $upsell->get_id() ] = $upsell->get_name( 'edit' );
			}
		}
		$describe = static fn ( int $id, string $name ): array => compact( 'id', 'name' );
		return array_map( $describe, array_keys( $names ), PageText::titles( $names ) );
	}
}
