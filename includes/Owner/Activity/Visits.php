<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Activity;

use WebMCPLab\Activity\Period;
use WebMCPLab\Activity\Report;
use WebMCPLab\Activity\Timelines;
use WebMCPLab\Base\Settings;

/**
 * Recent visits, call by call.
 *
 * @phpstan-import-type Visit from Timelines
 * @phpstan-import-type Step from Timelines
 */
final class Visits {
	private const MOST_SHOWN = 20;

	public static function section( Period $period ): string {
		$visits = array_map( array( self::class, 'visit' ), Timelines::recent( $period, self::MOST_SHOWN ) );
		$none   = Settings::get()['timelines']
			? __( 'No visit has been kept yet.', 'webmcp-lab' )
			: __(
				'Turn on timelines in the settings to see visits call by call, and to make a task of one that failed.',
				'webmcp-lab'
			);
		return Markup::section(
			__( 'Recent visits', 'webmcp-lab' ),
			...$visits ? $visits : array( Markup::say( $none ) )
		);
	}

	/**
	 * The button is inside the fold, under the visitor's words, so that none becomes a task unread.
	 *
	 * @param Visit $visit
	 */
	private static function visit( array $visit ): string {
		$has_failed = Timelines::has_failed( $visit );
		$args       = array_column( $visit['calls'], 'args' );
		$ids        = array_map(
			'intval',
			array_column( array_merge( $args, ...array_column( $args, 'items' ) ), 'productId' )
		);
		$names      = array_map( array( self::class, 'public_name' ), array_combine( $ids, $ids ) );
		$summary    = sprintf(
			$has_failed
				/* translators: 1: a date, 2: a number. */
				? __( '%1$s, calls: %2$d, with a failure', 'webmcp-lab' )
				/* translators: 1: a date, 2: a number. */
				: __( '%1$s, calls: %2$d', 'webmcp-lab' ),
			$visit['day'],
			count( $visit['calls'] )
		);
		$heads = array( __( 'Tool', 'webmcp-lab' ), __( 'Outcome', 'webmcp-lab' ) );
		return Markup::folded(
			$summary,
			Markup::table( $heads, array_map( array( self::class, 'row' ), $visit['calls'] ) )
			. (
				$has_failed ? Markup::action(
					'task',
					$visit + compact( 'names' ),
					__( 'Make a task of this visit', 'webmcp-lab' )
				) : ''
			)
		);
	}

	/** A guest chooses the ids. */
	private static function public_name( int $id ): string {
		return 'product' === get_post_type( $id ) && 'publish' === get_post_status( $id )
			? Report::product_name( $id )
			: "#$id";
	}

	/**
	 * @param Step $call
	 * @return string[]
	 */
	private static function row( array $call ): array {
		$args    = $call['args'] ? wp_json_encode(
			$call['args'],
			JSON_UNESCAPED_UNICODE | JSON_UNESCAPED_SLASHES
		) : '';
		$outcome = 'no_results' === $call['status'] ? __(
			'Nothing was found.',
			'webmcp-lab'
		) : __( 'Done', 'webmcp-lab' );
		return array(
			esc_html( Words::tool( $call['tool'] ) ) . '<small>' . htmlspecialchars( (string) $args ) . '</small>',
			esc_html( '' === $call['code'] ? $outcome : Words::cause( $call['code'], $call['status'] ) ),
		);
	}
}
