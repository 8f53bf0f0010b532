<?php
declare( strict_types=1 );

namespace WebMCPLab\Activity;

use WebMCPLab\Shop\Cart\CartReply;
use WebMCPLab\Shop\Cart\Contents;
use WebMCPLab\Shop\Cart\Ledger;
use WebMCPLab\Shop\Cart\Lines;
use WebMCPLab\Shop\Cart\Pass;
use WebMCPLab\Shop\Catalog\Quote;
use WebMCPLab\Visitor\Session;
use WP_REST_Request;

/**
 * Compares what the cart charges for a line that an agent has just added with the price that a tool had quoted.
 *
 * @phpstan-import-type Outcome from Ledger
 * @phpstan-type Due array<string, array{price: float, isEdited: bool, currency: string}>
 */
final class PriceProof {
	/** Where plugins price a line only in the next request, the comparison waits here for that. */
	private const SESSION_KEY = 'webmcp_lab_quoted';

	/** @var Due By line. */
	private array $due = array();

	/** @param Outcome $outcome */
	public function note_add( array $outcome, WP_REST_Request $request ): void {
		$quotes = empty( $outcome['added'] ) ? array() : Quote::read( $request['quotes'] );
		$items  = Contents::items();
		foreach ( wp_list_filter( $outcome['changes'] ?? array(), array( 'cause' => 'asked' ) ) as $line ) {
			$id = Lines::item_id( $items[ $line['key'] ] ?? array() );
			if ( isset( $quotes[ $id ] ) && ! self::may_have_surcharge( $items[ $line['key'] ], $request ) ) {
				$this->due[ $line['key'] ] = array(
					'price'    => (float) $quotes[ $id ][0],
					'isEdited' => Quote::stored_price( $id ) !== $quotes[ $id ][1],
					'currency' => get_woocommerce_currency(),
				);
			}
		}
		Session::set(
			self::SESSION_KEY,
			$this->due && CartReply::needs_second_read() ? array( time(), $this->due ) : null
		);
	}

	/**
	 * @param array<string, mixed> $facts
	 * @return array<string, mixed> With a notice for each line that costs more.
	 */
	public function extend_cart_reply( array $facts ): array {
		if ( $facts['readAgain'] ) {
			return $facts;
		}
		list( $time, $waiting ) = Session::get( self::SESSION_KEY ) ?? array( 0, array() );
		Session::set( self::SESSION_KEY, null );

		$due = array_intersect_key( $this->due + ( time() - $time < 30 ? $waiting : array() ), Contents::items() );
		foreach ( wp_list_filter( $due, array( 'currency' => get_woocommerce_currency() ) ) as $key => $quote ) {
			$item    = Contents::items()[ $key ];
			$charged = self::unit_price( $item );
			if ( ! Mismatches::is_more( $charged, $quote['price'] ) ) {
				continue;
			}
			$facts['notices'][] = array(
				'code'    => 'price_changed',
				'message' => sprintf(
					'The cart charges %1$s %2$s for "%3$s", not the %1$s %4$s that was quoted. Tell the shopper.',
					$quote['currency'],
					$charged,
					Lines::product( $item )['name'],
					$quote['price']
				),
			);
			if ( ! $quote['isEdited'] && Recording::is_shoppers_tool() ) {
				Recording::attempt(
					static fn () => Mismatches::add(
						$item['product_id'],
						0,
						$quote['price'],
						$charged,
						$quote['currency']
					)
				);
			}
		}
		return $facts;
	}

	/** @param array<string, mixed> $item With tax if the shop's pages show it, which the cart's may not. */
	private static function unit_price( array $item ): float {
		$has_tax = 'incl' === get_option( 'woocommerce_tax_display_shop' );
		$amount  = ( $item['line_subtotal'] ?? 0 ) + ( $has_tax ? $item['line_subtotal_tax'] ?? 0 : 0 );
		return Contents::shown( $amount / $item['quantity'] );
	}

	/**
	 * A product's own field may cost extra, which the shopper chose or was told of.
	 *
	 * @param array<string, mixed> $item
	 */
	private static function may_have_surcharge( array $item, WP_REST_Request $request ): bool {
		$product = wc_get_product( $item['product_id'] );
		$passes  = (array) $request['passes'];
		$given   = $passes[ $item['product_id'] ] ?? $passes[ $item['variation_id'] ] ?? null;
		$fields  = $product ? ( new Pass( $product, $given ) )->form->describe() : array();
		$options = $request['options'] || array_filter( array_column( (array) $request['items'], 'options' ) );
		return $fields && ( $options || str_contains( (string) wp_json_encode( $fields ), '"surcharge"' ) );
	}
}
