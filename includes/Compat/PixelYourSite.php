<?php
declare( strict_types=1 );

namespace WebMCPLab\Compat;

use WC_Cart;
use WC_Product;
use WebMCPLab\Visitor\Session;
use WP_REST_Request;

/**
 * PixelYourSite keeps one add's event in the session, for whichever page or fragment is drawn next. A later add
 * overwrites it. So a tool's events are taken out one by one, and go to the browser with the write's outcome.
 */
final class PixelYourSite {
	private const ITS_TRACKER = array( 'PixelYourSite\AjaxHookEventManager', 'trackWooAddToCartEvent' );
	private const ITS_KEY     = 'pys_events';
	private const ITS_EVENT   = 'woo_add_to_cart_on_button_click';

	/** By operation and cart line. The reply to a write may be lost, and asked for again. */
	private const OWN_KEY = 'webmcp_lab_pixel_events';

	private const KEPT_OPERATIONS = 3;

	private string $operation;
	/** @var mixed The event of the shopper's own add may still be waiting. */
	private $waiting;
	/** The product or variation that is being added. */
	private int $item_id = 0;

	private function __construct( string $operation ) {
		$this->operation = $operation;
		$this->waiting   = Session::get( self::ITS_KEY );
	}

	public static function keep_events_of_add( string $action, WP_REST_Request $request ): void {
		$priority = has_action( 'woocommerce_add_to_cart', self::ITS_TRACKER );
		if ( 'add-item' === $action && false !== $priority ) {
			$add = new self( (string) $request['operation'] );
			add_action( 'woocommerce_store_api_validate_add_to_cart', array( $add, 'note_item' ) );
			add_action( 'woocommerce_add_to_cart', array( $add, 'keep_event' ), (int) $priority + 1 );
			add_action( 'woocommerce_after_cart_item_quantity_update', array( $add, 'track_grown_line' ), 10, 4 );
		}
	}

	/**
	 * @param array<string, mixed> $facts
	 * @return array<string, mixed> With the outcome's `pixelEvents`, if the write has any.
	 */
	public static function extend_cart_reply( array $facts ): array {
		$events = Session::get( self::OWN_KEY )[ $facts['outcome']['id'] ?? '' ] ?? null;
		if ( $events ) {
			$facts['outcome']['pixelEvents'] = $events;
		}
		return $facts;
	}

	public function note_item( WC_Product $item ): void {
		$this->item_id = $item->get_id();
	}

	/**
	 * Unlike a product's form, the Store API fires no `woocommerce_add_to_cart` for a line that is in the cart already.
	 *
	 * @param int|string $key
	 * @param int|float  $quantity
	 * @param int|float  $before
	 */
	public function track_grown_line( $key, $quantity, $before, WC_Cart $cart ): void {
		$line = $cart->get_cart_item( (string) $key );
		/** @var mixed $track */
		$track = self::ITS_TRACKER;
		if ( $line && $line['data']->get_id() === $this->item_id && $quantity > $before && is_callable( $track ) ) {
			$track( $key, $line['product_id'], $quantity - $before, $line['variation_id'], $line['variation'], $line );
			$this->keep_event( $key );
		}
	}

	/** @param int|string $key */
	public function keep_event( $key ): void {
		$this->item_id = 0;
		$event         = Session::get( self::ITS_KEY )[ self::ITS_EVENT ] ?? null;
		if ( $event && ( $this->waiting[ self::ITS_EVENT ] ?? null ) !== $event ) {
			$kept                               = (array) Session::get( self::OWN_KEY );
			$kept[ $this->operation ][ $key ][] = $event;
			Session::set( self::OWN_KEY, array_slice( $kept, -self::KEPT_OPERATIONS, null, true ) );
		}
		Session::set( self::ITS_KEY, $this->waiting );
	}
}
