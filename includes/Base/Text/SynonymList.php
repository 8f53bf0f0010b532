<?php
declare( strict_types=1 );

namespace WebMCPLab\Base\Text;

use WebMCPLab\Base\Settings;

/** The owner's synonyms. They are saved with the settings but kept apart from them, as every page loads those. */
final class SynonymList {
	private const TYPED    = 'webmcp_lab_synonyms';
	private const COMPILED = 'webmcp_lab_synonym_groups';

	public static function typed(): string {
		return Settings::text( get_option( self::TYPED ) );
	}

	public static function compiled(): string {
		return (string) get_option( self::COMPILED );
	}

	/**
	 * @param mixed $settings About to be saved.
	 * @return mixed Without the synonyms.
	 */
	public static function take_from( $settings ) {
		if ( is_array( $settings ) && isset( $settings['synonyms'] ) ) {
			$typed = Settings::text( $settings['synonyms'] );
			update_option( self::TYPED, $typed, false );
			// Settings whose synonyms could not be stored keep them.
			$settings = self::typed() === $typed ? array_diff_key( $settings, array( 'synonyms' => true ) ) : $settings;
			self::compile();
		}
		return $settings;
	}

	/** Daily too, as an update may fold words in another way. */
	public static function compile(): void {
		if ( '' !== self::typed() . self::compiled() ) {
			update_option( self::COMPILED, Synonyms::compile( self::typed() ), false );
		}
	}
}
