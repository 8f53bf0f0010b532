<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Lab;

use WebMCPLab\Base\Assets;
use WebMCPLab\Base\Settings;
use WebMCPLab\Base\Text\Fold;
use WebMCPLab\Owner\Guest\Ticket;
use WebMCPLab\Storefront\SiteConfig;

defined( 'ABSPATH' ) || exit;

/** Serves the lab's pages. They leave the theme out, so that only their own tools are on them. */
final class Page {
	public const QUERY_ARG = 'webmcp_lab';
	/** As in src-ts/core/lab-pages.ts. */
	private const MAIN = '28';

	/** @return array<int|string, string> Titles, by the value of `?webmcp_lab=`. */
	public static function titles(): array {
		return array(
			self::MAIN   => __( 'Lab', 'webmcp-lab' ),
			'shop'       => __( 'Shop', 'webmcp-lab' ),
			'navigation' => __( 'Navigation', 'webmcp-lab' ),
		);
	}

	public static function url( string $page = self::MAIN ): string {
		return add_query_arg( self::QUERY_ARG, $page, home_url( '/' ) );
	}

	public static function is_open_to_guests(): bool {
		return in_array( wp_get_environment_type(), array( 'local', 'development' ), true )
			|| Settings::get()['lab_open']
			|| Ticket::is_presented();
	}

	/** Asked before WordPress has settled who is logged in. */
	public static function gives_tools(): bool {
		return self::is_open_to_guests()
			|| user_can( (int) wp_validate_auth_cookie( '', 'logged_in' ), 'manage_options' );
	}

	public static function serve(): void {
		// phpcs:disable WordPress.Security.NonceVerification.Recommended -- It only picks a page.
		if ( ! isset( $_GET[ self::QUERY_ARG ] ) ) {
			return;
		}
		$page = Fold::typing( sanitize_text_field( wp_unslash( $_GET[ self::QUERY_ARG ] ) ) );
		// phpcs:enable
		if ( ! isset( self::titles()[ $page ] ) ) {
			return;
		}

		// Page-cache plugins look for this constant and not at the headers.
		// phpcs:ignore WordPress.NamingConventions.PrefixAllGlobals -- The name is another plugin's.
		defined( 'DONOTCACHEPAGE' ) || define( 'DONOTCACHEPAGE', true );
		nocache_headers();
		header( 'X-Robots-Tag: noindex, nofollow' );
		send_frame_options_header();
		if ( ! self::is_open_to_guests() && ! current_user_can( 'manage_options' ) ) {
			wp_die(
				esc_html__( 'On this site, only administrators may open the lab.', 'webmcp-lab' ),
				'WebMCP Lab',
				array(
					'response'  => 403,
					'link_url'  => esc_url( wp_login_url( self::url( $page ) ) ),
					'link_text' => esc_html__( 'Log in', 'webmcp-lab' ),
				)
			);
		}
		if ( ! Assets::is_built() ) {
			wp_die( esc_html( Assets::not_built_message() ), 'WebMCP Lab', 503 );
		}

		status_header( 200 );
		self::render( $page );
		exit;
	}

	private static function render( string $page ): void {
		$config = compact( 'page' ) + SiteConfig::site() + array(
			'isAdministrator' => current_user_can( 'manage_options' ),
		);
		/**
		 * Filters what the lab's bundle is told of the site.
		 *
		 * @param array<string, mixed> $config
		 * @param string               $page   The value of `?webmcp_lab=`.
		 */
		$config = apply_filters( 'webmcp_lab_lab_config', $config, $page );
		$script = Assets::register_script( 'lab', $config );
		?>
		<!doctype html>
		<html <?php language_attributes(); ?>>
		<head>
			<meta charset="utf-8">
			<meta name="viewport" content="width=device-width, initial-scale=1">
			<meta name="robots" content="noindex, nofollow">
			<link rel="icon" href="data:,">
			<title><?php echo esc_html( self::titles()[ $page ] ); ?> – WebMCP Lab</title>
			<?php
			do_action( 'webmcp_lab_lab_head', $page );
			wp_styles()->do_items( array( Assets::register_style( 'lab' ) ) );
			?>
		</head>
		<body>
			<header class="masthead">
				<h1>WebMCP Lab</h1>
				<nav aria-label="<?php esc_attr_e( 'Lab pages', 'webmcp-lab' ); ?>">
					<?php foreach ( self::titles() as $slug => $title ) : ?>
						<a
							href="<?php echo esc_url( self::url( (string) $slug ) ); ?>"
							aria-current="<?php echo (string) $slug === $page ? 'page' : 'false'; ?>"
						><?php echo esc_html( $title ); ?></a>
					<?php endforeach; ?>
					<a href="<?php echo esc_url( home_url( '/' ) ); ?>">
						<?php esc_html_e( 'View site', 'webmcp-lab' ); ?>
					</a>
				</nav>
			</header>
			<main id="lab"><noscript><?php esc_html_e( 'The lab needs JavaScript.', 'webmcp-lab' ); ?></noscript></main>
			<?php wp_scripts()->do_items( array( $script ) ); ?>
		</body>
		</html>
		<?php
	}
}
