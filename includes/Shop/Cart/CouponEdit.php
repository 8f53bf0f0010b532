<?php
declare( strict_types=1 );

namespace WebMCPLab\Shop\Cart;

use WC_Coupon;
use WP_REST_Request;
use WP_REST_Response;

/** Applies or removes a coupon, by its code as typed or in the other width. */
final class CouponEdit implements Change {
	private WP_REST_Request $request;
	private bool $applies;
	/** @var callable */
	private $send;

	/** @param callable $send Runs the Store API's route on the request. */
	public function __construct( WP_REST_Request $request, bool $applies, callable $send ) {
		$this->request = $request;
		$this->applies = $applies;
		$this->send    = $send;
	}

	/** WooCommerce keeps a code with HTML entities. */
	public static function as_typed( string $code ): string {
		return html_entity_decode( $code, ENT_QUOTES, 'UTF-8' );
	}

	/**
	 * @param string[] $applied
	 * @param string[] $removed
	 * @return array<array{code: string, applied: bool}>
	 */
	public static function describe( array $applied, array $removed ): array {
		return array_map(
			static fn ( string $code ): array => array(
				'code'    => self::as_typed( $code ),
				'applied' => in_array( $code, $applied, true ),
			),
			array_merge( $applied, $removed )
		);
	}

	public function make( Snapshot $before ): ?WP_REST_Response {
		$this->request->set_param( 'code', self::spelling_in_shop( (string) $this->request['code'] ) );
		$attempt = new Attempt( $this->send );
		if ( ! $this->is_complete( $before, new Snapshot() ) ) {
			throw $attempt->refusal();
		}
		return $attempt->cart;
	}

	public function is_complete( Snapshot $before, Snapshot $after ): bool {
		return (bool) $before->difference_to( $after )[ $this->applies ? 'applied' : 'removed' ];
	}

	public function asks_for( string $key, array $item ): bool {
		return false;
	}

	/** Chinese text takes full-width punctuation, and a keyboard may give either width for anything. */
	private static function spelling_in_shop( string $typed ): string {
		$narrow = mb_convert_kana( $typed, 'asKV', 'UTF-8' );
		$widen  = static fn ( array $sign ): string => mb_convert_kana( $sign[0], 'A', 'UTF-8' );
		$codes  = array_unique(
			array( $typed, $narrow, (string) preg_replace_callback( '/[[:punct:]]/', $widen, $narrow ) )
		);
		foreach ( count( $codes ) > 1 ? $codes : array() as $code ) {
			$coupon = new WC_Coupon( $code );
			// MySQL finds a code in either width, which WooCommerce then rejects.
			$is_exact = mb_strtolower( $coupon->get_code() ) === mb_strtolower( wc_format_coupon_code( $code ) );
			if ( $is_exact && ( $coupon->get_id() || $coupon->get_virtual() ) ) {
				return $code;
			}
		}
		return $typed;
	}
}
