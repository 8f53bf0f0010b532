<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Admin;

use WebMCPLab\Base\Assets;

/** Tells an administrator what to run when the plugin was copied without its bundles. */
final class BuildNotice {
	public static function show(): void {
		if ( current_user_can( 'activate_plugins' ) && ! Assets::is_built() ) {
			wp_admin_notice( esc_html( Assets::not_built_message() ), array( 'type' => 'error' ) );
		}
	}
}
