<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Catalog;

use WebMCPLab\Base\Settings;
use WebMCPLab\Base\Signed;

/**
 * The server's signed word of the most that a tool said each item costs. The browser brings it back with an add.
 */
final class Quote {
	private const LIFE_SECONDS = 3600;
	private const MOST_ITEMS   = 200;

	/**
	 * @param int[]             $product_ids
	 * @param array<int, float> $prices      By the id of a product or a variation.
	 * @return array{quote?: array{ids: int[], signed: string}} `ids` are those by which an add may name them.
	 */
	public static function issue( array $product_ids, array $prices ): array {
		$prices = array_slice( $prices, 0, self::MOST_ITEMS, true );
		$values = array();
		update_meta_cache( 'post', array_keys( $prices ) );
		foreach ( $prices as $id => $price ) {
			$values[ $id ] = array( $price, self::stored_price( $id ) );
		}
		$quote = array(
			'ids'    => array_values( array_unique( array( ...$product_ids, ...array_keys( $prices ) ) ) ),
			'signed' => Signed::write( $values, self::context() ),
		);
		return $values ? compact( 'quote' ) : array();
	}

	/**
	 * @param mixed $given Signed quotes, the oldest first.
	 * @return array<int, array{float, string}> For each item, the latest price and its stored_price() then.
	 */
	public static function read( $given ): array {
		$quoted = array();
		foreach ( (array) $given as $signed ) {
			$quoted = (array) Signed::read( $signed, self::context(), self::LIFE_SECONDS ) + $quoted;
		}
		return $quoted;
	}

	/** Tells of an edit by the owner, and gives away no price that the page does not show. */
	public static function stored_price( int $id ): string {
		return substr( wp_hash( $id . Settings::text( get_post_meta( $id, '_price', true ) ) ), 0, 6 );
	}

	/** @return array<mixed> A price says nothing of one in another currency, tax or account. */
	private static function context(): array {
		$customer = WC()->customer;
		return array(
			PriceLabels::current(),
			get_current_user_id(),
			$customer ? array( $customer->get_billing_country(), $customer->get_shipping_country() ) : null,
			$customer && wc_tax_enabled() ? array(
				$customer->get_taxable_address(),
				$customer->is_vat_exempt(),
			) : null,
		);
	}
}
