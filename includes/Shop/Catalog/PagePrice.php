<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Catalog;

use WC_Product;
use WC_Product_Variable;
use WC_Product_Variation;
use WebMCPLab\Base\PluginHooks;
use WebMCPLab\Visitor\PostScope;

defined( 'ABSPATH' ) || exit;

/** Reads an offer's price from the HTML that its page prints. Discount and role plugins change only that. */
final class PagePrice {
	private const RANGE = '/# ?(?:[-–—~～〜]|to|至|到) ?#/u';
	private const FROM  = '/\b(?:from|starting at|starts at|as low as|ab|desde|à partir de)[ :：]*#|最低[價价]?[ :：]*#'
		. '|# ?(?:元? ?起|から|[~～〜]$|\+$)/iu';
	private const FREE  = '/\bfree\b|免費|免费|無料|무료|gratis|gratuit|kostenlos/iu';
	/** An amount in any currency, however it was formatted. */
	private const MONEY = '/(?:\p{Sc}|\b[A-Z]{3}) ?\d|\d ?(?:\p{Sc}|[元円원]|[A-Z]{3}\b)/u';

	private PriceFormat $format;
	/** @var array<int, bool> By product id. */
	private array $hiding_parents    = array();
	private ?WC_Product $last_parent = null;

	public function __construct() {
		$this->format = new PriceFormat();
	}

	/** Overwrites the prices that the offer has from the product object. */
	public function read( WC_Product $item, Offer $offer ): void {
		$this->on_page( $item, fn () => $this->fill( $item, $offer ) );
	}

	private function fill( WC_Product $item, Offer $offer ): void {
		$text                 = $this->text_of( $item );
		$shown                = $this->format->amounts_in( $text->marked ) ? $text->marked : $text->current;
		$amounts              = array_values( array_unique( $this->format->amounts_in( $shown ) ) );
		$outline              = $this->format->outline( $shown );
		$offer->price_hidden  = $this->shows_none( $item, $text );
		$offer->regular_price = $this->format->amounts_in( $text->struck )[0] ?? null;
		$offer->price_is_from = (bool) preg_match( self::FROM, $this->format->outline( $text->current ) );
		// Beside other words, an amount may be a saving or an instalment.
		$is_plain = $offer->price_is_from || ! preg_match( '/\p{L}/u', $outline );

		if ( $offer->price_hidden ) {
			$offer->price = null;
		} elseif ( 1 === count( $amounts ) && ( $is_plain || $offer->regular_price || ! $offer->price ) ) {
			$offer->price = $amounts[0];
		} elseif ( 2 === count( $amounts ) && preg_match( self::RANGE, $outline ) ) {
			$offer->price     = min( $amounts );
			$offer->price_max = max( $amounts );
		} elseif ( $amounts || $offer->price > 0 ) {
			$this->fill_from_cart( $item, $offer, $shown );
		}
	}

	/** For a text such as "800, you save 200". The price is the number in it that the cart would charge. */
	private function fill_from_cart( WC_Product $item, Offer $offer, string $shown ): void {
		$numbers = $this->format->numbers_in( $shown );
		if ( array( $offer->price ) === $numbers ) {
			return;
		}
		$charged              = PriceFormat::displayed( TrialCart::unit_price( $item ) );
		$is_shown             = in_array( $charged, $numbers, true )
			|| ( ! $charged && preg_match( self::FREE, $shown ) );
		$offer->price_on_page = ! $is_shown;
		$offer->price         = $is_shown ? $charged : null;
	}

	private function shows_none( WC_Product $item, PriceText $text ): bool {
		if ( $item instanceof WC_Product_Variation && $this->parent_hides( $item->get_parent_id() ) ) {
			return true;
		}
		return '' !== $item->get_price() && ! $this->names_price( $item, $text );
	}

	/** "Call 02-2345-6789" has numbers too. */
	private function names_price( WC_Product $item, PriceText $text ): bool {
		if ( $this->format->amounts_in( $text->current ) || preg_match( self::MONEY, $text->current ) ) {
			return true;
		}
		$own = PriceFormat::displayed( (float) wc_get_price_to_display( $item ) );
		return in_array( $own, $this->format->numbers_in( $text->current ), true )
			|| ( ( 0.0 === $own || '' !== $text->struck ) && preg_match( self::FREE, $text->current ) );
	}

	/** Working out the range is slow, so any amount stands in for it. */
	private function parent_hides( int $id ): bool {
		if ( ! isset( $this->hiding_parents[ $id ] ) ) {
			$parent = $this->parent_product( $id );
			$html   = DrawnPrices::of( $id )
				?? ( $parent ? PluginHooks::apply( 'woocommerce_get_price_html', wc_price( 1 ), $parent ) : '' );
			$text   = ( new PriceText( (string) $html ) )->current;
			$is_off = ! $this->format->amounts_in( $text ) && ! preg_match( self::MONEY, $text );

			// Shops often remove the range alone, and show a price once a variation is chosen.
			$this->hiding_parents[ $id ] = $parent && $is_off && ( '' !== $text || ! $parent->is_purchasable() );
		}
		return $this->hiding_parents[ $id ];
	}

	private function text_of( WC_Product $item ): PriceText {
		// It is worked out even where it was drawn, as that tells how its amounts are written.
		$html = $this->format->watch( static fn (): string => self::html_of( $item ) );
		return new PriceText( DrawnPrices::of( $item->get_id() ) ?? $html );
	}

	/** The page's form has a variation's price from the data that it is given, which plugins may change too. */
	private static function html_of( WC_Product $item ): string {
		$parent  = $GLOBALS['product'] ?? null;
		$in_form = $item instanceof WC_Product_Variation && $parent instanceof WC_Product_Variable;
		if ( ! $in_form || ! PluginHooks::exist( 'woocommerce_available_variation' ) ) {
			return (string) $item->get_price_html();
		}
		add_filter( 'woocommerce_show_variation_price', '__return_true', PHP_INT_MAX );
		$data = $parent->get_available_variation( $item );
		remove_filter( 'woocommerce_show_variation_price', '__return_true', PHP_INT_MAX );
		return (string) ( is_array( $data ) ? $data['price_html'] ?? '' : $item->get_price_html() );
	}

	/**
	 * @template T
	 * @param callable(): T $read
	 * @return T
	 */
	private function on_page( WC_Product $item, callable $read ) {
		$product = $item instanceof WC_Product_Variation ? $this->parent_product( $item->get_parent_id() ) : $item;
		$post    = $product ? get_post( $product->get_id() ) : null;
		return $post ? PostScope::within( $post, $read, $product ) : $read();
	}

	/** A product's variations are read one after another, and loading it is slow. */
	private function parent_product( int $id ): ?WC_Product {
		if ( ! $this->last_parent || $this->last_parent->get_id() !== $id ) {
			$parent            = wc_get_product( $id );
			$this->last_parent = $parent ? $parent : null;
		}
		return $this->last_parent;
	}
}
