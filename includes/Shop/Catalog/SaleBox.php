<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Catalog;

use DOMElement;
use WC_Product;
use WC_Product_Variable;
use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Pages\Drawing;

/** The part of a product's page with its price, its form and its button, as it was drawn. */
final class SaleBox {
	private const BUTTON = 'contains(@class, "single_add_to_cart_button")';

	/** The column that a theme or a page builder puts them in. */
	private const COLUMN = 'ancestor::*[contains(@class, "summary") or contains(@class, "wp-block-column")'
		. ' or contains(concat(@class, " "), "e-con ") or contains(@class, "widget-wrap")][1]';

	/** What has a field of its own in the result, or is only a control. */
	private const NO_NOTE_TAGS    = array( 'h1', 'nav', 'button', 'label', 'select', 'textarea', 'legend', 'del' );
	private const NO_NOTE_CLASSES = array(
		'product_title',
		'product_meta',
		'product-meta',
		'categor',
		'rating',
		'breadcrumb',
		'screen-reader',
		'notices',
		'onsale',
		'reset_variations',
		'variation-selector',
		'variable-items',
		'grouped-product',
		'wishlist',
		'share',
		'currency-',
		'switcher',
		'total',
	);

	public ?DOMElement $button;

	private WC_Product $product;
	private Drawing $drawing;
	private ?DOMElement $form;

	public function __construct( WC_Product $product, Drawing $drawing ) {
		$id            = $product->get_id();
		$this->product = $product;
		$this->drawing = $drawing;
		$this->form    = $drawing->find( "//form[.//*[@name='add-to-cart' and @value='$id']]" )[0] ?? null;

		// A script enables the button of a variable product once a variation is chosen.
		$usable       = $product instanceof WC_Product_Variable ? '' : '[not(@disabled) or @data-wp-bind--disabled]';
		$in_form      = './/*[' . self::BUTTON . " or @type='submit']$usable";
		$by_itself    = $product->is_type( 'external' )
			? '//*[' . self::BUTTON . ']'
			: "//*[@data-product_id='$id' and contains(@class, 'add_to_cart_button')]$usable";
		$buttons      = $this->form ? $drawing->find( $in_form, $this->form ) : $drawing->find( $by_itself );
		$is_marked    = static fn ( DOMElement $one ): bool => str_contains( $one->getAttribute( 'class' ), 'to_cart' );
		$this->button = array_values( array_filter( $buttons, $is_marked ) )[0] ?? $buttons[0] ?? null;
	}

	/** Makes the price that was drawn, or the lack of one, hold for the rest of this request. */
	public function note_price(): void {
		$html = $this->drawing->part( 'price' ) ?? $this->price_by_theme();
		if ( null === $html ) {
			$this->prices_its_parts() || DrawnPrices::hide_all();
		} elseif ( Plain::line( $html ) !== Plain::line( $this->product->get_price_html() ) ) {
			DrawnPrices::note( $this->product->get_id(), $html );
		}
	}

	/** With the scripts that are printed beside it. */
	public function form_html(): string {
		$html = (string) $this->drawing->part( 'form' );
		return str_contains( $html, '<form' ) || ! $this->form ? $html : $this->drawing->html_of( $this->form );
	}

	public function offers_member( int $id ): bool {
		return $this->button && $this->form && $this->drawing->find( ".//*[@name='quantity[$id]']", $this->form );
	}

	/** @return string[] */
	public static function usual_labels(): array {
		// phpcs:disable WordPress.WP.I18n -- They are WooCommerce's, and must stay out of our catalogue.
		return array(
			translate( 'Add to cart', 'woocommerce' ),
			translate_with_gettext_context( 'Buy product', 'placeholder', 'woocommerce' ),
		);
		// phpcs:enable
	}

	/** @return array{buttonText?: string, quantity?: array<string, float>} What differs from WooCommerce's own. */
	public function describe(): array {
		$text = $this->button ? $this->drawing->text_of( $this->button ) : '';
		if ( $this->button && $this->drawing->find_even_hidden( './/*[@data-wp-text]', $this->button ) ) {
			// A block's script writes the label, and later the count in the cart.
			$text = Plain::line( $this->product->single_add_to_cart_text() );
		}
		return array_filter(
			array(
				'buttonText' => in_array(
					$text,
					self::usual_labels(),
					true
				) ? '' : mb_substr( strtr( $text, "\n", ' ' ), 0, 80 ),
				'quantity'   => $this->quantity(),
			)
		);
	}

	/** @param string ...$told Lines that the result has elsewhere. */
	public function notes( string ...$told ): string {
		$column = $this->column();
		$tests  = array(
			...array_map( static fn ( string $tag ): string => "self::$tag", self::NO_NOTE_TAGS ),
			...array_map( static fn ( string $class ): string => "contains(@class, '$class')", self::NO_NOTE_CLASSES ),
			self::BUTTON,
			'contains(@id, "total")',
			'(contains(concat(" ", @class, " "), " price ") and not(ancestor::form))',
		);
		$text   = $column ? $this->drawing->text_of( $column, './/*[' . implode( ' or ', $tests ) . ']' ) : '';
		$lines  = array_diff( (array) preg_grep( '/[\p{L}\p{N}]/u', explode( "\n", $text ) ), $told );
		return implode( "\n", $lines );
	}

	private function column(): ?DOMElement {
		$anchor = $this->button ?? $this->drawing->place_of( 'price' );
		$column = $this->drawing->find( $anchor ? self::COLUMN : '//*[contains(@class, "entry-summary")]', $anchor );
		return $column[0] ?? null;
	}

	/** A theme's template may work the price out by itself. */
	private function price_by_theme(): ?string {
		$column = $this->column();
		$path   = './/*[contains(concat(" ", @class, " "), " price ") and normalize-space() and not(ancestor::form)]';
		$price  = $column ? $this->drawing->find( $path, $column )[0] ?? null : null;
		return $price ? $this->drawing->html_of( $price ) : null;
	}

	/** A form shows the prices of a group's members, and of variations if they differ. */
	private function prices_its_parts(): bool {
		$product = $this->product;
		$varies  = $product instanceof WC_Product_Variable
			&& $product->get_variation_price( 'min' ) !== $product->get_variation_price( 'max' );
		return $this->form && ( $varies || $product->is_type( 'grouped' ) );
	}

	/** @return array<string, float> The most is WooCommerce's own where it is the stock. */
	private function quantity(): array {
		$path = './/input[@name="quantity"]';
		$box  = $this->form ? $this->drawing->find_even_hidden( $path, $this->form )[0] ?? null : null;
		if ( ! $box ) {
			return array();
		}
		$number = static fn ( string $name ): float => max( 0.0, (float) $box->getAttribute( $name ) );
		$max    = $this->product->is_sold_individually() ? 1.0 : $number( 'max' );
		$is_own = ! $this->product->is_sold_individually()
			&& ( $max >= 9999 || $max === (float) $this->product->get_stock_quantity() );
		$limits = array(
			'min'  => $number( 'min' ) > 0 ? $number( 'min' ) : 1.0,
			'max'  => $is_own ? 0.0 : $max,
			'step' => $number( 'step' ) > 0 ? $number( 'step' ) : 1.0,
		);
		return array( 1.0, 0.0, 1.0 ) === array_values( $limits ) ? array() : array_filter( $limits );
	}
}
