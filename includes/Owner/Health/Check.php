<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Health;

use WebMCPLab\Base\Settings;
use WebMCPLab\Base\Tools;
use WebMCPLab\Storefront\Token;
use WebMCPLab\Visitor\Access;

/** What the settings alone can say of "Can agents see my tools?". None of it shows that they can. */
final class Check {
	/**
	 * @param Finding[] $seen   What a guest found. A setting that explains it comes first.
	 * @param ?string[] $tokens Those in the page that they got. Null if they got none.
	 * @return Finding[]
	 */
	public static function findings( array $seen, ?array $tokens ): array {
		$causes = array( self::switches(), self::coming_soon() );
		$others = array( self::https(), Requirements::woocommerce(), ...self::tokens( $tokens ) );
		return array_values( array_filter( array( ...$causes, ...$seen, ...$others ) ) );
	}

	/** The home page, by the private link where the shop has one. Empty while no tool is on. */
	public static function guest_url(): string {
		$key = self::has_private_link() ? rawurlencode( (string) get_option( 'woocommerce_share_key' ) ) : false;
		return self::switches() ? '' : add_query_arg( 'woo-share', $key, home_url( '/' ) );
	}

	public static function https(): Finding {
		$host = (string) wp_parse_url( home_url(), PHP_URL_HOST );
		return wp_is_home_url_using_https() || preg_match( '/(^|\.)localhost$|^127(\.\d+){3}$|^\[::1\]$/i', $host )
			? new Finding(
				'https',
				Finding::GOOD,
				__( 'The site’s address is one that browsers treat as secure.', 'webmcp-lab' )
			)
			: new Finding(
				'https',
				Finding::CRITICAL,
				__( 'The site uses plain http, where browsers have no WebMCP.', 'webmcp-lab' ),
				__(
					'Install a certificate, then change both addresses under Settings > General to https.',
					'webmcp-lab'
				)
			);
	}

	private static function switches(): ?Finding {
		$settings = Settings::get();
		$advice   = __( 'Turn it on in the WebMCP Lab settings.', 'webmcp-lab' );
		if ( ! $settings['storefront'] ) {
			return new Finding(
				'switch',
				Finding::RECOMMENDED,
				__( 'Storefront mode is off, so public pages offer no tools.', 'webmcp-lab' ),
				$advice
			);
		}
		$off = Settings::tools_off();
		return array_diff( array_keys( Tools::all() ), $off ) || $settings['abilities']
			? null
			: new Finding( 'switch', Finding::CRITICAL, __( 'Every tool is unticked in the settings.', 'webmcp-lab' ) );
	}

	private static function has_private_link(): bool {
		return 'yes' === get_option( 'woocommerce_coming_soon' ) && 'yes' === get_option( 'woocommerce_private_link' );
	}

	private static function coming_soon(): ?Finding {
		$advice = __( 'Choose Live under WooCommerce > Settings > Site visibility.', 'webmcp-lab' );
		if ( ! Access::has_woocommerce() ) {
			return null;
		}
		if ( self::has_private_link() ) {
			return new Finding(
				'coming_soon',
				Finding::RECOMMENDED,
				__(
					'The shop is in coming-soon mode, so only visitors with its private link get the shop tools.',
					'webmcp-lab'
				),
				$advice
			);
		}
		return 'yes' === get_option( 'woocommerce_coming_soon' )
			? new Finding(
				'coming_soon',
				Finding::CRITICAL,
				__( 'The shop is in coming-soon mode, so guests get no shop tools.', 'webmcp-lab' ),
				$advice
			)
			: new Finding( 'coming_soon', Finding::GOOD, __( 'The shop is live.', 'webmcp-lab' ) );
	}

	/**
	 * @param ?string[] $sent
	 * @return Finding[]
	 */
	private static function tokens( ?array $sent ): array {
		$saved    = Token::saved();
		$in_page  = null === $sent ? $saved : array_filter( array_map( array( Token::class, 'parse' ), $sent ) );
		$valid    = array_filter( $in_page, static fn ( Token $token ): bool => '' === $token->fault() );
		$findings = array();
		foreach ( $saved ? $saved : array_slice( wp_list_sort( $valid, 'expiry', 'DESC' ), 0, 1 ) as $token ) {
			$findings[] = self::token( $token, in_array( $token->text, array_column( $in_page, 'text' ), true ) );
		}
		$none = __(
			'The site sends no valid origin-trial token, so only browsers with the WebMCP flag see the tools.',
			'webmcp-lab'
		);
		return $findings ? $findings : array( new Finding( 'token', Finding::RECOMMENDED, $none, Token::advice() ) );
	}

	private static function token( Token $token, bool $is_in_page ): Finding {
		if ( '' !== $token->fault() ) {
			return new Finding( 'token', Finding::CRITICAL, $token->fault(), Token::advice() );
		}
		if ( ! $is_in_page ) {
			return new Finding(
				'token',
				Finding::CRITICAL,
				__( 'The saved origin-trial token is not in the page that guests get.', 'webmcp-lab' ),
				__( 'Clear the page cache and the CDN.', 'webmcp-lab' )
			);
		}
		$lasts = sprintf(
			/* translators: %s: a date. */
			__(
				'The origin-trial token names this site, and lasts until %s. Its signature has not been checked: only a shopper’s browser does that.',
				'webmcp-lab'
			),
			$token->expiry_date()
		);
		return '' === $token->warning()
			? new Finding( 'token', Finding::GOOD, $lasts )
			: new Finding( 'token', Finding::RECOMMENDED, $token->warning(), Token::advice() );
	}
}
