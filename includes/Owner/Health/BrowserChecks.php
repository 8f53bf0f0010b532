<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Health;

use WebMCPLab\Storefront\InlineScript;
use WebMCPLab\Storefront\Token;

/** Whether a visitor's browser will switch WebMCP on for a page. */
final class BrowserChecks {
	public static function https(): Finding {
		$host = (string) wp_parse_url( home_url(), PHP_URL_HOST );
		return wp_is_home_url_using_https() || preg_match( '/(^|\.)localhost$|^127(\.\d+){3}$|^\[::1\]$/i', $host )
			? new Finding( 'https', Finding::GOOD, __( 'The site’s address is one that browsers treat as secure.', 'webmcp-lab' ) )
			: new Finding( 'https', Finding::CRITICAL, __( 'The site uses plain http, where browsers have no WebMCP.', 'webmcp-lab' ), __( 'Install a certificate, then change both addresses under Settings > General to https.', 'webmcp-lab' ) );
	}

	public static function token( GuestVisit $page ): Finding {
		$sent   = array_merge( explode( ',', $page->header( 'origin-trial' ) ), $page->attributes( 'meta', 'http-equiv', 'origin-trial', 'content' ) );
		$tokens = array_filter( array_map( array( Token::class, 'parse' ), $sent ) );
		$valid  = wp_list_sort( array_filter( $tokens, static fn ( Token $token ): bool => '' === $token->fault() ), 'expiry', 'DESC' );
		$token  = $valid[0] ?? Token::saved();
		if ( ! $token ) {
			return new Finding( 'token', Finding::RECOMMENDED, __( 'The site sends no valid origin-trial token, so only browsers with the WebMCP flag see the tools.', 'webmcp-lab' ), Token::cure() );
		}
		if ( '' !== $token->warning() ) {
			return new Finding( 'token', $valid ? Finding::RECOMMENDED : Finding::CRITICAL, $token->warning(), Token::cure() );
		}
		return $valid
			/* translators: %s: a date. */
			? new Finding( 'token', Finding::GOOD, sprintf( __( 'The origin-trial token is for this site, and lasts until %s.', 'webmcp-lab' ), $token->expiry_date() ) )
			: new Finding( 'token', Finding::CRITICAL, __( 'The saved origin-trial token is not in the page that guests get.', 'webmcp-lab' ), __( 'Clear the page cache and the CDN.', 'webmcp-lab' ) );
	}

	/** @return Finding[] */
	public static function headers( GuestVisit $page ): array {
		$cures    = array_filter(
			array(
				'Permissions-Policy'      => self::policy_blocks( $page->header( 'permissions-policy' ) ) ? __( 'Change its tools entry to tools=(self), in the web server, the CDN or a security plugin.', 'webmcp-lab' ) : '',
				'Origin-Agent-Cluster'    => '?0' === trim( $page->header( 'origin-agent-cluster' ) ) ? __( 'Remove that header, or set it to ?1.', 'webmcp-lab' ) : '',
				'Content-Security-Policy' => self::blocks_loader( $page ) ? __( 'Give inline scripts a nonce with the wp_inline_script_attributes filter, or allow the loader by its hash.', 'webmcp-lab' ) : '',
			)
		);
		$findings = array();
		foreach ( $cures as $header => $cure ) {
			/* translators: %s: the name of an HTTP header. */
			$findings[] = new Finding( 'headers', Finding::CRITICAL, sprintf( __( 'The %s header blocks the tools.', 'webmcp-lab' ), $header ), $cure );
		}
		return $findings ? $findings : array( new Finding( 'headers', Finding::GOOD, __( 'No header blocks the tools.', 'webmcp-lab' ) ) );
	}

	private static function policy_blocks( string $policy ): bool {
		// Of several entries for a feature, the last counts.
		preg_match_all( '/(?:^|,)\s*tools=([^,]*)/', $policy, $entries );
		$allowed = end( $entries[1] );
		$host    = preg_quote( (string) wp_parse_url( home_url(), PHP_URL_HOST ), '#' );
		return false !== $allowed && ! preg_match( "#(^|[(\\s])(self|\\*)|//$host\\b#i", $allowed );
	}

	private static function blocks_loader( GuestVisit $page ): bool {
		$nonce = $page->attributes( 'script', 'id', InlineScript::ID, 'nonce' )[0] ?? '';
		foreach ( explode( ',', $page->header( 'content-security-policy' ) ) as $policy ) {
			preg_match_all( '/(?:^|;)\s*([a-z-]+)([^;]*)/', $policy, $parts );
			$directives = array_column( array_map( null, $parts[1], $parts[2] ), 1, 0 );
			$sources    = $directives['script-src-elem'] ?? $directives['script-src'] ?? $directives['default-src'] ?? null;
			if ( null === $sources || false !== strpos( $sources, "'sha" ) ) {
				continue;
			}
			// A nonce in the policy makes browsers ignore 'unsafe-inline'.
			$permit = strstr( $sources, "'nonce-" ) ? "'nonce-$nonce'" : "'unsafe-inline'";
			if ( false === strpos( $sources, $permit ) ) {
				return true;
			}
		}
		return false;
	}
}
