<?php
declare( strict_types=1 );

namespace WebMCPLab\Storefront\Abilities;

use WebMCPLab\Base\Settings;
use WebMCPLab\Base\Tools;
use WP_Ability;

/** The WordPress Abilities that are offered as tools. Only the allow-list decides, never an ability's own flags. */
final class Offered {
	/** @return array<string, WP_Ability> By name. */
	public static function all(): array {
		/**
		 * Filters the names of the abilities that are offered as tools.
		 *
		 * @param string[] $names Those ticked in the settings.
		 */
		$names = (array) apply_filters( 'webmcp_lab_abilities', Settings::get()['abilities'] );
		return $names
			? array_intersect_key( wp_get_abilities(), array_flip( array_filter( $names, 'is_string' ) ) )
			: array();
	}

	public static function is_read_only( WP_Ability $ability ): bool {
		return true === ( $ability->get_meta()['annotations']['readonly'] ?? null );
	}

	/** @return array<string, string> By ability. One whose name another tool has gets a number. */
	public static function tool_names(): array {
		$names = array();
		foreach ( array_keys( self::all() ) as $ability ) {
			// Model providers take no slash in a name, and no digit at its start.
			$plain = substr( (string) preg_replace( '/^(?=\d)|\W/', '_', $ability ), 0, 64 );
			$name  = $plain;
			$taken = array_flip( $names ) + Tools::all();
			for ( $number = 2; isset( $taken[ $name ] ); $number++ ) {
				$name = substr( $plain, 0, 60 ) . "_$number";
			}
			$names[ $ability ] = $name;
		}
		return $names;
	}

	/**
	 * @return list<array{
	 *     name: string, toolName: string, title: string, description: string, readOnly: bool, input: array<string,
	 *     mixed>
	 * }>
	 */
	public static function descriptors(): array {
		$names = self::tool_names();
		return array_map(
			static fn ( WP_Ability $ability ): array => array(
				'name'        => $ability->get_name(),
				'toolName'    => $names[ $ability->get_name() ],
				'title'       => $ability->get_label(),
				'description' => $ability->get_description(),
				'readOnly'    => self::is_read_only( $ability ),
				'input'       => Input::schema( $ability->get_input_schema() ),
			),
			array_values( self::all() )
		);
	}
}
