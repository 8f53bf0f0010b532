<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Health;

use WebMCPLab\Base\Settings;
use WebMCPLab\Owner\AdminUrl;

/** Shows the check's findings, on the settings page and in Site Health. */
final class FindingsView {
	public static function title(): string {
		return __( 'Can agents see my tools?', 'webmcp-lab' );
	}

	/**
	 * @param array<string, array<string, mixed>> $tests
	 * @return array<string, array<string, mixed>>
	 */
	public static function add_to_site_health( array $tests ): array {
		$tests['direct']['webmcp_lab'] = array(
			'label' => self::title(),
			'test'  => array( self::class, 'site_health_result' ),
		);
		return $tests;
	}

	/** @return array<string, mixed> */
	public static function site_health_result(): array {
		$findings = Check::findings();
		$statuses = array_column( $findings, 'status' );
		// A site that offers no tools has nothing broken.
		$worst  = in_array( Finding::CRITICAL, $statuses, true ) && Settings::get()['storefront'] ? Finding::CRITICAL : Finding::RECOMMENDED;
		$status = array_diff( $statuses, array( Finding::GOOD ) ) ? $worst : Finding::GOOD;
		return array(
			'test'        => 'webmcp_lab',
			'status'      => $status,
			'label'       => Finding::GOOD === $status ? __( 'Agents can see your tools', 'webmcp-lab' ) : __( 'Agents may not see your tools', 'webmcp-lab' ),
			'badge'       => array(
				'label' => 'WebMCP',
				'color' => 'blue',
			),
			'description' => self::html( $findings ),
			'actions'     => sprintf( '<p><a href="%s">%s</a></p>', esc_url( AdminUrl::settings() ), esc_html__( 'WebMCP Lab settings', 'webmcp-lab' ) ),
		);
	}

	/** @param Finding[] $findings */
	public static function html( array $findings ): string {
		$marks = array(
			Finding::GOOD        => array( 'yes-alt', __( 'Passed:', 'webmcp-lab' ) ),
			Finding::RECOMMENDED => array( 'warning', __( 'Warning:', 'webmcp-lab' ) ),
			Finding::CRITICAL    => array( 'dismiss', __( 'Problem:', 'webmcp-lab' ) ),
		);
		$items = '';
		foreach ( $findings as $finding ) {
			$items .= sprintf(
				'<li data-check="%s" data-status="%s"><span class="dashicons dashicons-%s" aria-hidden="true"></span> <strong>%s</strong> %s %s</li>',
				esc_attr( $finding->check ),
				esc_attr( $finding->status ),
				$marks[ $finding->status ][0],
				esc_html( $marks[ $finding->status ][1] ),
				esc_html( $finding->message ),
				esc_html( $finding->cure )
			);
		}
		return "<ul class=\"webmcp-lab-findings\">$items</ul>";
	}
}
