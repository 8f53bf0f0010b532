<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\History;

use WebMCPLab\Base\Assets;

/** Loads DataViews, which WordPress does not ship, on the History tab alone. */
final class Page {
	/** As in scripts/build/dataviews.ts. */
	private const FROM_CORE = array(
		'wp-a11y',
		'wp-components',
		'wp-data',
		'wp-date',
		'wp-hooks',
		'wp-i18n',
		'react-jsx-runtime',
	);

	public static function enqueue( string $tab ): void {
		if ( 'history' !== $tab ) {
			return;
		}
		$handle = 'webmcp-lab-dataviews';
		// phpcs:disable WordPress.WP.EnqueuedResourceParameters.MissingVersion -- url() adds it.
		wp_register_script( $handle, Assets::url( 'build/dataviews.js' ), self::FROM_CORE, null, true );
		wp_enqueue_style( $handle, Assets::url( 'build/dataviews.css' ), array( 'wp-components' ), null );
		// phpcs:enable
		wp_scripts()->registered['webmcp-lab-admin']->deps[] = $handle;
	}
}
