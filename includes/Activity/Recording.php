<?php
declare( strict_types=1 );

namespace WebMCPLab\Activity;

use WebMCPLab\Base\Settings;

/** Whose calls are counted. */
final class Recording {
	/** The eval command gives its own browser this cookie. The site never sets it. */
	private const EVAL_COOKIE = 'webmcp_lab_eval';

	public static function is_on(): bool {
		$settings = Settings::get();
		return $settings['storefront'] && $settings['activity'];
	}

	/** Whether this request is a real shopper's tool on a public page: not the lab's, a check's or a task run's. */
	public static function is_shoppers_tool(): bool {
		return 'storefront' === sanitize_key( $_SERVER['HTTP_X_WEBMCP_SURFACE'] ?? '' )
			&& ! isset( $_SERVER['HTTP_X_WEBMCP_GUEST'] )
			&& ! isset( $_COOKIE[ self::EVAL_COOKIE ] );
	}

	/** No fault in recording reaches a shopper, or their order. */
	public static function attempt( callable $record ): void {
		try {
			if ( self::is_on() ) {
				$record();
			}
		} catch ( \Throwable $fault ) {
			wp_trigger_error( __METHOD__, $fault->getMessage() );
		}
	}
}
