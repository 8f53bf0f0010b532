<?php
declare( strict_types=1 );

namespace WebMCPLab\Base;

/**
 * The built-in tools, as the build writes them down from their declarations in src-ts/tools.
 *
 * @phpstan-type Declaration array{
 *     title: string, page: ?string, inLab: bool, arguments: array<string, array<string, mixed>>
 * }
 */
final class Tools {
	/** @return array<string, Declaration> By name. Empty until the plugin is built. */
	public static function all(): array {
		$file = Assets::path( 'build/tools.php' );
		return is_file( $file ) ? require $file : array();
	}

	/** @return array<string, string> Translated, by name. */
	public static function titles(): array {
		// phpcs:ignore WordPress.WP.I18n -- The titles are extracted from the declarations.
		return array_map( static fn ( array $tool ): string => __( $tool['title'], 'webmcp-lab' ), self::all() );
	}
}
