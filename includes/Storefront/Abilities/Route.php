<?php
declare( strict_types=1 );

namespace WebMCPLab\Storefront\Abilities;

use WebMCPLab\Base\Failure;
use WebMCPLab\Base\Text\Plain;
use WebMCPLab\Visitor\Access;
use WebMCPLab\Visitor\Session;
use WP_Ability;
use WP_Error;
use WP_REST_Request;
use WP_REST_Response;

/** Runs an allowed ability as the visitor. Without WordPress's REST nonce, the visitor is a guest. */
final class Route {
	public static function register(): void {
		register_rest_route(
			'webmcp-lab/v1',
			'/abilities',
			array(
				'methods'             => 'POST',
				'show_in_index'       => false,
				// WP_Ability::execute() checks the ability's own permission.
				'permission_callback' => '__return_true',
				'callback'            => array( self::class, 'run' ),
				'args'                => array(
					'name'      => array(
						'type'     => 'string',
						'required' => true,
					),
					'arguments' => array( 'type' => 'object' ),
					'dryRun'    => array( 'type' => 'boolean' ),
				),
			)
		);
	}

	public static function run( WP_REST_Request $request ): WP_REST_Response {
		$ability = Access::is_storefront_on() ? Offered::all()[ $request['name'] ] ?? null : null;
		if ( ! $ability ) {
			return ( new Failure( 'refused', 'not_offered', 'This site no longer offers this tool.' ) )->to_response();
		}
		$input = Input::from_arguments( $ability->get_input_schema(), (array) $request['arguments'] );
		if ( null !== $input && true === $ability->validate_input( $input ) ) {
			// As WordPress's own route does: "5" passes for a number, and must arrive as one.
			$input = rest_sanitize_value_from_schema( $input, $ability->get_input_schema() );
		}
		if ( Access::has_woocommerce() ) {
			// WooCommerce loads the cart only for pages and for its own routes.
			wc_load_cart();
			WC()->cart->get_cart();
		}
		$result = $request['dryRun'] ? self::would_run( $ability, $input ) : $ability->execute( $input );
		if ( $request['dryRun'] || Offered::is_read_only( $ability ) ) {
			Session::discard_changes();
		} elseif ( Access::has_woocommerce() ) {
			Session::save();
		}
		return is_wp_error( $result )
			? self::failure( $result, $ability )->to_response()
			: new WP_REST_Response( array( 'result' => $result ) );
	}

	/**
	 * What execute() checks first, so that a shopper is not asked to allow what would be refused.
	 *
	 * @param mixed $input
	 * @return true|WP_Error
	 */
	private static function would_run( WP_Ability $ability, $input ) {
		$input = $ability->normalize_input( $input );
		$valid = $ability->validate_input( $input );
		if ( is_wp_error( $valid ) ) {
			return $valid;
		}
		return true === $ability->check_permissions( $input ) ? true : new WP_Error( 'ability_invalid_permissions' );
	}

	private static function failure( WP_Error $error, WP_Ability $ability ): Failure {
		$reason = Plain::message( $error->get_error_message() );
		switch ( $error->get_error_code() ) {
			case 'ability_invalid_permissions':
				return new Failure(
					'refused',
					'not_permitted',
					'This visitor may not do this. They may need to log in.'
				);
			case 'ability_invalid_input':
				return new Failure( 'invalid_input', 'invalid_argument', $reason );
			case 'ability_invalid_output':
			case 'ability_callback_exception':
				return Offered::is_read_only( $ability )
					? new Failure( 'unavailable', 'server_error', 'The site failed to answer. Try again shortly.' )
					: new Failure(
						'unknown_outcome',
						'server_error',
						'The site failed, perhaps after making the change. Check before trying again.'
					);
			default:
				return new Failure( 'refused', (string) $error->get_error_code(), $reason );
		}
	}
}
