<?php
declare( strict_types=1 );

namespace WebMCPLab\Owner\Upgrade;

use WebMCPLab\Base\Settings;

/** Opens what release 0.2.0 stored. */
final class From020 {
	/** It kept the synonyms in the settings. Saving those moves them. */
	public static function move_synonyms(): void {
		$stored = get_option( Settings::OPTION );
		if ( is_array( $stored ) && ! empty( $stored['synonyms'] ) ) {
			update_option( Settings::OPTION, $stored, true );
		}
	}
}
