<?php
declare( strict_types=1 );

namespace WebMCPLab\Compat;

/** Advanced Coupons: it looks for "buy one, get one" deals once a request, before any message is asked for. */
final class AdvancedCoupons {
	/**
	 * @param string[] $messages
	 * @return string[]
	 */
	public static function add_deal_messages( array $messages ): array {
		$deals = function_exists( 'ACFWF' ) ? \ACFWF()->BOGO_Frontend ?? null : null;
		$read  = array( $deals, 'get_eligible_deal_notices_message_wc_blocks' );
		return is_callable( $read )
			? array_merge( array_map( 'html_entity_decode', (array) $read() ), $messages )
			: $messages;
	}
}
