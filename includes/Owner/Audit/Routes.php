<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Audit;

use WebMCPLab\Owner\AdminRoute;
use WebMCPLab\Owner\Permission;
use WebMCPLab\Visitor\Access;
use WebMCPLab\Visitor\Session;
use WP_REST_Request;

/** The server's side of the shop check. */
final class Routes {
	public static function register(): void {
		if ( ! Access::has_woocommerce() ) {
			return;
		}
		$may_check = array( self::class, 'may_check' );
		$plan      = static fn ( WP_REST_Request $request ): array => Plan::read( (string) $request['scope'] );
		$entries   = static fn ( WP_REST_Request $request ): array => Plan::entries( $request['ids'] );
		$finish    = static fn ( WP_REST_Request $request ): bool => Plugins::note_check(
			true === $request['isGreen']
		);
		$choice    = array(
			'kind' => array( 'enum' => PageOnly::KINDS ) + array( 'type' => 'string' ),
			'id'   => 'integer',
			'isOn' => 'boolean',
		);
		AdminRoute::add( 'GET', '/check', $plan, array(), $may_check );
		AdminRoute::add( 'GET', '/check/products', $entries, array( 'ids' => AdminRoute::list_of() ), $may_check );
		AdminRoute::add( 'POST', '/check/finished', $finish, array(), $may_check );
		AdminRoute::add( 'GET', '/check/page-only', array( PageOnly::class, 'describe' ) );
		AdminRoute::add( 'POST', '/check/page-only', array( self::class, 'set_page_only' ), $choice );
		// A guest ends only their own session, and shows by the Store API's nonce that they mean to.
		$has_nonce = static fn ( WP_REST_Request $request ): bool => (bool) wp_verify_nonce(
			(string) $request->get_header( 'Nonce' ),
			'wc_store_api'
		);
		AdminRoute::add( 'POST', '/check/end-trial', array( self::class, 'end_trial' ), array(), $has_nonce );
	}

	/** No other site can make a browser send an application password, so that needs no nonce. */
	public static function may_check( WP_REST_Request $request ): bool {
		return Permission::check( $request )
			|| in_array( wp_get_environment_type(), array( 'local', 'development' ), true )
			|| ( did_action( 'application_password_did_authenticate' ) && current_user_can( 'manage_options' ) );
	}

	/** @return list<array{kind: string, id: int, name: string}> */
	public static function set_page_only( WP_REST_Request $request ): array {
		PageOnly::set( $request['kind'], $request['id'], $request['isOn'] );
		return PageOnly::describe();
	}

	/**
	 * Opening the Checkout block may make a draft order, which holds stock.
	 *
	 * @return array{ended: true}
	 */
	public static function end_trial(): array {
		Session::load_shopper();
		$draft = wc_get_order( (int) Session::get( 'store_api_draft_order' ) );
		if ( $draft instanceof \WC_Order && $draft->has_status( 'checkout-draft' ) ) {
			wc_release_stock_for_order( $draft );
			$draft->delete( true );
		}
		if ( WC()->session instanceof \WC_Session_Handler && ! is_user_logged_in() ) {
			WC()->session->delete_session( WC()->session->get_customer_id() );
		}
		Session::discard_changes();
		return array( 'ended' => true );
	}

}
