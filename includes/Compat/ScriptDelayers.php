<?php
declare( strict_types=1 );

namespace WebMCPLab\Compat;

defined( 'ABSPATH' ) || exit;

/**
 * Keeps the loader out of the optimisers that hold scripts back until a person touches the page.
 * An agent touches nothing, so it would never see a tool.
 */
final class ScriptDelayers {
	/** Each takes a list of texts, and leaves alone a script that holds one. */
	private const FILTERS = array(
		'rocket_delay_js_exclusions',
		'perfmatters_delay_js_exclusions',
		'litespeed_optm_js_defer_exc',
		'litespeed_optm_gm_js_exc',
		'wphb_delay_js_exclusions',
	);

	public static function register(): void {
		foreach ( self::FILTERS as $filter ) {
			add_filter( $filter, array( self::class, 'exclude_loader' ) );
		}
	}

	/**
	 * @param mixed $excluded
	 * @return mixed
	 */
	public static function exclude_loader( $excluded ) {
		return is_array( $excluded ) ? array_merge( $excluded, array( 'webmcp_lab_storefront' ) ) : $excluded;
	}
}
