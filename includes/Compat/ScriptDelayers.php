<?php
declare( strict_types=1 );

namespace WebMCPLab\Compat;

defined( 'ABSPATH' ) || exit;

/**
 * Keeps the loader out of the optimisers that hold scripts back until a person touches the page.
 * An agent touches nothing, so it would never see a tool.
 */
final class ScriptDelayers {
	/** By the constant of the optimiser that leaves such a script alone. Other sites are spared the bytes. */
	private const ATTRIBUTES = array(
		'LSCWP_V'     => array( 'data-no-optimize', 'data-no-defer' ),
		'WPO_VERSION' => array( 'data-no-delay-js' ),
	);

	/** Each takes a list of texts, and leaves alone a script that holds one. */
	private const FILTERS = array(
		'rocket_delay_js_exclusions',
		'perfmatters_delay_js_exclusions',
		'wphb_delay_js_exclusions',
	);

	public static function register(): void {
		add_filter( 'wp_inline_script_attributes', array( self::class, 'mark_loader' ) );
		foreach ( self::FILTERS as $filter ) {
			add_filter( $filter, array( self::class, 'exclude_loader' ) );
		}
	}

	/**
	 * @param array<string, string|bool> $attributes
	 * @return array<string, string|bool>
	 */
	public static function mark_loader( array $attributes ): array {
		$is_loader = 'webmcp-lab-loader' === ( $attributes['id'] ?? '' );
		foreach ( self::ATTRIBUTES as $constant => $names ) {
			$attributes += $is_loader && defined( $constant ) ? array_fill_keys( $names, '1' ) : array();
		}
		return $attributes;
	}

	/**
	 * @param mixed $excluded
	 * @return mixed
	 */
	public static function exclude_loader( $excluded ) {
		return is_array( $excluded ) ? array_merge( $excluded, array( 'webmcp_lab_storefront' ) ) : $excluded;
	}
}
