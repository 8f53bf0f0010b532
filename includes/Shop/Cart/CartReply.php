<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Cart;

use WebMCPLab\Base\Failure;
use WebMCPLab\Base\PluginHooks;
use WebMCPLab\Base\Url;
use WebMCPLab\Visitor\Session;
use WP_REST_Request;
use WP_REST_Response;

/**
 * Adds to the Store API's cart what a truthful report needs and the Store API leaves out.
 *
 * @phpstan-import-type Outcome from Ledger
 * @phpstan-import-type CartItem from Lines
 */
final class CartReply {
	/** Plugins on these price a line as the cart is loaded, or once a request. A write's own figures may lack that. */
	private const PRICING_HOOKS = array(
		'woocommerce_get_cart_item_from_session',
		'woocommerce_cart_loaded_from_session',
		'woocommerce_before_calculate_totals',
	);

	/** @var array<string, array<string, mixed>> */
	private array $loaded_lines;

	/** @param array<string, array<string, mixed>> $loaded_lines As they were saved, before WooCommerce trimmed any. */
	public function __construct( array $loaded_lines ) {
		$this->loaded_lines = $loaded_lines;
	}

	/** A write's figures are not final until then, or its new session is not known to be kept. */
	public static function needs_second_read(): bool {
		return ! Session::is_established() || PluginHooks::exist( ...self::PRICING_HOOKS );
	}

	public static function store_cart(): WP_REST_Response {
		return rest_do_request( new WP_REST_Request( 'GET', '/wc/store/v1/cart' ) );
	}

	/**
	 * For a write made by an earlier request, whose lines as loaded say nothing of the cart before it.
	 *
	 * @param ?Outcome $outcome
	 */
	public function without_lines_of( ?array $outcome ): self {
		return new self(
			array_diff_key( $this->loaded_lines, array_column( $outcome['changes'] ?? array(), null, 'key' ) )
		);
	}

	/** @param ?Outcome $outcome What became of the operation, if the request was about one. */
	public function extend( WP_REST_Response $response, ?array $outcome ): WP_REST_Response {
		try {
			if ( $response->is_error() ) {
				throw Contents::not_loaded();
			}
			$data  = $response->get_data();
			$facts = $this->facts( $data['errors'], $outcome );
			/**
			 * Filters what the tools are told of the cart beyond the Store API's own fields.
			 *
			 * @param array<string, mixed> $facts The reply's `webmcp` field.
			 */
			$data['webmcp'] = apply_filters( 'webmcp_lab_cart_reply', $facts );
		} catch ( Failure $failure ) {
			// After a write, the browser must not take this for "nothing changed".
			throw $outcome ? new \RuntimeException( $failure->getMessage() ) : $failure;
		}
		$response->set_data( $data );
		return $response;
	}

	/**
	 * @param array<array{code: string, message: string}> $errors
	 * @param ?array<string, mixed>                       $outcome
	 * @return array<string, mixed>
	 */
	private function facts( array $errors, ?array $outcome ): array {
		$cart    = Contents::cart();
		$amounts = array(
			'subtotal' => Contents::displayed( $cart->get_subtotal(), $cart->get_subtotal_tax() ),
			'discount' => Contents::displayed( $cart->get_discount_total(), $cart->get_discount_tax() ),
			'fees'     => Contents::displayed( $cart->get_fee_total(), $cart->get_fee_tax() ),
			'shipping' => Contents::displayed( $cart->get_shipping_total(), $cart->get_shipping_tax() ),
			'tax'      => Contents::shown( $cart->get_total_tax() ),
			'total'    => Contents::shown( $cart->get_total( 'edit' ) ),
		);
		$stored  = static fn ( array $item ): array
			=> Lines::product( $item ) + array( 'quantity' => Quantity::rounded( $item['quantity'] ) );
		return array(
			'outcome'     => $outcome,
			'seen'        => StalePage::latest(),
			'readAgain'   => $outcome && self::needs_second_read(),
			'hasSession'  => Session::is_established(),
			'account'     => is_user_logged_in() ? substr( wp_hash( 'cart of ' . get_current_user_id() ), 0, 12 ) : '',
			'checkoutUrl' => Url::readable( wc_get_checkout_url() ),
			'taxIncluded' => $cart->display_prices_including_tax(),
			'lines'       => (object) self::lines( $cart->get_cart() ),
			'stored'      => (object) array_map( $stored, array_filter( $this->loaded_lines ) ),
			'coupons'     => array_map( array( CouponEdit::class, 'as_typed' ), ( new Snapshot() )->coupons ),
			'undoable'    => Undo::possible( new Snapshot() ),
			'errors'      => array_map( array( self::class, 'error' ), $errors ),
		) + array_map( array( self::class, 'minor_units' ), $amounts );
	}

	/**
	 * A bundle that is priced through its parts gets their amounts, so it is not free and the lines still add up.
	 *
	 * @param array<string, CartItem> $items
	 * @return array<string, array<string, mixed>>
	 */
	public static function lines( array $items ): array {
		$parents = Lines::parents( $items );
		$own     = array_map(
			static fn ( array $item ): float => Contents::displayed(
				$item['line_subtotal'] ?? 0,
				$item['line_subtotal_tax'] ?? 0
			),
			$items
		);
		$totals  = $own;
		foreach ( $parents as $part => $bundle ) {
			if ( $own[ $bundle ] <= 0 ) {
				$totals[ $bundle ] += $own[ $part ];
				$totals[ $part ]    = 0.0;
			}
		}

		$lines = array();
		foreach ( $items as $key => $item ) {
			$options     = Lines::options( $item );
			$price       = $totals[ $key ] === $own[ $key ]
				? self::unit_price( $item )
				: $totals[ $key ] / $item['quantity'];
			$is_included = isset( $parents[ $key ] ) && ! $totals[ $key ];

			$lines[ $key ] = Lines::product( $item ) + array(
				'options' => $options ? (object) $options : null,
				'price'   => $is_included ? null : self::minor_units( $price ),
				'total'   => self::minor_units( $totals[ $key ] ),
				'partOf'  => $parents[ $key ] ?? null,
				'fixed'   => Lines::has_fixed_quantity( $item ),
			);
		}
		return $lines;
	}

	/** @param CartItem $item */
	private static function unit_price( array $item ): float {
		$with_tax = Contents::cart()->display_prices_including_tax();
		return Contents::shown(
			$with_tax ? wc_get_price_including_tax( $item['data'] ) : wc_get_price_excluding_tax( $item['data'] )
		);
	}

	/**
	 * @param array{code: string, message: string} $error
	 * @return array{code: string, message: string}
	 */
	private static function error( array $error ): array {
		$code = Attempt::short_code( (string) $error['code'] );
		return array(
			'code'    => 'coupon_error' === $code ? 'coupon_removed' : $code,
			'message' => Attempt::plain_message( $error['message'] ),
		);
	}

	/** Like the Store API's own amounts. */
	private static function minor_units( float $amount ): string {
		return number_format( $amount * 10 ** wc_get_price_decimals(), 0, '', '' );
	}
}
