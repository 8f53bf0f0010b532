<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Health;

use WebMCPLab\Base\Settings;
use WebMCPLab\Owner\AdminRoute;
use WP_REST_Request;

use const WebMCPLab\VERSION;

/** What the owner's browser found when it last ran a guest's page. See src-ts/admin/visibility. */
final class LastVisit {
	private const OPTION = 'webmcp_lab_last_visit';
	private const TEXT   = array(
		'type'      => 'string',
		'maxLength' => 4000,
	);

	public static function register_route(): void {
		$finding = array(
			'type'       => 'object',
			'required'   => array( 'check', 'status', 'message', 'advice' ),
			'properties' => array_fill_keys( array( 'check', 'message', 'advice' ), self::TEXT )
				+ array(
					'status' => self::TEXT
						+ array( 'enum' => array( Finding::GOOD, Finding::RECOMMENDED, Finding::CRITICAL ) ),
				),
		);
		$args    = array(
			'findings' => AdminRoute::list_of( $finding, 30 ),
			'tokens?'  => AdminRoute::list_of( self::TEXT, 30 ),
		);
		AdminRoute::add( 'GET', '/visibility', static fn (): array => array( 'url' => Check::guest_url() ) );
		AdminRoute::add( 'POST', '/visibility', array( self::class, 'record' ), $args );
	}

	/** @return array{status: string, label: string, findings: Finding[]} */
	public static function record( WP_REST_Request $request ): array {
		update_option(
			self::OPTION,
			wp_array_slice_assoc( $request->get_params(), array( 'findings', 'tokens' ) )
				+ array(
					'site' => self::site_digest(),
					'time' => time(),
				),
			false
		);
		return self::verdict();
	}

	/**
	 * @return array{status: string, label: string, findings: Finding[]} Good only if the tools were seen working, on
	 *     the site as it is now.
	 */
	public static function verdict(): array {
		$visit    = (array) get_option( self::OPTION );
		$is_fresh = (
			$visit['site'] ?? ''
		) === self::site_digest() && ( $visit['time'] ?? 0 ) > time() - 7 * DAY_IN_SECONDS;
		$seen     = $is_fresh
			? array_map(
				static fn ( array $one ): Finding => new Finding(
					$one['check'],
					$one['status'],
					$one['message'],
					$one['advice']
				),
				$visit['findings']
			)
			: array(
				new Finding(
					'visit',
					Finding::RECOMMENDED,
					__(
						'The tools have not been seen working this week, or since the site last changed.',
						'webmcp-lab'
					),
					__( 'Press Check now on the WebMCP Lab screen.', 'webmcp-lab' )
				),
			);
		$findings = Check::findings( $seen, $is_fresh ? $visit['tokens'] ?? null : null );
		$statuses = array_column( $findings, 'status' );
		// A site that offers no tools has nothing broken.
		$worst  = in_array( Finding::CRITICAL, $statuses, true ) && Settings::get()['storefront']
			? Finding::CRITICAL
			: Finding::RECOMMENDED;
		$status = array_diff( $statuses, array( Finding::GOOD ) ) ? $worst : Finding::GOOD;
		$label  = Finding::GOOD === $status
			? __( 'Agents can see your tools, if the browser accepts your token', 'webmcp-lab' )
			: __( 'Agents may not see your tools', 'webmcp-lab' );
		return compact( 'status', 'label', 'findings' );
	}

	private static function site_digest(): string {
		$options = array(
			'home',
			'stylesheet',
			'active_plugins',
			'woocommerce_version',
			'woocommerce_coming_soon',
			'woocommerce_private_link',
		);
		return md5( (string) wp_json_encode( array( VERSION, Settings::get(), array_map( 'get_option', $options ) ) ) );
	}
}
