<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Activity;

use WebMCPLab\Activity\Period;
use WebMCPLab\Activity\Recording;
use WebMCPLab\Activity\Report;
use WebMCPLab\Base\Assets;
use WebMCPLab\Base\Settings;
use WebMCPLab\Owner\AdminUrl;
use WebMCPLab\Storefront\SiteConfig;

/** The Activity tab. PHP draws it, so that it opens in one request. */
final class Tab {
	private const PERIODS     = array( 1, 7, 30, 90, 365 );
	private const MOST_LISTED = 20;

	public static function enqueue(): void {
		$config = array(
			'site'     => SiteConfig::site(),
			'tasksUrl' => AdminUrl::tab( 'tasks' ),
		);
		wp_enqueue_script( Assets::register_script( 'activity', $config ) );
	}

	public static function chosen_period(): Period {
		// phpcs:ignore WordPress.Security.NonceVerification.Recommended -- It only picks a period.
		return new Period( absint( $_GET['days'] ?? 30 ) );
	}

	public static function render(): void {
		$period = self::chosen_period();
		try {
			$html = self::controls( $period ) . self::sections( $period );
		} catch ( \RuntimeException $unread ) {
			$html = Markup::say( __( 'The activity could not be read from the database. Try again.', 'webmcp-lab' ) );
		}
		// phpcs:ignore WordPress.Security.EscapeOutput -- Markup has escaped each text.
		echo "<div class=\"webmcp-lab-activity\">$html</div>";
	}

	private static function sections( Period $period ): string {
		$figures = Report::of( $period, self::MOST_LISTED );
		$is_idle = ! $figures['calls'] && ! $figures['orders']['count'];
		return ( $is_idle || ! Recording::is_on() ? self::advice() : '' )
			. Findings::mismatches( $figures )
			. ( $is_idle && ! $figures['before']['calls'] ? '' : Overview::totals( $figures ) )
			. ( $is_idle ? '' : Overview::by_day( $figures ) . Findings::failures( $figures )
				. Findings::missed_searches( $figures ) . Findings::products( $figures ) . Visits::section( $period ) );
	}

	private static function controls( Period $period ): string {
		$links = '';
		foreach ( self::PERIODS as $days ) {
			$links .= sprintf(
				'<a class="button %s" aria-current="%s" href="%s">%s</a>',
				$days === $period->days ? 'button-primary' : '',
				$days === $period->days ? 'true' : 'false',
				esc_url( AdminUrl::tab( 'activity' ) . "&days=$days" ),
				/* translators: %d: a number above one. */
				esc_html( 1 === $days ? __( 'Today', 'webmcp-lab' ) : sprintf( __( '%d days', 'webmcp-lab' ), $days ) )
			);
		}
		return '<div class="webmcp-lab-buttons">' . $links
			. Markup::link( Csv::url( $period ), __( 'Export CSV', 'webmcp-lab' ), 'button' ) . '</div>';
	}

	private static function advice(): string {
		$link = static fn ( string $tab, string $text ): string
			=> '<li>' . Markup::link(
				current_user_can( 'manage_options' ) ? AdminUrl::tab( $tab ) : '',
				$text
			) . '</li>';
		if ( ! Recording::is_on() ) {
			$step = Settings::get()['storefront']
				? $link( 'settings', __( 'Turn counting on in the settings', 'webmcp-lab' ) )
				: $link( 'start', __( 'Turn the tools on', 'webmcp-lab' ) );
			return Markup::section( __( 'Nothing is being counted', 'webmcp-lab' ), "<ul>$step</ul>" );
		}
		return Markup::section(
			__( 'No agent came in this period', 'webmcp-lab' ),
			Markup::say(
				__(
					'Few shoppers have one yet. The tools need a browser with WebMCP: Chrome 149 or Edge 150 and later, with your token or their own flag, or an assistant’s own browser, such as ChatGPT’s. In Chrome, the Model Context Tool Inspector extension can call them. Safari, Firefox and chat assistants that only fetch pages cannot.',
					'webmcp-lab'
				)
			),
			'<ol>',
			$link( 'start', __( 'Check that your token is there and has not expired', 'webmcp-lab' ) ),
			$link( 'start', __( 'Clear your page cache, then run “Can agents see my tools?”', 'webmcp-lab' ) ),
			'</ol>',
			Markup::say( __( 'Your own checks, task runs and the lab are not counted.', 'webmcp-lab' ) )
		);
	}
}
