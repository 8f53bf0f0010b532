<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Catalog;

use WC_Product;
use WC_Product_Variation;
use WebMCPLab\Base\PluginHooks;
use WebMCPLab\Visitor\PageView;

/** Reads an offer's price from the HTML that its page prints. Discount and role plugins change only that. */
final class PagePrice {
	private const RANGE = '/# ?(?:[-–—~～〜]|to|至|到) ?#/u';
	private const FREE  = '/\bfree\b|免費|免费|無料|무료|gratis|gratuit|kostenlos/iu';

	private PriceFormat $format;
	/** @var array<int, bool> By product id. */
	private array $hiding_parents = array();

	public function __construct() {
		$this->format = new PriceFormat();
	}

	public function is_hidden( WC_Product $item ): bool {
		return self::on_page( $item, fn (): bool => $this->shows_none( $item, $this->text_of( $item ) ) );
	}

	/** Overwrites the prices that the offer has from the product object. */
	public function read( WC_Product $item, Offer $offer ): void {
		self::on_page( $item, fn () => $this->fill( $item, $offer ) );
	}

	private function fill( WC_Product $item, Offer $offer ): void {
		$text                 = $this->text_of( $item );
		$struck               = $this->format->amounts_in( $text->struck );
		$shown                = $this->format->amounts_in( $text->marked ) ? $text->marked : $text->current;
		$amounts              = array_values( array_unique( $this->format->amounts_in( $shown ) ) );
		$offer->price_hidden  = $this->shows_none( $item, $text );
		$offer->regular_price = $struck[0] ?? null;

		if ( $offer->price_hidden ) {
			$offer->price = null;
		} elseif ( 1 === count( $amounts ) ) {
			$offer->price = $amounts[0];
		} elseif ( 2 === count( $amounts ) && preg_match( self::RANGE, $this->format->outline( $shown ) ) ) {
			$offer->price     = min( $amounts );
			$offer->price_max = max( $amounts );
		} elseif ( null !== $offer->price && ( $amounts || $offer->price > 0 ) ) {
			// Such as "800, you save 200", or three instalments. The price is the one that the cart would charge.
			$charged              = PriceFormat::displayed( TrialCart::unit_price( $item ) );
			$offer->price_on_page = ! in_array( $charged, $this->format->numbers_in( $shown ), true );
			$offer->price         = $offer->price_on_page ? null : $charged;
		}
	}

	private function shows_none( WC_Product $item, PriceText $text ): bool {
		if ( $item instanceof WC_Product_Variation && $this->parent_hides( $item->get_parent_id() ) ) {
			return true;
		}
		if ( '' === $item->get_price() ) {
			return false;
		}
		// Themes move the price too, but leave the product for sale.
		if ( self::is_left_out_of_template() && ! $item->is_purchasable() && ! $item->is_type( 'external' ) ) {
			return true;
		}
		return ! $this->names_price( $item, $text );
	}

	/** "Call 02-2345-6789" has numbers too. */
	private function names_price( WC_Product $item, PriceText $text ): bool {
		if ( $this->format->amounts_in( $text->current ) ) {
			return true;
		}
		$own = PriceFormat::displayed( (float) wc_get_price_to_display( $item ) );
		return in_array( $own, $this->format->numbers_in( $text->current ), true )
			|| ( 0.0 === $own && preg_match( self::FREE, $text->current ) );
	}

	/** The range is not worked out, as that is slow and shops often remove it alone. */
	private function parent_hides( int $id ): bool {
		if ( ! isset( $this->hiding_parents[ $id ] ) ) {
			$parent = wc_get_product( $id );
			$render = static fn () => PluginHooks::apply( 'woocommerce_get_price_html', wc_price( 1 ), $parent );

			$this->hiding_parents[ $id ] = $parent && ! preg_match( '/\d/', ( new PriceText( (string) $render() ) )->current );
		}
		return $this->hiding_parents[ $id ];
	}

	private function text_of( WC_Product $item ): PriceText {
		return new PriceText( $this->format->watch( array( $item, 'get_price_html' ) ) );
	}

	public static function is_left_out_of_template(): bool {
		return ! wp_is_block_theme()
			&& function_exists( 'woocommerce_template_single_price' )
			&& has_action( 'woocommerce_before_main_content' )
			&& false === has_action( 'woocommerce_single_product_summary', 'woocommerce_template_single_price' )
			&& PluginHooks::exist( 'woocommerce_is_purchasable' );
	}

	/**
	 * @template T
	 * @param callable(): T $read
	 * @return T
	 */
	private static function on_page( WC_Product $item, callable $read ) {
		$post = get_post( $item instanceof WC_Product_Variation ? $item->get_parent_id() : $item->get_id() );
		$draw = static function () use ( $item, $post, $read ) {
			// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- Price filters read WooCommerce's global.
			$GLOBALS['product'] = $item instanceof WC_Product_Variation ? wc_get_product( $post ) : $item;
			return $read();
		};
		return $post ? PageView::within( $post, $draw ) : $read();
	}
}
