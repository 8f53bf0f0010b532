<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Checkout;

use WebMCPLab\Base\Html;
use WebMCPLab\Base\Interruption;
use WebMCPLab\Base\PluginHooks;
use WebMCPLab\Base\Traces;
use WebMCPLab\Shop\Cart\Attempt;
use WebMCPLab\Shop\Cart\Contents;

// phpcs:disable WordPress.WP.GlobalVariablesOverride.Prohibited -- They are put back.

/**
 * The messages that plugins put on the cart page. They say them only there, and an add has no time for a request
 * to that page. So once a reply's figures are settled, their callbacks run on copies of the cart and the session.
 */
final class CartMessages {
	private const MOST    = 3;
	private const LONGEST = 200;

	/** By whether they are given the cart. */
	private const HOOKS = array(
		'woocommerce_check_cart_items'        => false,
		'woocommerce_before_calculate_totals' => true,
		'woocommerce_cart_calculate_fees'     => true,
		'woocommerce_after_calculate_totals'  => true,
	);

	/** The Cart block has none of these. */
	private const CLASSIC_HOOKS = array(
		'woocommerce_before_cart'        => false,
		'woocommerce_before_cart_table'  => false,
		'woocommerce_before_cart_totals' => false,
	);

	private const NOTICE = '/woocommerce-(info|message|error)|wc-block-components-notice-banner/';

	/**
	 * @param array<string, mixed> $facts
	 * @return array<string, mixed> With `messages`.
	 */
	public static function extend_cart_reply( array $facts ): array {
		/**
		 * Filters the cart page's messages, for a plugin that shows its own in another way.
		 *
		 * @param string[] $messages As HTML.
		 */
		$messages = Contents::cart()->is_empty()
			? array()
			: apply_filters( 'webmcp_lab_cart_messages', self::collect() );
		$texts    = array_filter( array_unique( array_map( array( self::class, 'text_of' ), $messages ) ) );
		$texts    = array_slice(
			array_diff( $texts, array_column( $facts['errors'] ?? array(), 'message' ) ),
			0,
			self::MOST
		);
		$shorten  = static fn ( string $text ): string => mb_strimwidth( $text, 0, self::LONGEST, '…' );
		return $facts + array( 'messages' => array_map( $shorten, $texts ) );
	}

	/** @return string[] */
	private static function collect(): array {
		$is_classic = PluginHooks::exist( ...array_keys( self::CLASSIC_HOOKS ) )
			&& ! has_block( 'woocommerce/cart', wc_get_page_id( 'cart' ) );
		$hooks      = self::HOOKS + ( $is_classic ? self::CLASSIC_HOOKS : array() );
		if ( ! PluginHooks::exist( ...array_keys( $hooks ) ) ) {
			return array();
		}
		$real = array( WC()->cart, WC()->session );
		$cart = Contents::cart();
		// A plugin may hold on to the real cart, so that too is put back as it was.
		$lines = $cart->get_cart_contents();
		$cart->set_cart_contents(
			array_map( static fn ( array $line ): array => array( 'data' => clone $line['data'] ) + $line, $lines )
		);
		WC()->cart    = clone $cart;
		WC()->session = clone WC()->session;
		// Many plugins act only the first time that a hook runs.
		$counts                = $GLOBALS['wp_actions'];
		$GLOBALS['wp_actions'] = array_fill_keys( array_keys( $hooks ), 1 ) + $counts;
		$is_cart               = static fn (): bool => true;
		add_filter( 'woocommerce_is_cart', $is_cart );
		$allow_writes          = Traces::prevent();
		try {
			wc_clear_notices();
			$printed = implode( '', array_map( array( self::class, 'run' ), array_keys( $hooks ), $hooks ) );
			return array(
				...array_column( array_merge( ...array_values( wc_get_notices() ) ), 'notice' ),
				...self::notices_in( $printed ),
			);
		} finally {
			$allow_writes();
			$GLOBALS['wp_actions'] = $counts;
			remove_filter( 'woocommerce_is_cart', $is_cart );
			list( WC()->cart, WC()->session ) = $real;
			$cart->set_cart_contents( $lines );
		}
	}

	/** @return string What was printed. */
	private static function run( string $hook, bool $takes_cart ): string {
		$printed = '';
		foreach ( PluginHooks::on( $hook ) as list( 'function' => $callback, 'accepted_args' => $count ) ) {
			$printed .= Interruption::survive(
				static function () use ( $callback, $count, $takes_cart ) {
					$callback( ...array_slice( array( $takes_cart ? WC()->cart : '' ), 0, (int) $count ) );
					return ob_get_contents();
				}
			);
		}
		return $printed;
	}

	/** @return string[] */
	private static function notices_in( string $printed ): array {
		$html   = new Html( $printed );
		$is_box = static fn ( \DOMElement $one ): bool => 1 === preg_match(
			self::NOTICE,
			$one->getAttribute( 'class' )
		);
		return array_map(
			array( $html, 'html_of' ),
			array_values( array_filter( $html->find( '//*[@class]' ), $is_box ) )
		);
	}

	/** Without its buttons, whose words are no part of the sentence. */
	private static function text_of( string $html ): string {
		$buttons = '#<a\b[^>]*\bclass=["\'][^"\']*\bbutton\b.*?</a>|<button\b.*?</button>#is';
		return Attempt::plain_message( (string) preg_replace( $buttons, '', $html ) );
	}
}
