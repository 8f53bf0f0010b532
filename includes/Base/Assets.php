<?php
declare( strict_types=1 );

namespace WebMCPLab\Base;

use const WebMCPLab\PLUGIN_FILE;
use const WebMCPLab\VERSION;

/** The bundles in assets/build and the styles in assets/css. */
final class Assets {
	public static function is_built(): bool {
		return is_file( self::path( 'build/lab.js' ) );
	}

	public static function not_built_message(): string {
		return __(
			'WebMCP Lab has not been built. Run "npm run build" in its folder, or install webmcp-lab.zip.',
			'webmcp-lab'
		);
	}

	public static function path( string $file ): string {
		return dirname( PLUGIN_FILE ) . "/assets/$file";
	}

	/**
	 * The address of a file in assets/. It changes whenever the file does.
	 *
	 * @return non-empty-string
	 */
	public static function url( string $file ): string {
		$path = self::path( $file );
		return plugins_url( "assets/$file", PLUGIN_FILE ) . '?ver='
			. ( is_file( $path ) ? filemtime( $path ) : VERSION );
	}

	/**
	 * Registers a translated bundle, which finds its configuration in `window.webmcpLabConfig`.
	 *
	 * @param array<string, mixed> $config
	 * @return non-empty-string The script's handle.
	 */
	public static function register_script( string $name, array $config ): string {
		$handle = "webmcp-lab-$name";
		$needed = (array) wp_json_file_decode(
			self::path( 'build/dependencies.json' ),
			array( 'associative' => true )
		);
		// phpcs:ignore WordPress.WP.EnqueuedResourceParameters.MissingVersion -- url() adds it.
		wp_register_script( $handle, self::url( "build/$name.js" ), $needed[ $name ] ?? array(), null, true );
		wp_set_script_translations( $handle, 'webmcp-lab', dirname( PLUGIN_FILE ) . '/languages' );
		wp_add_inline_script( $handle, 'window.webmcpLabConfig=' . wp_json_encode( $config, JSON_HEX_TAG ), 'before' );
		return $handle;
	}

	/** @return non-empty-string The style's handle. */
	public static function register_style( string $name ): string {
		// phpcs:ignore WordPress.WP.EnqueuedResourceParameters.MissingVersion -- url() adds it.
		wp_register_style( "webmcp-lab-$name", self::url( "css/$name.css" ), array(), null );
		return "webmcp-lab-$name";
	}
}
