<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Health;

use WebMCPLab\Base\Settings;
use WebMCPLab\Storefront\InlineScript;
use WebMCPLab\Visitor\Access;

/** "Can agents see my tools?", answered from what a guest gets. */
final class Check {
	/** @return Finding[] */
	public static function findings(): array {
		$page  = new GuestVisit( home_url( '/' ) );
		$known = array_filter( array( self::switch(), BrowserChecks::https(), self::coming_soon() ) );
		if ( '' !== $page->error ) {
			/* translators: %s: an error message. */
			$message = sprintf( __( 'The site could not visit itself, so its token, headers and REST API were not checked: %s', 'webmcp-lab' ), $page->error );
			return array( ...$known, new Finding( 'visit', Finding::RECOMMENDED, $message, __( 'Ask your host to allow loopback requests.', 'webmcp-lab' ) ) );
		}
		return array_filter( array( ...$known, self::loader( $page ), BrowserChecks::token( $page ), ...BrowserChecks::headers( $page ), self::rest() ) );
	}

	private static function switch(): ?Finding {
		return Settings::get()['storefront']
			? null
			: new Finding( 'switch', Finding::RECOMMENDED, __( 'Storefront mode is off, so public pages offer no tools.', 'webmcp-lab' ), __( 'Turn it on in the WebMCP Lab settings.', 'webmcp-lab' ) );
	}

	private static function coming_soon(): ?Finding {
		if ( ! Access::has_woocommerce() ) {
			return null;
		}
		return 'yes' === get_option( 'woocommerce_coming_soon' )
			? new Finding( 'coming_soon', Finding::CRITICAL, __( 'The shop is in coming-soon mode, so guests get no shop tools.', 'webmcp-lab' ), __( 'Choose Live under WooCommerce > Settings > Site visibility.', 'webmcp-lab' ) )
			: new Finding( 'coming_soon', Finding::GOOD, __( 'The shop is live.', 'webmcp-lab' ) );
	}

	private static function loader( GuestVisit $page ): ?Finding {
		$closed = Access::has_woocommerce() && 'yes' === get_option( 'woocommerce_coming_soon' ) && 'yes' !== get_option( 'woocommerce_store_pages_only' );
		if ( ! Settings::get()['storefront'] || $closed ) {
			return null;
		}
		$config = $page->attributes( 'script', 'id', InlineScript::ID, 'data-config' )[0] ?? null;
		if ( $config && ( new GuestVisit( \WP_Http::make_absolute_url( $config, home_url() ) ) )->has_field( 'restRoot' ) ) {
			return new Finding( 'loader', Finding::GOOD, __( 'The home page loads the tools.', 'webmcp-lab' ) );
		}
		/* translators: %d: an HTTP status code. */
		$message = sprintf( __( 'The home page that guests get (HTTP %d) does not load the tools.', 'webmcp-lab' ), $page->status );
		return new Finding( 'loader', Finding::CRITICAL, $message, __( 'Clear the page cache, and let it tell addresses apart by the webmcp_lab_storefront argument. Check that guests need no password, and that the theme calls wp_footer().', 'webmcp-lab' ) );
	}

	private static function rest(): Finding {
		$marks = array( 'webmcp-lab/v1/posts' => 'posts' ) + ( Access::has_woocommerce() ? array( 'wc/store/v1/cart' => 'items' ) : array() );
		foreach ( $marks as $route => $mark ) {
			$visit = new GuestVisit( add_query_arg( 'keyword', 'webmcp', rest_url( $route ) ) );
			// The plugin's own refusal, in coming-soon mode, also shows that the route can be reached.
			if ( ! $visit->has_field( $mark ) && ! $visit->has_field( 'failure' ) ) {
				/* translators: 1: a REST route, 2: an HTTP status or an error message. */
				$message = sprintf( __( 'Guests cannot reach the REST route %1$s (%2$s), so tools will fail.', 'webmcp-lab' ), $route, $visit->error ? $visit->error : "HTTP $visit->status" );
				return new Finding( 'rest', Finding::CRITICAL, $message, __( 'In your security plugin or firewall, let guests reach webmcp-lab/v1 and wc/store/v1.', 'webmcp-lab' ) );
			}
		}
		return new Finding( 'rest', Finding::GOOD, __( 'Guests can reach the REST API.', 'webmcp-lab' ) );
	}
}
