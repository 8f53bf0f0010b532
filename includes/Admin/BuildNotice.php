<?php
declare( strict_types=1 );

namespace WebMCPLab\Admin;

use WebMCPLab\Assets;

/** Tells an administrator what to run when the plugin was copied without its bundles. */
final class BuildNotice {
	public static function message(): string {
		return __( 'WebMCP Lab has not been built. Run "npm run build" in its folder, or install webmcp-lab.zip.', 'webmcp-lab' );
	}

	public static function show(): void {
		if ( current_user_can( 'activate_plugins' ) && ! Assets::is_built() ) {
			wp_admin_notice( esc_html( self::message() ), array( 'type' => 'error' ) );
		}
	}
}
