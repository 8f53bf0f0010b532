<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Model;

use WebMCPLab\Base\Lock;
use WebMCPLab\Owner\AdminRoute;
use WP_Error;
use WP_REST_Request;

/**
 * Lets an administrator's screen use the site's model. The keys stay here.
 *
 * @phpstan-import-type Choice from Models
 * @phpstan-import-type Reply from Step
 * @phpstan-import-type Request from Prompt
 */
final class Routes {
	public static function register(): void {
		$number = static fn (
			int $minimum, int $maximum
		): array => compact( 'minimum', 'maximum' ) + array( 'type' => 'integer' );
		$list   = static fn ( string ...$required ): array => AdminRoute::list_of(
			compact( 'required' ) + array( 'type' => 'object' )
		);
		$budget = array(
			'provider'      => 'string',
			'model'         => 'string',
			'tokens'        => $number( 1, Budget::MOST_TOKENS ),
			'conversations' => $number( 1, Budget::MOST_CONVERSATIONS ),
		);
		$step   = array(
			'budget'       => 'string',
			'conversation' => $number( 0, Budget::MOST_CONVERSATIONS ),
			'system'       => 'string',
			'messages'     => $list( 'role', 'parts' ),
			'tools?'       => $list( 'name', 'description' ),
			'schema?'      => 'object',
		);
		AdminRoute::add( 'GET', '/model', array( self::class, 'describe' ) );
		AdminRoute::add( 'POST', '/model/budget', array( self::class, 'open_budget' ), $budget );
		AdminRoute::add( 'POST', '/model/step', array( self::class, 'take_step' ), $step );
	}

	/** @return array{models: Choice[], obstacle: string, caps: array<string, int>} */
	public static function describe(): array {
		$exchange = new Exchange();
		try {
			$models = Models::available();
		} catch ( \Exception $error ) {
			// A provider that cannot be reached must not keep the scripted agent from running.
			$models = array();
		}
		$obstacle = $exchange->refuses_key() || $exchange->has_no_credit() ? 'key_refused' : 'no_connector';
		return array(
			'models'   => $models,
			'obstacle' => wp_supports_ai() ? $obstacle : 'turned_off',
			'caps'     => array(
				'steps'      => Budget::STEPS,
				'seconds'    => Budget::SECONDS,
				'mostTokens' => Budget::MOST_TOKENS,
			),
		);
	}

	/** @return array{id: string} */
	public static function open_budget( WP_REST_Request $request ): array {
		$budget = new Budget( $request['provider'], $request['model'], $request['tokens'], $request['conversations'] );
		return array( 'id' => $budget->id );
	}

	/** @return Reply|WP_Error */
	public static function take_step( WP_REST_Request $request ) {
		// Two steps at once would each count only their own tokens.
		$lock = new Lock( 'budget ' . $request['budget'], 120 );
		if ( ! $lock->acquire( 0 ) ) {
			$message = __( 'The model has not yet answered the step before.', 'webmcp-lab' );
			return new WP_Error( 'model_busy', $message, array( 'status' => 409 ) );
		}
		try {
			$budget = wp_supports_ai() ? Budget::find( $request['budget'] ) : null;
			if ( ! $budget ) {
				$message = __( 'The site no longer knows this run’s limits. Start it again.', 'webmcp-lab' );
				return new WP_Error(
					'model_budget_gone',
					$message,
					array( 'status' => 410 ) + array( 'isFinal' => true )
				);
			}
			/** @var Request $asked The route's schema has checked it. */
			$asked = wp_array_slice_assoc( $request->get_params(), array( 'system', 'messages', 'tools', 'schema' ) );
			return Step::take( $budget, $request['conversation'], $asked );
		} finally {
			$lock->release();
		}
	}

}
