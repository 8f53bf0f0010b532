<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Health;

use WebMCPLab\Activity\Mismatches;
use WebMCPLab\Activity\Period;
use WebMCPLab\Activity\Recording;
use WebMCPLab\Owner\Activity\Findings;
use WebMCPLab\Owner\Activity\Markup;
use WebMCPLab\Owner\AdminUrl;
use WebMCPLab\Owner\Audit\Plugins;
use WebMCPLab\Visitor\Access;

/**
 * The plugin's entries in Site Health. They make no request, so they keep nobody waiting.
 *
 * @phpstan-type Result array{
 *     test: string, status: string, label: string, badge: array<string, string>, description: string, actions: string
 * }
 */
final class SiteHealth {
	/**
	 * @param array<string, array<string, mixed>> $tests
	 * @return array<string, array<string, mixed>>
	 */
	public static function add_tests( array $tests ): array {
		$tests['direct']['webmcp_lab'] = array(
			'label' => __( 'Can agents see my tools?', 'webmcp-lab' ),
			'test'  => array( self::class, 'test_tools' ),
		);
		if ( Access::has_woocommerce() && ! Requirements::extensions() ) {
			$tests['direct']['webmcp_lab_check'] = array(
				'label' => __( 'Shop check', 'webmcp-lab' ),
				'test'  => array( self::class, 'test_shop_check' ),
			);
		}
		if ( Access::has_woocommerce() && ! Requirements::extensions() && Recording::is_on() ) {
			$tests['direct']['webmcp_lab_prices'] = array(
				'label' => __( 'Charged more than was quoted', 'webmcp-lab' ),
				'test'  => array( self::class, 'test_prices' ),
			);
		}
		return $tests;
	}

	/** @return Result */
	public static function test_tools(): array {
		$missing = Requirements::extensions();
		if ( $missing ) {
			return self::result( 'webmcp_lab', $missing->status, $missing->message, esc_html( $missing->advice ), '' );
		}
		list( 'status' => $status, 'label' => $label, 'findings' => $findings ) = LastVisit::verdict();

		$items = array_map(
			static fn ( Finding $one ): string => '<li>' . esc_html( "$one->message $one->advice" ) . '</li>',
			$findings
		);
		return self::result( 'webmcp_lab', $status, $label, '<ul>' . implode( '', $items ) . '</ul>', 'start' );
	}

	/** @return Result */
	public static function test_shop_check(): array {
		$changed = Plugins::changed_since_check();
		$label   = $changed
			? __( 'Plugins have changed since the last shop check', 'webmcp-lab' )
			: __( 'No plugin has changed since the last shop check', 'webmcp-lab' );
		$text    = __(
			'A plugin or theme can change prices in a way that the tools do not follow. The shop check finds that.',
			'webmcp-lab'
		);
		return self::result(
			'webmcp_lab_check',
			array() === $changed ? Finding::GOOD : Finding::RECOMMENDED,
			null === $changed ? __( 'The shop has not passed its check', 'webmcp-lab' ) : $label,
			'<p>' . esc_html( $text ) . '</p><p>' . esc_html( implode( ', ', (array) $changed ) ) . '</p>',
			'check'
		);
	}

	/** @return Result */
	public static function test_prices(): array {
		try {
			$lines = array_map( array( Findings::class, 'describe' ), Mismatches::of( new Period( 7 ) ) );
		} catch ( \RuntimeException $unread ) {
			$label = __( 'The activity could not be read from the database. Try again.', 'webmcp-lab' );
			return self::result( 'webmcp_lab_prices', Finding::RECOMMENDED, $label, '', 'activity' );
		}
		$label = $lines
			? __( 'A shopper was charged more than their agent was told', 'webmcp-lab' )
			: __( 'No shopper was seen to be charged more than their agent was told', 'webmcp-lab' );
		$lines = array( __( 'This covers the last seven days.', 'webmcp-lab' ), ...$lines );
		return self::result(
			'webmcp_lab_prices',
			count( $lines ) > 1 ? Finding::CRITICAL : Finding::GOOD,
			$label,
			implode( '', array_map( array( Markup::class, 'say' ), $lines ) ),
			'activity'
		);
	}

	/** @return Result */
	private static function result(
		string $test,
		string $status,
		string $label,
		string $description,
		string $tab
	): array {
		return compact( 'test', 'status', 'label', 'description' ) + array(
			'badge'   => array(
				'label' => 'WebMCP',
				'color' => 'blue',
			),
			'actions' => '' === $tab
				? ''
				: sprintf( '<p><a href="%s">WebMCP Lab</a></p>', esc_url( AdminUrl::tab( $tab ) ) ),
		);
	}
}
